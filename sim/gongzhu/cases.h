/* The deals that a check gives to a solution. */
#pragma once

#include "check/problem.h"
#include "gongzhu/score/pile.h"

enum { PILE_BITS = 16 };

struct deal_case {
    riffle_pile pile[GONGZHU_SEATS];
    uint8_t order[PILE_BITS]; /* the bits of a pile, as its cards are written */
    uint8_t spacing;          /* 0 for single spaces; see SPACINGS */
};

/* A spacing has two bits each for the extra spaces after the count, between cards and at the end
 * of a line. */
enum { SPACINGS = 64 };

extern const struct corner RF_GONGZHU_CORNERS[];

void rf_add_shuffled_deal(struct buffer *cases, uint64_t seed, uint64_t number);
