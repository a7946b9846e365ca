/* A chart as a table of a report. */
#include "format/chart_table.h"

#include "format/writers.h"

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

bool riffle_result_write_chart(const riffle_result *result, riffle_writer output,
                               riffle_error *error)
{
    return rf_write_table(result, CHART.name, CHART_HEADER, 1 + TEN, output, error);
}
