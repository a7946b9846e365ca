/* Bytes in memory that grows. */
#pragma once

#include "text/line.h"

/* Starts zeroed, and free() releases its bytes. After any addition a NUL follows them. */
struct buffer {
    char *bytes;
    size_t size, room;
    bool failed; /* memory ran out, and later additions were dropped */
};

/* Returns the new bytes, for the caller to fill; or NULL. */
void *rf_add_room(struct buffer *buffer, size_t size);

void rf_add_bytes(struct buffer *buffer, const void *bytes, size_t size);
void rf_add_string(struct buffer *buffer, const char *text);

static inline struct text text_of(const struct buffer *buffer)
{
    return (struct text){buffer->bytes, buffer->bytes + buffer->size};
}

riffle_writer rf_buffer_writer(struct buffer *buffer);
