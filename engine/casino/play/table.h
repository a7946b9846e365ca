/* A table whose seats are compiled, and that plays a batch of shoes a block of rounds at a time. */
#pragma once

#include "casino/luck/guesses.h"

/* So that one add takes a round in 16 bits, its units in 16 and their square in 32. */
static inline uint64_t packed_round(int units)
{
    return 1 + ((uint64_t)units << 16) + ((uint64_t)(units * units) << 32);
}

static inline int units_in(uint64_t packed)
{
    return (int16_t)(packed >> 16);
}

enum { UNSTAKED = MOST_OUTCOMES };

struct table_plan {
    struct seating seating;
    uint64_t packed[MOST_OUTCOMES + 1]; /* by outcome, or UNSTAKED */

    /* Seats that play alike share these. The guesses are NULL unless the luck is wanted. */
    struct moves *moves[MAX_CASINO_PLAYERS];
    struct guesses *guesses[MAX_CASINO_PLAYERS];
};

struct plan_options {
    bool wants_luck;      /* that needs a count */
    const int16_t *tried; /* as in move_options */
};

/* What the strategies point to must outlive the plan. */
bool rf_plan_table(const struct seating *seating, struct plan_options options,
                   struct table_plan *plan, riffle_error *error);
void rf_free_plan(struct table_plan *plan);

/* Plays the block's rounds from their starts, and fills the other columns in. Rounds of one shoe
 * must have the same start. `trial` is NULL unless the plan has tried decisions. */
typedef void play_rounds_fn(const struct table_plan *plan, struct shoes *shoes,
                            struct rounds *rounds, struct trial *trial);
play_rounds_fn rf_play_rounds;

/* The same, but a round that ends past the cards that are dealt is wrong. */
KERNEL_DECLARE(play_rounds_fn, rf_play_dealt_rounds);
