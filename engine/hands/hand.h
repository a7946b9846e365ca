/* Black Jack card values and hands. */
#pragma once

#include <riffle/pack.h>

enum {
    ACE = 1,
    TEN = 10,
    ACE_BONUS = 10, /* what an ace adds while it counts as 11 */
    BEST_TOTAL = 21,
    DEALER_STICKS = 17,
};

#define RANK_LETTERS "A23456789TJQK"

static inline uint8_t rank_value(int rank)
{
    return (uint8_t)(rank < TEN ? rank : TEN);
}

struct hand {
    int hard_total; /* with every ace as 1 */
    bool has_ace;
};

static inline struct hand hand_with(struct hand hand, int value)
{
    return (struct hand){hand.hard_total + value, hand.has_ace | (value == ACE)};
}

/* An ace counts 11 for as long as that does not bust the hand. */
static inline bool hand_is_soft(struct hand hand)
{
    return hand.has_ace & (hand.hard_total + ACE_BONUS <= BEST_TOTAL);
}

static inline int hand_value(struct hand hand)
{
    return hand.hard_total + hand_is_soft(hand) * ACE_BONUS;
}

static inline bool hand_is_bust(struct hand hand)
{
    return hand.hard_total > BEST_TOTAL;
}
