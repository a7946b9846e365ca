/* Played rows as lines of CSV or of JSON. */
#pragma once

#include "result/study/row_form.h"
#include "text/output.h"

/* A line is shorter than this, and so is what is written past its end. */
enum { ROW_TEXT_ROOM = 64 * MOST_COLUMNS };

struct row_writer;

/* One thread may use it at a time. free() releases it. */
struct row_writer *rf_new_row_writer(const struct row_form *form, int parts, bool is_json,
                                     riffle_error *error);

void rf_put_row_header(const struct row_form *form, struct output *output);

/* The rows' packs are counted from `first`. Returns the end of the text. */
char *rf_write_rows(struct row_writer *writer, const struct played_row rows[], size_t count,
                    uint64_t first, char *text);
