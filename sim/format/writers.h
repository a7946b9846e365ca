/* Writing a result in each format. */
#pragma once

#include "result/study/result.h"

/* Writes a table's first columns, which hold counts or the program's own words, as plain CSV. */
bool rf_write_table(const riffle_result *result, const char *table, const char *header, int columns,
                    riffle_writer writer, riffle_error *error);

/* These return false only for lack of memory. */
typedef bool write_result_fn(const riffle_result *result, struct output *output);
write_result_fn rf_write_text, rf_write_colour_text, rf_write_json, rf_write_csv, rf_write_html,
    rf_write_svg;

/* With a line end. The flags are Jansson's. */
bool rf_put_json(const json_t *json, size_t flags, struct output *output);
