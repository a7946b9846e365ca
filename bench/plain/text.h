/* The baseline's buffered reader and writer. */
#pragma once

#include <riffle/base.h>
#include <string.h>

enum { PLAIN_BUFFER = 1 << 16, PLAIN_LONGEST_LINE = 1024 };

/* Starts zeroed, but for the file. */
struct plain_reader {
    int file;
    char *next, *end, bytes[PLAIN_BUFFER];
};

/* Returns false at the end of the file. */
bool plain_refill(struct plain_reader *reader);

/* The next line that is not empty, up to and with its line end; or NULL. It lasts until the next.
 */
static inline const char *plain_line(struct plain_reader *reader)
{
    for (;;) {
        char *line = reader->next,
             *end = line ? memchr(line, '\n', (size_t)(reader->end - line)) : NULL;
        if (!end && !plain_refill(reader))
            return NULL;
        reader->next = end ? end + 1 : reader->next;
        if (end && end > line)
            return line;
    }
}

/* What any scorer must do at the least. */
uint64_t plain_count_lines(struct plain_reader *reader);

struct plain_writer {
    riffle_writer output;
    size_t used;
    char bytes[PLAIN_BUFFER];
};

void plain_flush(struct plain_writer *writer);

/* Room for a line, which plain_end_line then keeps. */
static inline char *plain_start_line(struct plain_writer *writer)
{
    if (writer->used > PLAIN_BUFFER - PLAIN_LONGEST_LINE)
        plain_flush(writer);
    return writer->bytes + writer->used;
}

/* The line end takes the place of the last byte. */
static inline void plain_end_line(struct plain_writer *writer, char *end)
{
    end[-1] = '\n';
    writer->used = (size_t)(end - writer->bytes);
}

/* Writes a number below 10,000, and a space. */
static inline char *plain_put_number(char *at, unsigned number)
{
    char *end = at + 1 + (number > 9) + (number > 99) + (number > 999);
    for (char *digit = end; digit > at; number /= 10)
        *--digit = (char)('0' + number % 10);
    *end = ' ';
    return end + 1;
}
