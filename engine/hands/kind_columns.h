/* The columns of a table that say whether a hand is hard, soft or a pair. */
#pragma once

#include "hands/chart.h"
#include "text/fields.h"

/* Each is one more than the number of a cell, or 0 if there is no such column. */
struct kind_columns {
    int named;            /* holds "soft", "Pairs" or "H" */
    int flag[HAND_KINDS]; /* holds yes or no */
};

/* Whether the words of a header's cell name such a column. If so, it is added. */
bool rf_add_kind_column(struct kind_columns *columns, const struct word *words, int count);

struct stated_kind {
    enum hand_kind kind; /* of a bare number */
    bool is_stated;
    bool is_named;       /* and not just flagged, so that the hand must be of that kind */
    bool is_soft;        /* as a pair of aces is */
    struct word unclear; /* a flag that is neither yes nor no; or empty */
};

/* Takes those cells out of a line. Without any, `kind` is `bare`. */
struct stated_kind rf_read_kind_cells(const struct kind_columns *columns,
                                      struct words_of_line *words, enum hand_kind bare);

#define UNCLEAR_FLAG "'%.*s' is neither yes nor no, which its column should say of the hand"
