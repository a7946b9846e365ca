/* The words of an index play, in capitals: actions, counts, and sides of a count. */
#pragma once

#include "casino/indices/index_text.h"
#include "text/fields.h"

#define INSURANCE_NAMES "INSURANCE INS"

struct answer {
    enum question question;
    bool is_yes;
};

/* Returns how many of the words name an action, as "double down" and "don't split" do. */
int rf_read_answer(const struct word *words, int count, struct answer *answer);

/* Bits that say on which side of its index an action is taken, and what the index counts. */
enum { ABOVE = 1, BELOW = 2, INCLUSIVE = 4, TRUE_COUNT = 8, RUNNING_COUNT = 16 };

/* Whether the word may stand beside a count, as "TC", "≥", "or" and "less" may. Adds to `side`. */
bool rf_read_side(const char *word, unsigned *side);

/* Reads "-2", "+3.0", "3+" or "TC>=3". Adds to `side`. */
bool rf_read_count(const char *word, int16_t *count, unsigned *side);

/* Makes three words of "16v10", and drops the colon of "16 vs 10:". */
void rf_part_at_versus(struct words_of_line *words);
