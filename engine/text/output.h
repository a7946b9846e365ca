/* Buffers text on its way to a writer. */
#pragma once

#include "core/error.h"

enum { OUTPUT_SIZE = 64 * 1024 };

struct output {
    riffle_writer writer;
    char *bytes;
    size_t used;
    bool failed; /* once a write fails, later text is dropped and rf_flush reports it */
};

bool rf_open_output(struct output *output, riffle_writer writer, riffle_error *error);
void rf_close_output(struct output *output);
bool rf_flush(struct output *output, riffle_error *error);

/* Flushes and closes it. */
bool rf_finish_output(struct output *output, riffle_error *error);

void rf_put(struct output *output, const char *bytes, size_t size);

/* The same for a long text, which is not worth copying. */
void rf_put_directly(struct output *output, const char *bytes, size_t size);

/* For the program's own short phrases: users' text, which may be long, goes through rf_put. */
PRINTF_LIKE(2, 3) void rf_print(struct output *output, const char *format, ...);

/* Space for up to `size` bytes, at most OUTPUT_SIZE. Say where they end with output_advance. */
static inline char *output_room(struct output *output, size_t size)
{
    if (OUTPUT_SIZE - output->used < size)
        rf_flush(output, NULL);
    return output->bytes + output->used;
}

static inline void output_advance(struct output *output, const char *end)
{
    output->used = (size_t)(end - output->bytes);
}
