/* The exact chances of the dealer's final total, from any cards. */
#pragma once

#include "core/error.h"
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

static inline struct cards without(struct cards cards, int value)
{
    cards.of[value]--;
    cards.count--;
    return cards;
}

/* The first five are 17 to 21. A natural is not counted under 21. */
enum { DEALER_NATURAL = 5, DEALER_BUSTS, DEALER_ENDS };

struct dealer_odds {
    double of[DEALER_ENDS];
};

/* Every set of cards with which the dealer can finish, from one up card. */
struct dealer_hands;

/* free() releases it. */
struct dealer_hands *rf_dealer_hands(int up, bool hits_soft_17, riffle_error *error);

enum { DEALER_BATCH = 8 };

/* For up to DEALER_BATCH shoes, which cost as much as one. Each lacks the up card, and must be
 * enough to finish any hand. */
void rf_dealer_odds(struct dealer_hands *hands, const struct cards left[], int shoes,
                    struct dealer_odds odds[]);
