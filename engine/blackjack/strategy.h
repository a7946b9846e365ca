/* When a seat draws, and the names of such strategies. */
#pragma once

#include "blackjack/hand.h"

struct strategy {
    int stick_hard, stick_soft; /* the lowest values on which it sticks */
};

enum { STRATEGY_NAME_SIZE = 32 };

static const struct strategy DEALER_STRATEGY = {DEALER_STICKS, DEALER_STICKS};

static inline bool strategy_draws(const struct strategy *strategy, struct hand hand)
{
    return hand_value(hand) < (hand_is_soft(hand) ? strategy->stick_soft : strategy->stick_hard);
}

static inline bool rf_can_bust(const struct strategy *strategy)
{
    return strategy->stick_hard - 1 + TEN > BEST_TOTAL;
}

/* Reads "stick:17" or "stick:15/18". */
bool rf_parse_stick(const char *name, struct strategy *strategy, riffle_error *error);

void rf_name_stick(const struct strategy *strategy, char name[STRATEGY_NAME_SIZE]);
