/* What a study gives the runner if it tells every round as a row. */
#pragma once

#include <riffle/rows.h>

enum { MOST_COLUMNS = 12 };

/* Its first cell counts packs from some first one, and a double's is in parts of 1. */
struct played_row {
    int16_t of[MOST_COLUMNS];
};

struct row_limits {
    size_t rows_a_pack; /* at most */
    int parts;
};

struct packs;

struct row_form {
    riffle_column column[MOST_COLUMNS + 1]; /* the last has no name */
    struct row_limits (*limits)(const riffle_study *study);

    /* Plays up to a block of packs, of which the first is counted as `first`. There is room for the
     * most rows that they could have. Returns how many they had. */
    size_t (*play)(const riffle_study *study, void *worker, struct packs packs, int first,
                   struct played_row rows[]);
};
