/* Mends a chart one cell at a time, with each hand after those that it can become. A cell's cost is
 * then how often the chart comes to it, times what its play loses if all later ones are the best.
 * Such costs add up to the whole. */
#include "hands/chart_costs.h"

/* With the plays by the number of cards. Returns whether anything has changed. */
static bool mend_cell(struct chart *chart, const struct chart *best, struct chart_row row, int up)
{
    bool differs = false;
    for (int cards = 2; cards <= (row.kind == PAIR ? 2 : DOUBLED_HANDS); cards++) {
        const struct listed_row listed = {row.kind, row.total, cards > 2 ? cards : 0};
        differs |= PLAYS_OF_ROW(chart, listed)[up] != PLAYS_OF_ROW(best, listed)[up];
        PLAYS_OF_ROW(chart, listed)[up] = PLAYS_OF_ROW(best, listed)[up];
    }
    return differs;
}

void rf_add_column_costs(const struct chart *given, int up, double chance, column_value_fn *value,
                         void *context, struct chart_costs *costs)
{
    struct chart chart = *given;
    double before = value(context, &chart);
    for (int step = 0; step < 3 * BEST_TOTAL; step++) {
        const int hard_total = BEST_TOTAL - step / 2;
        const struct chart_row row = hard_total < 1
                                         ? (struct chart_row){PAIR, step - 2 * BEST_TOTAL}
                                     : step % 2 ? (struct chart_row){SOFT, hard_total + ACE_BONUS}
                                                : (struct chart_row){HARD, hard_total};
        if (row.total < LEAST_TOTAL[row.kind] || row.total > MOST_TOTAL[row.kind] ||
            !mend_cell(&chart, &costs->best, row, up))
            continue;
        const double after = value(context, &chart);
        costs->of[row.kind][row.total][up] = chance * (after - before);
        before = after;
    }
    costs->by_best += chance * before;
}
