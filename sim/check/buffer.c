/* Bytes in memory that grows. */
#include "check/buffer.h"

#include <stdlib.h>
#include <string.h>

void *rf_add_room(struct buffer *buffer, size_t size)
{
    if (!buffer->failed && buffer->size + size >= buffer->room) {
        buffer->room = 2 * (buffer->size + size + 1);
        char *grown = realloc(buffer->bytes, buffer->room);
        buffer->failed = !grown;
        buffer->bytes = grown ? grown : buffer->bytes;
    }
    if (buffer->failed)
        return NULL;
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes + buffer->size - size;
}

void rf_add_bytes(struct buffer *buffer, const void *bytes, size_t size)
{
    void *room = rf_add_room(buffer, size);
    if (room)
        memcpy(room, bytes, size);
}

void rf_add_string(struct buffer *buffer, const char *text)
{
    rf_add_bytes(buffer, text, strlen(text));
}

static bool write_bytes(void *context, const char *bytes, size_t size)
{
    struct buffer *buffer = context;
    rf_add_bytes(buffer, bytes, size);
    return !buffer->failed;
}

riffle_writer rf_buffer_writer(struct buffer *buffer)
{
    return (riffle_writer){write_bytes, buffer};
}
