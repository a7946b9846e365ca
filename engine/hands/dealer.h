/* The exact chances of the dealer's final total, from any cards. */
#pragma once

#include "core/error.h"
#include "core/kernel.h"
#include "hands/hand.h"

/* Cards by value, with the ace at 1. */
struct cards {
    int of[TEN + 1];
    int count;
};

static inline struct cards full_shoe(int decks)
{
    struct cards shoe = {.count = decks * RIFFLE_PACK_SIZE};
    for (int value = ACE; value <= TEN; value++)
        shoe.of[value] = decks * (value == TEN ? 16 : 4);
    return shoe;
}

static inline struct cards with_cards(struct cards cards, int value, int more)
{
    cards.of[value] += more;
    cards.count += more;
    return cards;
}

static inline struct cards without(struct cards cards, int value)
{
    return with_cards(cards, value, -1);
}

static inline int points_in(const struct cards *cards)
{
    int points = 0;
    for (int value = ACE; value <= TEN; value++)
        points += value * cards->of[value];
    return points;
}

struct dealer_rules {
    bool hits_soft_17;
    bool sets_22_apart; /* from the other busts */
};

static inline bool dealer_hits(struct dealer_rules rules, struct hand hand)
{
    return hand_value(hand) < DEALER_STICKS + (rules.hits_soft_17 && hand_is_soft(hand));
}

/* The first five are 17 to 21. A natural is not counted under 21. */
enum dealer_end { DEALER_17, DEALER_NATURAL = 5, DEALER_BUSTS, DEALER_22, DEALER_ENDS };

/* A dealer who had no need to finish is taken to have 17. */
static inline enum dealer_end dealer_end_of(struct dealer_rules rules, struct hand hand, int cards)
{
    const int total = hand_value(hand);
    return total == 22 && rules.sets_22_apart  ? DEALER_22
           : total > BEST_TOTAL                ? DEALER_BUSTS
           : total == BEST_TOTAL && cards == 2 ? DEALER_NATURAL
           : total < DEALER_STICKS             ? DEALER_17
                                               : (enum dealer_end)(total - DEALER_STICKS);
}

static inline int dealers_total(enum dealer_end end)
{
    return end < DEALER_NATURAL ? DEALER_STICKS + (int)end : BEST_TOTAL + (end > DEALER_NATURAL);
}

struct dealer_odds {
    double of[DEALER_ENDS];
};

enum { DEALER_BATCH = 16, MOST_DRAWN = 13, MOST_PARTS = 320, MOST_SETS = 2176 };

/* Some cards: those of an earlier part, and one more. Part 0 has none. */
struct dealer_part {
    uint16_t parent, card; /* the card is its value times MOST_DRAWN, plus how many came before */
};

/* Cards with which the dealer finishes: a part of high ones and a part of low ones. */
struct dealer_set {
    uint16_t high, low; /* times DEALER_BATCH, which saves the kernel two shifts */
};

/* Every set of cards with which the dealer can finish, from one up card. */
struct dealer_hands {
    enum kernel kernel; /* the fastest; all give the same bits */
    int parts, run_end[MOST_DRAWN + 1][DEALER_ENDS];
    struct dealer_part part[MOST_PARTS];
    struct dealer_set set[MOST_SETS]; /* in runs of one size and one total */
    double orders[MOST_SETS];
};

/* For shoes with no more of any value than `most`. free() releases it. */
struct dealer_hands *rf_dealer_hands(int up, struct dealer_rules rules, const struct cards *most,
                                     riffle_error *error);

/* For up to DEALER_BATCH shoes, which cost little more than one. Each lacks the up card. If the
 * dealer may run out of cards, the odds add up to less than 1. Unless `lasts` is NULL, others take
 * cards first, and it has the chance that they take no more than so many. */
typedef void sum_dealer_hands_fn(const struct dealer_hands *hands, const double lasts[],
                                 const struct cards left[], int shoes, struct dealer_odds odds[]);
sum_dealer_hands_fn rf_dealer_odds_after;
KERNEL_DECLARE(sum_dealer_hands_fn, rf_sum_dealer_hands);

static inline void rf_dealer_odds(const struct dealer_hands *hands, const struct cards left[],
                                  int shoes, struct dealer_odds odds[])
{
    rf_dealer_odds_after(hands, NULL, left, shoes, odds);
}
