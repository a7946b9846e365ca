/* The exact expectation of a round at a table of one. */
#pragma once

#include "casino/solve/values.h"
#include "hands/chart_costs.h"

struct casino_solution {
    struct chart chart;
    double by_chart;
    double by_cards; /* of the best play by the very cards held, which a split hand reuses */
    struct dealer_odds dealer[TEN + 1];
    struct chart_costs costs; /* of a chart that was given */
};

/* Evaluates the chart given, or with NULL finds the best. */
bool rf_solve_casino(const struct casino_rules *rules, const struct chart *given,
                     struct casino_solution *solution, riffle_error *error);

/* The same as rf_solve_casino, for any shoe that can finish a round. */
bool rf_solve_shoe(const struct casino_rules *rules, struct cards shoe, const struct chart *given,
                   struct casino_solution *solution, riffle_error *error);

/* The best chart alone, which is quicker to find. */
bool rf_basic_strategy(const struct casino_rules *rules, struct chart *chart, riffle_error *error);

/* What taking out one card of each value adds to the chart's expectation, scaled to one deck.
 * Resplits are left out: they would take most of the time, and hardly matter. */
bool rf_effects_of_removal(const struct casino_rules *rules, const struct chart *chart,
                           double effect[TEN + 1], riffle_error *error);

/* The value of each action, given that the dealer has not shown a natural; NaN if it is not
 * allowed. `shoe` still has the hand and the up card, and the hand has two cards or more and has
 * not bust. */
bool rf_solve_hand(const struct casino_rules *rules, struct cards shoe, const struct cards *hand,
                   int up, double values[ACTIONS], riffle_error *error);
