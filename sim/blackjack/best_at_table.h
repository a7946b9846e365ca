/* The best chart for some seats of a table, through whole packs. docs/blackjack.md gives the
 * method.
 */
#pragma once

#include "blackjack/seats.h"

/* If the strategy is the best for the table, this finds its chart for these seats. */
bool rf_fit_to_table(const riffle_study *study, const struct seats *seats,
                     struct named_strategy *strategy, riffle_error *error);

/* Of a chart, and then of a rival on the same packs. */
enum { PAIR_VARIABLES = 2 * SEATS_VARIABLES };

struct pair_moments {
    int64_t of[PAIR_VARIABLES * (PAIR_VARIABLES + 3) / 2];
};

enum { MEASURED_PACKS = 4000000 };

/* Plays MEASURED_PACKS, which are always the same, and had no part in finding any chart. */
bool rf_measure_charts(const riffle_study *study, const struct seats *seats,
                       const struct chart *chart, const struct chart *rival,
                       struct pair_moments *moments, riffle_error *error);
