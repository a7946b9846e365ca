/* Guesses at a round's result, from which luck.h measures each card's luck. */
#pragma once

#include "casino/play/moves.h"

/* A card also tilts the rounds that follow it, and that luck is most of what a round's own leaves.
 * A seat's drift is the sum, over positions t and values v below ten, of reach[t] × effect[v] times
 * (the ranks of a deck if the card at t is v) - 1. One card in that many is v, so its expectation
 * is zero. It says nothing of a round at a known count, so only a run without a count subtracts it.
 */
enum { MOST_REACH = 2000 }; /* that of all the cards of one value fits 16 bits */
struct drift {
    uint16_t reach[MAX_SHOE + 1]; /* how much play a card can tilt; it falls to 0 at the cut */
    int32_t effect[TEN];
    int ranks;
};

/* A table has a guess for each move that draws, plus its card; and zeros for move 0. The count
 * picks the table anew before the deal, each spot's draws and the dealer's. */
struct guesses {
    uint32_t table[MAX_COUNTS]; /* by bucket: where it starts */
    uint32_t of_stakes;         /* within a table, after its nodes */
    struct drift drift;
    int16_t *guess;
};

/* Within a table: where a stake's own starts, whose moves are the dealer's. */
static inline uint32_t guesses_of_stake(const struct guesses *guesses, move stake)
{
    return guesses->of_stakes + (stake / NODE_SLOTS - FIRST_STAKE) * FIRST_STAKE * NODE_SLOTS;
}

/* The strategy needs a count, and its moves must keep the up cards apart. free() releases them. */
struct guesses *rf_make_guesses(const struct moves *moves, riffle_error *error);
