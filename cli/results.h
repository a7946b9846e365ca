/* Where a result goes, and in what form. */
#pragma once

#include "options.h"

#include <riffle/result.h>

struct destination {
    const char *path; /* NULL for standard output */
    const char *chart_path;
    riffle_format format;
};

/* The file that --output names, or NULL for standard output. */
const char *output_path(const struct arguments *arguments);

/* Either may be NULL. */
bool is_same_file(const char *a, const char *b);

/* Fails if a file could not be written, so that no work is done in vain. */
bool choose_destination(const struct arguments *arguments, struct destination *destination,
                        riffle_error *error);

/* Writes the result and frees it. Returns the exit status. */
int deliver(riffle_result *result, const struct destination *destination);
