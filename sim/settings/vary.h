/* The setting "vary": for one or two settings by name, the values that they take in turn. */
#pragma once

#include "settings/json.h"
#include "settings/table.h"

enum { MAX_VARIED = 2, MAX_POINTS = 1000 };

/* Reads "1,2,6", "0.5..0.9:0.05" or "1:1,2:4;1:1,2:8" into an array. With no text, a flag or a
 * choice takes every value that it can. */
json_t *rf_parse_values(const struct setting *row, const char *text, riffle_error *error);

/* There is a point for each combination. */
size_t rf_count_points(json_t *varied);

/* A value for each name. The last name changes fastest. NULL if memory runs out. */
json_t *rf_values_at(json_t *varied, size_t point);

bool rf_refuse_points(riffle_error *error);
