/* The words of a chart, in capitals: up cards, hands and plays. */
#pragma once

#include "hands/chart.h"
#include "text/fields.h"

/* From 1, the ace, to 10; or 0 if it is no card. */
int rf_card_named(const char *word);

struct row_range {
    enum hand_kind kind;
    int first, last;
};

/* Reads a row's label, whose words are joined by commas. A bare number is of the kind `bare`. */
bool rf_rows_named(const char *label, enum hand_kind bare, struct row_range *rows);

/* Whether the words are a heading, such as "Soft totals:" or "Player's pairs". */
bool rf_section_named(const struct word *words, int count, enum hand_kind *section);

/* NO_PLAY if it is none. Some words depend on the hand. */
enum play rf_play_named(const char *word, struct chart_row row);
