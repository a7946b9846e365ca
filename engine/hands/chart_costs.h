/* How far a chart is from the best, cell by cell. */
#pragma once

#include "hands/chart.h"

struct chart_costs {
    struct chart best;
    double by_best;
    double of[HAND_KINDS][BEST_TOTAL + 1][TEN + 1];
};

/* The value of one up card, when it is played by a chart. */
typedef double column_value_fn(void *context, const struct chart *chart);

/* Once the best chart has the column: adds it to the costs, at the chance of its up card. */
void rf_add_column_costs(const struct chart *given, int up, double chance, column_value_fn *value,
                         void *context, struct chart_costs *costs);
