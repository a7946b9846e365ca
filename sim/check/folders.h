/* The folders that a check writes in. */
#pragma once

#include "text/line.h"

#include <limits.h>

/* It is one byte too long for the system, so that a path that is cut short is still refused. */
struct path {
    char text[PATH_MAX + 1];
};

struct path rf_path_in(const char *folder, const char *name);

/* With its parents. It may exist already. */
bool rf_make_folder(const char *folder, riffle_error *error);

/* A new folder among the system's temporary files, by its full path. It is "" after a failure. */
bool rf_make_scratch(struct path *scratch, riffle_error *error);

/* With all that it holds, but not what its links lead to. Accepts "". */
void rf_remove_scratch(const struct path *scratch);

/* Unlike riffle_file_save it does not wait for the disk, which thousands of files would feel. */
bool rf_write_scratch(const char *path, struct text text, riffle_error *error);

typedef bool use_entry_fn(void *context, const char *path, const char *name, riffle_error *error);

/* In the order of their names, without "." and "..". It stops as soon as `use` fails. */
bool rf_for_each_entry(const char *folder, use_entry_fn *use, void *context, riffle_error *error);
