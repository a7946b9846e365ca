/* Guesses at a round's result, from which luck.h measures each card's luck. */
#pragma once

#include "casino/play/situations.h"
#include "casino/play/strategy.h"
#include "casino/shoe/shoes.h"

/* A card also tilts the rounds that follow it, and that luck is most of what a round's own leaves.
 * A seat's drift is the sum, over places t and values v below ten, of reach[t] × effect[v] times
 * 12 if the card at t is v and -1 if not. One card in 13 is v, so its expectation is zero. It says
 * nothing of a round at a known count, so only a run without a count subtracts it. */
enum { MOST_REACH = 2000 }; /* that of all the cards of one value fits 16 bits */
struct drift {
    uint16_t reach[MAX_SHOE + 1]; /* how much play a card can tilt; it falls to 0 at the cut */
    int32_t effect[TEN];
};

/* The slots of a situation say what else is known:
 *
 *   BEFORE_FIRST_CARD            nothing
 *   BEFORE_UP_CARD + first       the seat's first card
 *   opening() + 0                nothing; the card is the seat's second
 *   opening() + second           the card is the hole card, and the seat has not surrendered early
 *   INSURING                     the card is the hole card, and the guess is for the insurance
 * alone splitting(), hitting()       the hole card, or 0 if there is none; the guess is for one
 * hand the same + BY_HOLE           nothing; the guess is by the hole card, before the draw
 *   late_hole(), dealing()       a stake
 *
 * The count before a card picks the table; after a reshuffle, the count of a fresh shoe does. */
struct guesses {
    const struct by_card *by_bucket[MAX_COUNTS];

    /* By a card's place in the shoe: its weight, and that times the other cards left. Each stands
     * in both halves of its word, so that a plain load spreads it over lanes. */
    struct {
        uint32_t of_one, of_all;
    } weight[SHOE_ROWS];

    struct drift drift;
    alignas(sizeof(struct by_card)) struct by_card table[][SITUATION_SLOTS];
};

/* The strategy needs a count, which picks the table. free() releases them. */
struct guesses *rf_make_guesses(const struct casino_strategy *strategy, riffle_error *error);

/* The same with so many tables, and only the weights filled in. */
struct guesses *rf_new_guesses(const struct casino_rules *rules, int tables, riffle_error *error);
