/* Bytes in memory that grows. */
#pragma once

#include <riffle/base.h>

/* Starts zeroed, and free() releases its bytes. After any addition a NUL follows them. */
struct buffer {
    char *bytes;
    size_t size, room;
    bool failed; /* memory ran out, and later additions were dropped */
};

void rf_add_bytes(struct buffer *buffer, const void *bytes, size_t size);
void rf_add_string(struct buffer *buffer, const char *text);

riffle_writer rf_buffer_writer(struct buffer *buffer);
