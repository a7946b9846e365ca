/* A whole table, played over a batch of shoes at once. */
#pragma once

#include "casino/moves.h"
#include "casino/round.h"

struct table_plan {
    struct moves *seat[MAX_CASINO_PLAYERS]; /* they share their rules, count and guesses */
    struct automaton *automaton;            /* a faster way for a lone player, or NULL */
};

/* Every seat plays the strategy. What that points to must outlive the plan. */
bool rf_plan_table(struct casino_strategy strategy, struct table_plan *plan, riffle_error *error);
void rf_free_plan(struct table_plan *plan);

/* Plays the first `count` of the shoes. The winnings' columns must be zero for them. Winnings for
 * several cuts come earliest first. */
typedef void play_shoes_fn(const struct table_plan *plan, struct shoes *shoes, int count,
                           const struct winnings *winnings);
play_shoes_fn rf_play_shoes;
KERNEL_DECLARE(play_shoes_fn, rf_play_table);
KERNEL_DECLARE(play_shoes_fn, rf_play_automaton);
