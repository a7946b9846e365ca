/* Cuts a stream of bytes, arriving in chunks of any size, into checked lines. */
#pragma once

#include "text/characters.h"

enum { MAX_LINE = 64 * 1024 }; /* bytes, without the line end */

/* Starts zeroed. */
struct lines {
    uint64_t count;
    char *carry; /* the start of a line whose end has not arrived */
    size_t carried;
    uint64_t last_column; /* of a last line that had no line end, else 0 */
    bool has_mark;        /* the stream starts with a byte-order mark */
    bool is_undecoded;    /* bytes beyond ASCII are let through, and must never be quoted */
};

enum line_status { LINE_READY, LINE_NONE, LINE_REFUSED };

/* Takes the next line off the front of `chunk`. It stays valid until the next call. */
enum line_status rf_next_line(struct lines *lines, struct text *chunk, struct line *line,
                              riffle_error *error);

/* At the end of the stream: the line that had no line end, if there is one. */
enum line_status rf_last_line(struct lines *lines, struct line *line, riffle_error *error);

/* Moves an error to the place where the stream ended. */
void rf_point_at_end(const struct lines *lines, riffle_error *error);

void rf_close_lines(struct lines *lines);

typedef bool read_line_fn(void *context, const struct line *line, riffle_error *error);

/* For a text that is whole in memory. It stops at the first line that is refused. */
bool rf_each_line(struct text text, read_line_fn *read_line, void *context, riffle_error *error);
