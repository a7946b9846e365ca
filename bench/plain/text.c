/* The baseline's buffered reader and writer. */
#include "plain/text.h"

#include <unistd.h>

bool plain_refill(struct plain_reader *reader)
{
    const size_t kept = (size_t)(reader->end - reader->next);
    if (kept)
        memmove(reader->bytes, reader->next, kept);
    const ssize_t got = read(reader->file, reader->bytes + kept, PLAIN_BUFFER - kept);
    reader->next = reader->bytes;
    reader->end = reader->bytes + kept + (got > 0 ? got : 0);
    return got > 0;
}

/* The compiler keeps each of the sums in a byte of a vector. */
static uint64_t count_in(const char *bytes, size_t size)
{
    enum { SUMS = 64, MOST_ROWS = 255 };
    uint64_t lines = 0;
    while (size >= SUMS) {
        uint8_t sums[SUMS] = {0};
        for (int row = 0; row < MOST_ROWS && size >= SUMS; row++, bytes += SUMS, size -= SUMS)
            for (int i = 0; i < SUMS; i++)
                sums[i] = (uint8_t)(sums[i] + (bytes[i] == '\n'));
        for (int i = 0; i < SUMS; i++)
            lines += sums[i];
    }
    while (size--)
        lines += *bytes++ == '\n';
    return lines;
}

uint64_t plain_count_lines(struct plain_reader *reader)
{
    uint64_t lines = 0;
    for (; plain_refill(reader); reader->next = reader->end)
        lines += count_in(reader->next, (size_t)(reader->end - reader->next));
    return lines;
}

void plain_flush(struct plain_writer *writer)
{
    writer->output.write(writer->output.context, writer->bytes, writer->used);
    writer->used = 0;
}
