/* Splits a line of a table, as a spreadsheet saves it or a person types it, into words. */
#pragma once

#include "text/line.h"

enum { MAX_WORDS = 40, WORD_SIZE = 24 };

struct word {
    char text[WORD_SIZE]; /* in capitals, and cut short if need be */
    struct text source;   /* where it stands in the line */
    bool follows_gap;     /* an empty cell comes before it */
};

struct words_of_line {
    struct word word[MAX_WORDS]; /* later ones are dropped */
    int count;
    bool is_comment; /* the line starts with #, and these are the comment's words */
};

/* Cells may be parted by bars, semicolons, tabs, commas or spaces, and may be quoted. A cell with
 * blanks or commas in it gives several words. A # after the first word ends the line. */
bool rf_split_words(const struct line *line, struct words_of_line *words, riffle_error *error);

/* Whether a word is among some that are parted by spaces. */
bool rf_is_one_of(const char *word, const char *choices);

/* The arguments that quote a word with "%.*s". */
#define QUOTED(word) rf_quoted_size((word)->source), (word)->source.start
