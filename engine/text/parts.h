/* Scores parts of one text side by side, with the results and the error of a scorer that is fed
 * them in turn. The text may be cut anywhere.
 *
 * Each part takes the four steps below. It is placed and joined after the part before it; the other
 * two steps touch only the part, so they may run at any time and on any thread. */
#pragma once

#include "text/scorer.h"
#include "text/stride.h"

/* How far a text has come. */
struct progress {
    struct line_count ended;
    bool is_line_filled; /* so far, of the line that has not ended */
};

struct progress rf_progress_of(const riffle_scorer *scorer);

struct part;

/* A part serves one text after another. NULL means that memory ran out. */
struct part *rf_new_part(const riffle_scorer *scorer);

/* Accepts NULL. */
void rf_free_part(struct part *part);

/* The text must last until the part is joined. */
void rf_count_part(struct part *part, struct text text);

/* Finds its whole cases, and moves `progress` from its start to its end. */
void rf_place_part(struct part *part, struct progress *progress);

void rf_score_part(struct part *part);

/* Does what riffle_scorer_feed would with the text; a failure stays in the scorer. Returns whether
 * the part's results saved the scorer from reading its cases. */
bool rf_join_part(riffle_scorer *scorer, const struct part *part);
