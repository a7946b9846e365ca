/* A chart as a table of a report. */
#include "format/chart_table.h"

#include "format/writers.h"

#include <math.h>
#include <stdlib.h>

static const struct table_form CHART = {"chart", 1, .is_chart = true};

void rf_report_chart(const struct chart *chart, enum hand_kind last, struct report *report)
{
    for (struct listed_row row = {0}; rf_next_row(chart, &row) && row.kind <= last;) {
        rf_add_row(report, &CHART);
        rf_add_text(report, METRIC("hand", "hand"), rf_listed_name(row).text);
        for (int column = 0; column < TEN; column++) {
            int up = up_card_of_column(column);
            rf_add_text(report, METRIC(UP_CARD_NAMES[up], UP_CARD_NAMES[up]),
                        PLAY_CODES[PLAYS_OF_ROW(chart, row)[up]]);
        }
    }
}

struct costly_cell {
    struct chart_row row;
    int up, order;
    double cost;
};

static int by_cost(const void *one, const void *other)
{
    const struct costly_cell *a = one, *b = other;
    return a->cost != b->cost ? (a->cost < b->cost) - (a->cost > b->cost) : a->order - b->order;
}

void rf_report_costs(const struct chart *chart, double value, const struct chart_costs *costs,
                     struct report *report)
{
    enum { SHOWN = 10 };
    const double rounding = 1e-13;
    static const struct table_form BEST = {"best", .title = "By the best chart"},
                                   COSTS = {
                                       "costs", 2,
                                       .title =
                                           "The cells that cost most; JSON and CSV have them all"};
    struct costly_cell cells[HAND_KINDS * (BEST_TOTAL + 1) * TEN];
    int count = 0;
    for (struct chart_row row = {0}; row.kind < HAND_KINDS; row.kind++)
        for (row.total = 0; row.total <= BEST_TOTAL; row.total++)
            for (int up = ACE; up <= TEN; up++) {
                cells[count] =
                    (struct costly_cell){row, up, count, costs->of[row.kind][row.total][up]};
                count += fabs(cells[count].cost) > rounding;
            }
    qsort(cells, (size_t)count, sizeof *cells, by_cost);
    rf_add_row(report, &BEST);
    rf_add_number(report, METRIC("value", "its worth", PERCENT), costs->by_best);
    rf_add_number(report, METRIC("gap", "more than this chart's", PERCENT),
                  count ? costs->by_best - value : 0);
    for (const struct costly_cell *its = cells; its < cells + count; its++) {
        rf_add_row(report, &COSTS);
        rf_mark_minor(report, its - cells >= SHOWN);
        rf_add_text(report, METRIC("hand", "hand"), rf_row_name(its->row).text);
        rf_add_text(report, METRIC("up_card", "up card"), UP_CARD_NAMES[its->up]);
        rf_add_text(report, METRIC("play", "play"),
                    PLAY_CODES[chart->play[its->row.kind][its->row.total][its->up]]);
        rf_add_text(report, METRIC("best", "best"),
                    PLAY_CODES[costs->best.play[its->row.kind][its->row.total][its->up]]);
        rf_add_number(report, METRIC("cost", "cost", PERCENT), its->cost);
    }
}

bool riffle_result_write_chart(const riffle_result *result, riffle_writer output,
                               riffle_error *error)
{
    return rf_write_table(result, CHART.name, CHART_HEADER, 1 + TEN, output, error);
}
