/* Numbers as people type them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Reads exactly 1000000, 1,000,000, 1_000_000, 1e6, 2.5e6, 10k, 10M, 10G, 10B, 10T or 0xF4240.
 * Refuses whatever is not a whole number below 2^64. */
bool rf_parse_count(const char *text, uint64_t *count);

/* Reads 0.95, 1e-4, 95% or 4.5/6, but nothing below 0. */
bool rf_parse_fraction(const char *text, double *fraction);

/* Reads two counts, as in 3/10. The second is above 0. */
bool rf_parse_part(const char *text, uint64_t *part, uint64_t *parts);

/* A real number in settings must read back exactly as it was written, so it keeps nine decimals. */
double rf_as_saved(double number);
