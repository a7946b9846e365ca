/* The jobs that `riffle bench` scores. The Google Benchmark suite runs the same ones. */
#pragma once

#include "check/buffer.h"

#include <riffle/settings.h>

/* A command, and its settings as names and values in turn. */
struct bench_command {
    const char *name;
    const char *words[6];
};

struct bench_job {
    const char *name, *item;
    uint64_t items; /* in a batch, which takes about 10 ms on a fast core */
    struct bench_command command;
    struct bench_command dealer; /* if it has a name, it writes the text that the command scores */
    uint64_t signature;          /* the hash of a batch's tallies, or of its output */
};

enum { BENCH_JOBS = 8 };
extern const struct bench_job RF_BENCH_JOBS[BENCH_JOBS];

/* A job with all that comes before its first batch done. */
struct ready_job {
    const struct bench_job *job;
    const char *kernel; /* or NULL */
    riffle_settings *settings;
    riffle_study *study;
    struct buffer text;
};

/* Free it even if this fails. */
bool rf_prepare_job(const struct bench_job *job, const char *kernel, struct ready_job *ready,
                    riffle_error *error);
void rf_free_job(struct ready_job *ready);

/* Fails unless it gives the job's signature. Any number of threads may call it at once. */
bool rf_do_batch(const struct ready_job *ready, riffle_error *error);
