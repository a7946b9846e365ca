/* A whole table, played over a batch of shoes at once. */
#pragma once

#include "casino/play/moves.h"
#include "casino/play/round.h"

struct table_plan {
    struct seating seating;
    struct moves *seat[MAX_CASINO_PLAYERS]; /* seats that play alike share them */
    struct automaton *automaton;            /* a faster way for a lone player, or NULL */
};

/* What the strategies point to must outlive the plan. */
bool rf_plan_table(const struct seating *seating, struct table_plan *plan, riffle_error *error);
void rf_free_plan(struct table_plan *plan);

/* Plays the first `count` of the shoes. The winnings' columns must be zero for them. Winnings for
 * several cuts come earliest first. */
typedef void play_shoes_fn(const struct table_plan *plan, struct shoes *shoes, int count,
                           const struct winnings *winnings);
play_shoes_fn rf_play_shoes;
KERNEL_DECLARE(play_shoes_fn, rf_play_table);
KERNEL_DECLARE(play_shoes_fn, rf_play_automaton);
