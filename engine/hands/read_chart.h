/* Reads a chart from one file, or from one for each kind of hand. */
#pragma once

#include "hands/chart_draft.h"

struct chart_file {
    struct text text;
    enum hand_kind kind; /* of a bare number, as the file's name gives it; or else HAND_KINDS */
};

/* There are at most HAND_KINDS files. After a refusal, the draft tells which one it is about. */
bool rf_read_chart_files(const struct chart_file files[], int count, struct chart_draft *draft,
                         riffle_error *error);

#define SURRENDERS_APART                                                                           \
    "a table of surrenders is not read: write them as Rh, Rs or Rp in the other tables, and "      \
    "remove it"
