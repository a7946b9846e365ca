/* The plays in a chart's cells, as people spell them. */
#pragma once

#include "hands/chart.h"
#include "text/fields.h"

/* "Y/N": split if doubling is allowed afterwards. It lasts only until the totals have been read. */
#define SPLIT_OR_BY_TOTAL PLAY_COUNT

/* What that comes to, given the play of the pair's total; NO_PLAY if no code says it. */
enum play rf_split_or(enum play by_total);

/* NO_PLAY if it is none. Some words depend on the hand. */
enum play rf_play_named(const char *word, struct chart_row row);

/* The same for a word that must be a play, which "-" and "Up" may then be. */
enum play rf_play_in_cell(const char *word, struct chart_row row);

bool rf_is_play(const struct word *word);

int rf_count_plays(const struct words_of_line *words);

/* Makes one word of each cell such as "double down or hit". */
void rf_join_plays(struct words_of_line *words);

/* Whether both words are plays, and start with different actions. */
bool rf_plays_differ(const char *one, const char *other);
