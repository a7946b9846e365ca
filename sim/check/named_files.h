/* Serving a program that reads and writes named files. */
#pragma once

#include "check/buffer.h"
#include "check/folders.h"

/* Zeroed, it serves a program that uses the standard streams. */
struct named_files {
    struct path folder;        /* where the program runs */
    struct path input, output; /* within that; "" for a standard stream */
    const char **command;      /* as it must be written there */
};

/* `names` is "IN,OUT". Close them even if this fails. */
bool rf_open_named_files(struct named_files *files, const char *names, const char *const command[],
                         riffle_error *error);
void rf_close_named_files(struct named_files *files);

/* Before a run: writes the input, and removes the last run's output. */
bool rf_lay_out_files(const struct named_files *files, const struct buffer *input,
                      riffle_error *error);

/* In bytes; -1 if there is no such file. */
int64_t rf_output_size(const struct named_files *files);

/* Adds the start of the output, if there is any. */
void rf_read_output(const struct named_files *files, size_t most, struct buffer *got);
