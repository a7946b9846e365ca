/* Rows that have a phrase in place of their cells. Its words start at `first`. */
#pragma once

#include "hands/chart_words.h"

/* The one play of "17+ stand" or "8,8 always split", or NULL. */
const struct word *rf_play_throughout(const struct words_of_line *words, struct row_range rows,
                                      int first);

/* Whether it is such as "5,5 same as hard 10" or "10,10 never split". */
bool rf_says_by_total(const struct words_of_line *words, struct row_range rows, int first);
