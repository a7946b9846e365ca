/* When a seat draws. */
#pragma once

#include "blackjack/solver.h"

/* A chart's play can change at every hard total from 5 to 21. */
enum { MAX_LIMITS = 17, UP_CARD_SLOTS = 16 };

/* A total for each kind of hand and up card, or 0 for none. Rows are padded for lookups. */
struct limit {
    uint8_t of[SOFT + 1][UP_CARD_SLOTS];
};

struct strategy {
    int stick_hard, stick_soft; /* the lowest values on which it sticks; 0 for a chart */

    /* A chart is kept as the totals at which its columns change, highest first: a hand draws if it
     * is under an odd number of them. A sensible chart needs only one, and a stick none. */
    int limits;
    struct limit limit[MAX_LIMITS];

    bool is_perfect; /* for that objective; then the chart is only what others expect of it */
    enum objective objective;
};

static const struct strategy DEALER_STRATEGY = {.stick_hard = DEALER_STICKS,
                                                .stick_soft = DEALER_STICKS};

static inline bool strategy_draws(const struct strategy *strategy, struct hand hand, int up)
{
    if (strategy->stick_hard)
        return hand_value(hand) <
               (hand_is_soft(hand) ? strategy->stick_soft : strategy->stick_hard);
    bool draws = false;
    for (int i = 0; i < strategy->limits; i++)
        draws ^= hand_value(hand) < strategy->limit[i].of[hand_is_soft(hand)][up];
    return draws;
}

bool rf_can_bust(const struct strategy *strategy);

/* A cell means its hit-or-stand fallback, pair rows are not used, and nobody draws on 21. */
struct strategy rf_strategy_of_chart(const struct chart *chart);
