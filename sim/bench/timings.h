/* What a benchmark's result stores: a list of machines, each with the times of its jobs. */
#pragma once

#include "result/study/result.h"

/* Every job is timed once in each round, so that all meet the same drift. */
enum { ROUNDS = 10 };

/* Takes over the list, and passes a NULL on. `threads` is 0 if the machines may differ in that. */
riffle_result *rf_bench_result(json_t *timings, int threads, riffle_error *error);
