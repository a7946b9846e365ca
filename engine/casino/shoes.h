/* The shoes that a seed and numbers stand for. This is a stored format: see docs/shuffle.md. */
#pragma once

#include "casino/rules.h"
#include "core/dice.h"
#include "odds/dealer.h"

enum { SHOE_LANES = 16, CARDS_A_BLOCK = 2 * PHILOX_WORDS };

/* Consecutive shoes, dealt only as far as they are needed. */
struct shoes {
    alignas(32) uint16_t value[MAX_SHOE + CARDS_A_BLOCK][SHOE_LANES];
    uint16_t left_up_to[TEN][SHOE_LANES]; /* how many cards left are worth each value or less */
    uint64_t seed, first;
    int size, dealt;
    enum kernel kernel;
};

void rf_start_shoes(struct shoes *shoes, enum kernel kernel, int decks, uint64_t seed,
                    uint64_t first);

/* Deals whole blocks, until at least `cards` are there. */
typedef void deal_shoes_fn(struct shoes *shoes, int cards);
KERNEL_DECLARE(deal_shoes_fn, rf_deal_shoes);

/* The die for card `t` of `size`. Each word rolls two. */
int rf_shoe_die(uint64_t seed, uint64_t number, uint16_t stream, int size, int t);

/* One shoe, as rounds take cards from it. */
struct shoe {
    struct shoes *shoes;
    int lane, next, round_start;

    /* Once it has run out within a round: */
    struct cards reshuffled;
    int reshuffles, reshuffled_size;
};

int rf_draw_slowly(struct shoe *shoe);

static inline int draw_card(struct shoe *shoe)
{
    return shoe->next < shoe->shoes->dealt ? shoe->shoes->value[shoe->next++][shoe->lane]
                                           : rf_draw_slowly(shoe);
}
