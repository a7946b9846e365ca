/* Numbers for all that a round can be in the middle of, when a card is about to be drawn. Both a
 * strategy's moves and the guesses of variance reduction are tables under these numbers. */
#pragma once

#include "casino/rules/rules.h"

/* A stake is what a finished hand has on the table. All totals under 17 fare alike. */
enum {
    LEAST_TOLD_APART = DEALER_STICKS - 1,
    LIVE_TOTALS = BEST_TOTAL - LEAST_TOLD_APART + 1,
    DOUBLED = LIVE_TOTALS, /* the live totals come first, and then the same with two bets */
    NATURAL_STAKE = 2 * LIVE_TOTALS,
    CHARLIE_STAKE,
    LOST_STAKE,
    LOST_DOUBLE_STAKE,
    SURRENDERED_STAKE,
    STAKES
};

static inline int stake_of(int total, bool is_doubled)
{
    if (total > BEST_TOTAL)
        return is_doubled ? LOST_DOUBLE_STAKE : LOST_STAKE;
    return (total > LEAST_TOLD_APART ? total - LEAST_TOLD_APART : 0) + DOUBLED * is_doubled;
}

/* Of a live stake. */
static inline int total_of(int stake)
{
    return LEAST_TOLD_APART + stake % DOUBLED;
}

static inline int bets_of(int stake)
{
    return stake == LOST_DOUBLE_STAKE || (stake >= DOUBLED && stake < NATURAL_STAKE) ? 2 : 1;
}

/* Hard 4 to 20, and soft 12 to 20. */
enum { HARD_DRAWING_HANDS = 17, DRAWING_HANDS = HARD_DRAWING_HANDS + 9 };

static inline int drawing_hand_number(struct hand hand)
{
    return hand_is_soft(hand) ? HARD_DRAWING_HANDS + hand.hard_total - 2 : hand.hard_total - 4;
}

static inline struct hand drawing_hand(int number)
{
    const bool is_soft = number >= HARD_DRAWING_HANDS;
    return (struct hand){is_soft ? number - HARD_DRAWING_HANDS + 2 : number + 4, is_soft};
}

/* A situation is the first of some slots: one for each card, from 0 for none, and BY_HOLE; or for
 * the dealer, one for each stake. The numbers below FIRST_SITUATION are left for finished hands. */
enum {
    BY_HOLE = TEN + 1,
    SLOTS,
    CARDS = TEN + 1,
    FIRST_SITUATION = 512,

    BEFORE_FIRST_CARD = FIRST_SITUATION,
    INSURING,
    BEFORE_UP_CARD,
    OPENING = BEFORE_UP_CARD + CARDS,
    SPLITTING = OPENING + CARDS * CARDS * SLOTS,
    HITTING = SPLITTING + CARDS * CARDS * SLOTS,
    DOUBLING = HITTING + CARDS * DRAWING_HANDS * SLOTS,
    LATE_HOLE = DOUBLING + CARDS * DRAWING_HANDS * SLOTS,
    DEALING = LATE_HOLE + 2 * CARDS * STAKES,
    SITUATION_SLOTS = DEALING + DRAWING_HANDS * STAKES
};

/* A seat's second card is to come. */
static inline int opening(int up, int first)
{
    return OPENING + (up * CARDS + first) * SLOTS;
}

/* A split hand's second card is to come. */
static inline int splitting(int up, int pair)
{
    return SPLITTING + (up * CARDS + pair) * SLOTS;
}

static inline int hitting(int up, struct hand hand, bool is_doubled)
{
    return (is_doubled ? DOUBLING : HITTING) +
           (up * DRAWING_HANDS + drawing_hand_number(hand)) * SLOTS;
}

/* The dealer takes a second card after the players; with no live hand, only to settle naturals and
 * insurance. */
static inline int late_hole(int up, bool is_any_live)
{
    return LATE_HOLE + (2 * up + is_any_live) * STAKES;
}

static inline int dealing(struct hand hand)
{
    return DEALING + drawing_hand_number(hand) * STAKES;
}
