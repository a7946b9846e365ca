/* Where a result goes, and in what form. */
#pragma once

#include "arguments.h"

#include <limits.h>
#include <riffle/result.h>

struct destination {
    const char *path;       /* NULL for standard output */
    const char *table_path; /* for a chart or for indices, which the next writes */
    bool (*write_table)(const riffle_result *result, riffle_writer output, riffle_error *error);
    riffle_format format;
    char beside[2][PATH_MAX]; /* room for paths that stand in for those two */
};

/* The file that --output names, or NULL for standard output. */
const char *output_path(const struct arguments *arguments);

/* The format that the path's extension names. The path may be NULL. */
riffle_format format_of(const char *path, riffle_format otherwise);

/* Whether the path promises a format that riffle does not have, such as PDF. */
bool is_foreign(const char *path);

/* Fails if a file that would be written cannot be, is a running job's checkpoint, or is one that
 * the command reads or writes otherwise. */
bool overwrites_nothing(const struct arguments *arguments, bool writes_json, riffle_error *error);

/* Fails if a file could not be written, so that no work is done in vain. */
bool choose_destination(const struct arguments *arguments, struct destination *destination,
                        riffle_error *error);

/* For a partial result: in place of a file that exists, it chooses a new one beside it, and says
 * so. The checkpoint, which may be NULL, holds that result already. */
void spare_existing_files(struct destination *destination, const char *checkpoint);

/* Writes the result and frees it. Returns the exit status. */
int deliver(riffle_result *result, const struct destination *destination);
