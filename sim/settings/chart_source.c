/* Charts on their way in from files and settings, and out to reports. */
#include "settings/chart_source.h"

#include "result/result.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool rf_load_chart(const char *path, const char *choices, struct chart *chart, bool *has_assumed,
                   riffle_error *error)
{
    if (!strpbrk(path, "./") && access(path, F_OK) != 0)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "'%.64s' is not a strategy: write %s or the path of a chart", path, choices);
    size_t size;
    char *text = rf_read_file(path, MAX_CHART_BYTES, &size, error);
    bool is_read = text && (rf_read_chart(text, size, chart, has_assumed, error) ||
                            rf_blame_file(path, error));
    free(text);
    return is_read;
}

json_t *rf_chart_json(const struct chart *chart)
{
    json_t *lines = json_array();
    for (struct chart_row row = {HARD, 0}; row.kind < HAND_KINDS; row.kind++) {
        for (row.total = LEAST_TOTAL[row.kind]; row.total <= MOST_TOTAL[row.kind]; row.total++) {
            char line[CHART_LINE_SIZE];
            rf_chart_line(chart, row, line);
            rf_append(&lines, json_string(line));
        }
    }
    return lines;
}

bool rf_chart_from_json(const json_t *lines, struct chart *chart, riffle_error *error)
{
    enum { ROWS = 38 };
    char text[ROWS * CHART_LINE_SIZE], *end = text;
    for (size_t i = 0; i < ROWS; i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        if (!line || strlen(line) >= CHART_LINE_SIZE)
            return rf_fail(error, RIFFLE_BAD_INPUT, "a chart in its settings is damaged");
        end = stpcpy(end, line);
        *end++ = '\n';
    }
    return rf_read_chart(text, (size_t)(end - text), chart, NULL, NULL) ||
           rf_fail(error, RIFFLE_BAD_INPUT, "a chart in its settings is damaged");
}

static const struct table_form CHART = {"chart", 1, .is_chart = true};

void rf_report_chart(const struct chart *chart, enum hand_kind last, struct report *report)
{
    for (struct chart_row row = {HARD, 0}; row.kind <= last; row.kind++) {
        for (row.total = LEAST_TOTAL[row.kind]; row.total <= MOST_TOTAL[row.kind]; row.total++) {
            rf_add_row(report, &CHART);
            rf_add_text(report, METRIC("hand", "hand"), rf_row_name(row).text);
            for (int column = 0; column < TEN; column++) {
                int up = up_card_of_column(column);
                rf_add_text(report, METRIC(UP_CARD_NAMES[up], UP_CARD_NAMES[up]),
                            PLAY_CODES[chart->play[row.kind][row.total][up]]);
            }
        }
    }
}

bool riffle_result_write_chart(const riffle_result *result, riffle_writer output,
                               riffle_error *error)
{
    return rf_write_table(result, &CHART, CHART_HEADER, 1 + TEN, output, error);
}
