/* Timing a whole study through the library, with every tally and estimate. */
#pragma once

#include "suite.h"

#include <riffle/riffle.h>

/* `words` are names and values in turn, and end with NULL. */
riffle_study *study_from(const char *name, const char *const *words);

/* Runs `packs` a batch, counts them as items, and frees the study. Returns the last result. */
riffle_result *time_study(struct bench *bench, int variant, riffle_study *study, uint64_t packs,
                          int threads);

/* Whether the estimate is within five standard errors of `wanted`, which may be off by `slack`. */
bool is_close(const riffle_result *result, const char *table, const char *name, double wanted,
              double slack);

/* The words that leave the luck in, as the baseline does. */
#define RAW "variance-reduction", "false"
