/* A chart while it is read: its cells so far, and how they were written. */
#pragma once

#include "hands/chart_words.h"

/* Starts zeroed. */
struct chart_draft {
    struct chart chart;
    struct row_origin {
        uint64_t line; /* 0 for a row that has not been read */
        int file;
        bool is_guessed_hard; /* a bare number under no heading */
        bool is_under_soft_heading;
        bool is_by_total; /* a pair that is said to be played so, and needs no row */
        enum column_order { STATED_ORDER, NO_HEADER, NUMBERED_FROM_ONE } order;
    } origin[HAND_KINDS][BEST_TOTAL + 1], origin_by_cards[CHART_LAYERS][PAIR][BEST_TOTAL + 1];
    int file;         /* the one being read, or the one that a refusal is about */
    bool has_assumed; /* a row that matters was left out, and filled in */
};

/* Puts the play that a word of a line names in some rows, against one up card. */
bool rf_draft_cells(struct chart_draft *draft, struct row_range rows, int up,
                    struct row_origin origin, const struct line *line, const struct word *word,
                    riffle_error *error);

/* Fills in the rows that were left out, and refuses a chart that is not whole. */
bool rf_finish_draft(struct chart_draft *draft, riffle_error *error);

/* Fails at the start of a row's line, in its file. */
PRINTF_LIKE(4, 5)
bool rf_refuse_row(struct chart_draft *draft, struct chart_row row, riffle_error *error,
                   const char *format, ...);

bool rf_is_number(const char *word);

#define NUMBERS_FOR_PLAYS                                                                          \
    "this has numbers for plays, and programs number them differently: write H, S, D, P and R "    \
    "for "                                                                                         \
    "hit, stand, double, split and surrender"
