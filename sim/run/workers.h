/* Workers that share out a range of packs, each adding into a tally of its own. */
#pragma once

#include "result/study/study.h"

struct workers;

struct workers *rf_start_workers(const riffle_study *study, int threads, struct execution execution,
                                 riffle_error *error);

/* Plays from the start of `packs` until they are done, `seconds` have passed or one fails. It adds
 * an unbroken range to the tally and returns its length, which is 0 only with an error. */
uint64_t rf_work(struct workers *workers, struct packs packs, double seconds, int64_t *tally,
                 riffle_error *error);

void *rf_worker_at(const struct workers *workers, size_t thread);

/* The most threads that have worked at once. OpenMP may grant fewer than were asked for. */
int rf_threads_used(const struct workers *workers);

/* Accepts NULL. */
void rf_stop_workers(struct workers *workers);

/* For work before a run: calls the job with each number below `count`, in any order. With 0
 * threads, it takes the default. */
void rf_share_jobs(size_t count, int threads, void (*job)(void *context, size_t number),
                   void *context);

int rf_default_threads(void);

/* 0 stands for the default. */
bool rf_check_threads(int threads, riffle_error *error);

/* Copies a caller's options for streaming some packs, and narrows them to their shard. */
bool rf_read_range(const riffle_run_options *options, riffle_run_options *run, enum kernel *kernel,
                   riffle_error *error);

/* Seconds on a clock that never goes back. */
double rf_now(void);
