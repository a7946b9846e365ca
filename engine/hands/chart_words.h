/* The words of a chart, in capitals: up cards, hands and headings. */
#pragma once

#include "hands/chart.h"
#include "text/fields.h"

/* From 1, the ace, to 10; or 0 if it is no card. */
int rf_card_named(const char *word);

enum { ONE_NUMBER_OF_CARDS = -1 }; /* as in "16 with 4 cards", which no chart can say */

struct row_range {
    enum hand_kind kind;
    int first, last;
    int cards; /* from how many on, however unlikely; 0 if it is not said, or ONE_NUMBER_OF_CARDS */
};

/* The words for "against", and those that head a column of hands or of up cards. */
#define VERSUS "VS VS. V V. VERSUS AGAINST"
#define HAND_HEADS "HAND HANDS PLAYER PLAYERHAND PLAYERTOTAL TOTAL SITUATION SCENARIO"
#define UP_HEADS "UP UPCARD DEALER DEALERCARD DEALERUPCARD VS"

/* Reads a row's label, whose words are joined by commas. A bare number is of the kind `bare`. Some
 * charts have rows for hard 2 and 3, so these are read though no hand has them. */
bool rf_rows_named(const char *label, enum hand_kind bare, struct row_range *rows);

/* The same for a label that is still in words. */
bool rf_rows_in_words(const struct word *words, int count, enum hand_kind bare,
                      struct row_range *rows);

/* Whether a word is "hard", "soft" or "pair". */
bool rf_kind_named(const char *word, enum hand_kind *kind);

/* Whether a name, such as "soft_doubles", speaks of just one kind. */
bool rf_kind_in_name(const struct word *words, int count, enum hand_kind *kind);

/* Whether the words are a heading, such as "Soft totals:", "[soft]" or "Player's pairs". */
bool rf_section_named(const struct word *words, int count, enum hand_kind *section);
