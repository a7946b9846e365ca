/* Every set of cards that a player can hold without busting. */
#pragma once

#include "hands/dealer.h"

/* The empty hand, the single cards, and 3,072 of two or more. */
enum { FIRST_OF_TWO_CARDS = 1 + TEN, HOLDINGS = FIRST_OF_TWO_CARDS + 3072 };

struct holding {
    struct cards cards;
    struct hand hand;
    uint16_t with[TEN + 1]; /* the holding that one more card makes, or 0 if that busts */
};

/* In order of size, so a holding comes before all that it leads to. free() releases them. */
struct holding *rf_list_holdings(riffle_error *error);

/* The cards must not be bust. */
static inline int holding_of(const struct holding *all, const struct cards *cards)
{
    int holding = 0;
    for (int value = ACE; value <= TEN; value++)
        for (int i = 0; i < cards->of[value]; i++)
            holding = all[holding].with[value];
    return holding;
}

/* Returns false if the shoe does not have these cards. */
static inline bool subtract_cards(const struct cards *shoe, const struct cards *held,
                                  struct cards *left)
{
    bool has_them = true;
    for (int value = ACE; value <= TEN; value++) {
        left->of[value] = shoe->of[value] - held->of[value];
        has_them &= left->of[value] >= 0;
    }
    left->count = shoe->count - held->count;
    return has_them;
}
