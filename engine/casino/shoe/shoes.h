/* The shoes that a seed and numbers stand for. This is a stored format: see docs/shuffle.md. */
#pragma once

#include "casino/count/count.h"
#include "casino/luck/luck.h"
#include "core/dice.h"
#include "hands/dealer.h"

enum {
    SHOE_LANES = BLOCK_PACKS / 2, /* 16 bits each in the widest vector */
    CARDS_A_BLOCK = 2 * PHILOX_WORDS,
    /* A kernel may play a round on past the cards that are dealt, and then discard it. Past the
     * shoe it finds zeros, and takes at most one for each place in the deal or each hand. */
    SHOE_ROWS = MAX_SHOE + CARDS_A_BLOCK + 2 * (MAX_CASINO_PLAYERS + MAX_HANDS + 1),
};

/* Consecutive shoes, dealt only as far as they are needed. */
struct shoes {
    alignas(BLOCK_PACKS) uint16_t value[SHOE_ROWS][SHOE_LANES];
    uint16_t left_up_to[TEN][SHOE_LANES]; /* how many cards left are worth each value or less */

    /* With a system, and before each card: the running count, and the betting count's bucket. */
    int16_t running[SHOE_ROWS][SHOE_LANES];
    uint8_t bucket[SHOE_ROWS][SHOE_LANES];

    int16_t with_aces_left[SHOE_ROWS][SHOE_LANES]; /* a side count's, added to the running count */

    uint64_t seed, first;
    int size, burn, dealt;
    enum kernel kernel;
    const struct count_system *system; /* or NULL */
};

/* Set the kernel and the system beforehand. */
void rf_start_shoes(struct shoes *shoes, const struct casino_rules *rules, uint64_t seed,
                    uint64_t first);

/* Deals and counts whole blocks, until at least `cards` are there. */
void rf_deal_to(struct shoes *shoes, int cards);

typedef void deal_shoes_fn(struct shoes *shoes, int cards);
KERNEL_DECLARE(deal_shoes_fn, rf_deal_shoes);

/* Counts the cards that have been dealt, from card `from` on. */
typedef void count_shoes_fn(struct shoes *shoes, int from);
KERNEL_DECLARE(count_shoes_fn, rf_count_shoes);

/* The die for card `t` of `size`. Each word rolls two. */
int rf_shoe_die(uint64_t seed, uint64_t number, uint16_t stream, int size, int t);

/* One shoe, as rounds take cards from it. */
struct shoe {
    struct shoes *shoes;
    int lane, next, round_start;

    /* Once it has run out within a round: */
    struct cards reshuffled;
    int reshuffles, reshuffled_size;

    struct by_card left; /* only rounds that take note of luck keep this */
};

/* A shoe from which `next` cards have gone. */
struct shoe rf_shoe_at(struct shoes *shoes, int lane, int next);

int rf_draw_slowly(struct shoe *shoe);

/* Of every card that is out of the shoe but the hole card, which is 0 if there is none. */
static inline struct exact_count count_of_shoe(const struct shoe *shoe, int hole)
{
    const struct shoes *shoes = shoe->shoes;
    int running = shoes->running[shoe->next][shoe->lane] - shoes->system->tag[hole];
    for (int value = ACE; shoe->reshuffles && value <= TEN; value++)
        running -= shoe->reshuffled.of[value] * shoes->system->tag[value];
    return exact_count(shoes->system, running,
                       shoes->size - shoe->next + shoe->reshuffled.count + (hole != 0));
}

static inline int draw_card(struct shoe *shoe)
{
    return shoe->next < shoe->shoes->dealt ? shoe->shoes->value[shoe->next++][shoe->lane]
                                           : rf_draw_slowly(shoe);
}
