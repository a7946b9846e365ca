/* A result's settings, as HTML. */
#include "format/page_settings.h"

#include "casino/indices.h"
#include "format/chart_table.h"
#include "format/markup.h"
#include "format/svg.h"
#include "settings/stored.h"
#include "settings/strategies.h"

#include <string.h>

static void put_value(const json_t *value, struct output *output)
{
    if (json_is_string(value))
        rf_put_escaped(output, json_string_value(value));
    if (json_is_number(value))
        rf_print(output, "%.15g", json_number_value(value));
    if (json_is_boolean(value))
        rf_print(output, json_is_true(value) ? "yes" : "no");
    if (json_is_null(value) || (json_is_array(value) && !json_array_size(value)))
        rf_print(output, "none");
    for (size_t i = 0; i < json_array_size(value); i++) {
        rf_print(output, "%s", i ? ", " : "");
        put_value(json_array_get(value, i), output);
    }
}

static void put_setting(const char *name, const json_t *value, struct output *output)
{
    rf_put_element(output, "dt", name);
    rf_print(output, "<dd>");
    put_value(value, output);
    rf_print(output, "</dd>\n");
}

/* The reader may lack the file that the command names, and can save this in its place. */
static void put_file(const char *summary, const char *header, const json_t *lines,
                     struct output *output)
{
    rf_print(output, "<details>\n<summary>%s</summary>\n<pre>\n%s\n", summary, header);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        put_value(json_array_get(lines, i), output);
        rf_print(output, "\n");
    }
    rf_print(output, "</pre>\n</details>\n");
}

static bool put_grid(const riffle_result *result, const char *name, const json_t *lines,
                     struct output *output)
{
    struct chart chart;
    struct report report = {0};
    if (rf_chart_from_json(lines, &chart, NULL))
        rf_report_chart(&chart, strcmp(result->game, "casino") == 0 ? PAIR : SOFT, &report);
    const bool is_whole = report.rows && !report.out_of_memory;
    if (is_whole)
        rf_put_figure(&(struct plot){rf_shown_rows(&report, report.row), .strategy = name}, output);
    rf_clear_report(&report);
    return is_whole;
}

static bool is_repeat(const json_t *array, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (json_equal(json_array_get(array, i), json_array_get(array, index)))
            return true;
    return false;
}

bool rf_put_settings(const riffle_result *result, struct output *output)
{
    const json_t *names = json_object_get(result->settings, "strategies"),
                 *charts = json_object_get(result->settings, "charts"),
                 *others = json_object_get(result->settings, "others_chart"),
                 *indices = json_object_get(result->settings, "index_plays");
    const char *name;
    json_t *value;
    rf_print(output, "<dl>\n");
    json_object_foreach (result->settings, name, value) {
        if (value == charts || value == indices || value == others || strcmp(name, SWEEP_KEY) == 0)
            continue;
        put_setting(name, value, output);
    }
    json_object_foreach (json_object_get(json_object_get(result->settings, SWEEP_KEY), "vary"),
                         name, value)
        put_setting(name, value, output);
    rf_print(output, "</dl>\n");
    if (json_array_size(indices))
        put_file("The index plays, as a file", INDICES_HEADER, indices, output);
    if (json_array_size(others))
        put_file("The others' chart, as a file", CHART_HEADER, others, output);
    for (size_t i = 0; names && i < json_array_size(charts); i++) {
        const json_t *lines = json_array_get(charts, i);
        if (!json_is_array(lines) || is_repeat(names, i))
            continue;
        /* A solver has drawn its chart already. */
        if (!is_exact(result) &&
            !put_grid(result, json_string_value(json_array_get(names, i)), lines, output))
            return false;
        put_file("This chart, as a file", CHART_HEADER, lines, output);
    }
    return true;
}
