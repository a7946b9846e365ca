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

/* For the card that a node takes. A node that takes none has zeros. */
struct guess_table {
    struct by_card by_stake[FIRST_HAND - FIRST_STAKE]
                           [FIRST_STAKE]; /* and then by the dealer's node */
    struct by_card by_node[];
};

/* The count picks the table anew before the first cards, the second cards, each spot's draws and
 * the dealer's. */
struct guesses {
    struct guess_table *by_bucket[MAX_COUNTS];
    struct drift drift;
};

/* The strategy needs a count, and its moves must keep the up cards apart. free() releases them. */
struct guesses *rf_make_guesses(const struct moves *moves, riffle_error *error);
