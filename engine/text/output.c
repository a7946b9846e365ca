/* Buffers text on its way to a writer. */
#include "text/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool rf_open_output(struct output *output, riffle_writer writer, riffle_error *error)
{
    *output = (struct output){.writer = writer};
    if (!writer.write)
        return rf_fail(error, RIFFLE_BAD_SETTING, "the options name no output");
    output->bytes = malloc(OUTPUT_SIZE);
    return output->bytes || rf_out_of_memory(error);
}

void rf_close_output(struct output *output)
{
    free(output->bytes);
}

static void hand_over(struct output *output, const char *bytes, size_t size)
{
    if (size && !output->failed)
        output->failed = !output->writer.write(output->writer.context, bytes, size);
}

bool rf_flush(struct output *output, riffle_error *error)
{
    hand_over(output, output->bytes, output->used);
    output->used = 0;
    return !output->failed || rf_fail(error, RIFFLE_IO_FAILED, "the output could not be written");
}

bool rf_finish_output(struct output *output, riffle_error *error)
{
    bool written = rf_flush(output, error);
    rf_close_output(output);
    return written;
}

void rf_put(struct output *output, const char *bytes, size_t size)
{
    while (size) {
        size_t part = size < OUTPUT_SIZE ? size : OUTPUT_SIZE;
        memcpy(output_room(output, part), bytes, part);
        output->used += part;
        bytes += part;
        size -= part;
    }
}

void rf_put_directly(struct output *output, const char *bytes, size_t size)
{
    rf_flush(output, NULL);
    hand_over(output, bytes, size);
}

void rf_print(struct output *output, const char *format, ...)
{
    enum { LONGEST_PHRASE = 512 };
    char *room = output_room(output, LONGEST_PHRASE);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(room, LONGEST_PHRASE, format, arguments);
    va_end(arguments);
    output->used += strlen(room);
}
