/* Casino rounds, played card by card. */
#pragma once

#include "casino/shoes.h"

/* A round's result is whole bets from -16 to 16, or one of these. */
enum {
    EVEN_RESULT = 2 * MAX_HANDS,
    SURRENDER_RESULT = 2 * EVEN_RESULT + 1,
    NATURAL_RESULT,
    RESULTS
};

static inline int units_of_result(const struct casino_rules *rules, int result)
{
    if (result == NATURAL_RESULT)
        return natural_units(rules);
    return result == SURRENDER_RESULT ? -units_a_bet(rules) / 2
                                      : (result - EVEN_RESULT) * units_a_bet(rules);
}

/* Each player's round counts as one. */
struct round_counts {
    int64_t results[RESULTS], actions[ACTIONS];
};

struct shoe_total {
    int32_t rounds, units;
};

/* Plays the next round, and adds it to both. If `story` is not NULL, it is told there. */
void rf_play_round(const struct casino_rules *rules, const struct chart *chart, struct shoe *shoe,
                   struct round_counts *counts, struct shoe_total *total, struct output *story);

struct shoe_total rf_play_shoe(const struct casino_rules *rules, const struct chart *chart,
                               struct shoe shoe, struct round_counts *counts, struct output *story);
