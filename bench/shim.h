/* Google Benchmark, from C. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct bench;

typedef void bench_fn(struct bench *bench, int variant);

struct bench_plan {
    const char *name; /* copied */
    bench_fn *run;
    int variant;
    const char *argument; /* the name under which its value is shown, or NULL */
    int64_t value;
    bool real_time; /* for work that is spread over threads */
};

void bench_register(const struct bench_plan *plan);

/* The timing loop: do one whole batch each time that this returns true. */
bool bench_next_batch(struct bench *bench);

int64_t bench_argument(const struct bench *bench);

/* After the loop: how much each batch did. */
void bench_count(struct bench *bench, int64_t items, int64_t bytes);

/* Marks the run as an error, and makes bench_main fail. */
void bench_fail(struct bench *bench, const char *why);

/* Runs what was registered, under Google Benchmark's own flags. Returns the exit status. */
int bench_main(int argc, char **argv);

#ifdef __cplusplus
}
#endif
