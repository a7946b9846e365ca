/* Declaring a benchmark, which then runs as the plain baseline and on every kernel. */
#pragma once

#include "core/error.h"
#include "reference/judges/samples.h"
#include "shim.h"

#include <stdlib.h>
#include <string.h>

/* A variant is one of these, or an enum kernel. The limit only reads a file and counts its lines.
 */
enum { LIMIT = -2, PLAIN };

struct job {
    const char *name;
    bench_fn *run;
    const char *argument; /* if any, with values up to the first zero */
    int values[6];
    bool real_time, has_no_baseline, has_limit;
    bool has_no_kernel; /* then it runs once, as "portable", with no baseline */
    bool is_only_a_baseline;
};

void register_job(struct job job);

#define JOB(function, ...)                                                                         \
    __attribute__((constructor)) static void register_##function(void)                             \
    {                                                                                              \
        register_job((struct job){.name = #function, .run = function, __VA_ARGS__});               \
    }

/* For one of the library's own jobs (bench/jobs.h), which the suite runs on every kernel. */
#define BASELINE(job_name, function)                                                               \
    __attribute__((constructor)) static void register_##job_name(void)                             \
    {                                                                                              \
        register_job(                                                                              \
            (struct job){.name = #job_name, .run = (function), .is_only_a_baseline = true});       \
    }

#define CHECK(bench, answer_is_right)                                                              \
    ((answer_is_right) ? (void)0 : bench_fail(bench, "wrong answer: " #answer_is_right))

/* NULL for the baseline. */
const char *kernel_of(int variant);
