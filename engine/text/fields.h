/* Splits a line of a table, as a spreadsheet saves it or a person types it, into words. */
#pragma once

#include "text/line.h"

enum { MAX_WORDS = 96, WORD_SIZE = 24 };

struct word {
    char text[WORD_SIZE]; /* in capitals, with a hyphen for any dash, and cut short if need be */
    struct text source;   /* where it stands in the line */
    int cell;             /* from 0 */
    bool follows_gap;     /* an empty cell comes before it */
};

struct words_of_line {
    struct word word[MAX_WORDS]; /* later ones are dropped */
    int count;
    char separator;
    bool is_comment; /* the line starts with #, and these are the comment's words */
};

/* Cells may be parted by bars, semicolons, tabs, commas or spaces, and may be quoted. A cell with
 * blanks or commas in it gives several words. A # after the first word ends the line. Markdown's
 * rules and fences have no words, and its emphasis round a cell is dropped. */
bool rf_split_words(const struct line *line, struct words_of_line *words, riffle_error *error);

/* Most words of a table are, so readers settle these without a search. */
static inline bool is_one_letter(const char *word)
{
    return word[0] && !word[1];
}

/* Whether a word is among some that are parted by spaces. */
bool rf_is_one_of(const char *word, const char *choices);

bool rf_has_word(const struct words_of_line *words, const char *choices);

/* Whether a name, such as "Dealer's card", "dealer_card" or "dealerCard", has one of the choices as
 * a part. No choice is a single letter. */
bool rf_name_has(const struct word *words, int count, const char *choices);

/* Where the words of one cell end. */
int rf_end_of_cell(const struct words_of_line *words, int first);

void rf_drop_words(struct words_of_line *words, int first, int count);

/* The arguments that quote a word with "%.*s". */
#define QUOTED(word) rf_quoted_size((word)->source), (word)->source.start
