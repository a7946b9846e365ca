/* The deals that a check gives to a solution. */
#pragma once

#include "check/problem.h"
#include "gongzhu/score/pile.h"

/* The statement sets no limit on spaces. With this one a line fits the array of 256 that people
 * choose. */
enum { PILE_BITS = 16, WIDEST_GAP = 12 };

struct deal_case {
    riffle_pile pile[GONGZHU_SEATS];
    uint8_t order[PILE_BITS];        /* the bits of a pile, as its cards are written */
    uint8_t extra_spaces[PILE_BITS]; /* before the card of each bit */
    uint8_t trailing_spaces[GONGZHU_SEATS];
};

extern const struct corner RF_GONGZHU_CORNERS[];

void rf_add_shuffled_deal(struct buffer *cases, uint64_t seed, uint64_t number);

/* As a problem's `mend`. */
void rf_mend_deal(struct text *bytes, const riffle_settings *settings, void *test_case);
