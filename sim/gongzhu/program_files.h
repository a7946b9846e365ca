/* The files that a player's command names. */
#pragma once

#include "settings/json.h"

enum { MAX_PROGRAM_FILES = 64 };

struct program_files {
    uint64_t other_words; /* a hash */
    int watcher, count;
    struct program_file {
        int word; /* its number, from 1 */
        int watch;
        char *path;
    } of[MAX_PROGRAM_FILES];
};

/* Finds them, and watches them from now on. The command's values have been hidden. The files must
 * be closed, even after a failure. */
bool rf_watch_program_files(const char *command, struct program_files *files, riffle_error *error);

/* A hash by each word's number. A file that has been opened for writing since is the program's
 * output, and is left out. With `only_code`, so is all but the first file and those that can be
 * run. NULL if memory runs out. */
json_t *rf_hash_program_files(struct program_files *files, bool only_code, riffle_stop stop);

void rf_close_program_files(struct program_files *files);
