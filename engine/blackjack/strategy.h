/* When a seat draws. */
#pragma once

#include "hands/chart.h"

/* A chart's rows in one order: hard 21 down to 4, then soft 21 down to 12. */
enum { SOFT_KEY = 20, KEYS = 30 };

static inline int key_of(struct hand hand)
{
    return BEST_TOTAL - hand_value(hand) + (hand_is_soft(hand) ? SOFT_KEY : 0);
}

struct strategy {
    int stick_hard, stick_soft; /* the lowest values on which it sticks; 0 for a chart */

    /* A chart has few distinct rows, so it is kept as the places where it changes. */
    int changes;
    struct change {
        uint8_t above;     /* it holds for greater keys */
        uint16_t up_cards; /* a bit for each whose play flips; they start as sticking */
    } change[KEYS];
};

static const struct strategy DEALER_STRATEGY = {.stick_hard = DEALER_STICKS,
                                                .stick_soft = DEALER_STICKS};

static inline bool strategy_draws(const struct strategy *strategy, struct hand hand, int up)
{
    if (strategy->stick_hard)
        return hand_value(hand) <
               (hand_is_soft(hand) ? strategy->stick_soft : strategy->stick_hard);
    unsigned drawing = 0;
    for (int i = 0; i < strategy->changes; i++)
        drawing ^= key_of(hand) > strategy->change[i].above ? strategy->change[i].up_cards : 0;
    return drawing >> up & 1;
}

bool rf_can_bust(const struct strategy *strategy);

/* A cell means its hit-or-stand fallback, pair rows are not used, and nobody draws on 21. */
struct strategy rf_strategy_of_chart(const struct chart *chart);
