/* The exact chances of one player's first game from a full pack. */
#pragma once

#include "hands/chart_costs.h"

enum objective { MOST_WINS, BEST_MARGIN };

extern const char *const OBJECTIVE_NAMES[2];

struct chances {
    double win, loss, tie;
};

static inline double worth_of(enum objective objective, struct chances chances)
{
    return chances.win - (objective == BEST_MARGIN ? chances.loss : 0);
}

struct solution {
    struct chart chart;
    struct chances by_chart;
    struct chances by_cards;  /* of the best play by the very cards held */
    struct chart_costs costs; /* of a chart that was given, in its objective */
};

/* Evaluates the chart given, or with NULL finds the best. */
bool rf_solve_first_game(enum objective objective, const struct chart *given,
                         struct solution *solution, riffle_error *error);
