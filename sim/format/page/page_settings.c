/* A result's settings, as HTML. */
#include "format/page/page_settings.h"

#include "format/chart_table.h"
#include "format/markup.h"
#include "format/svg/svg.h"
#include "settings/stored.h"
#include "settings/strategies.h"

#include <math.h>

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

static bool put_grid(const riffle_result *result, const char *name, const json_t *lines,
                     struct output *output)
{
    struct chart chart;
    struct report report = {0};
    if (rf_chart_from_json(lines, &chart, NULL))
        rf_report_chart(&chart, rf_setting_named(result->name, "charts")->has_pairs ? PAIR : SOFT,
                        &report);
    const bool is_whole = report.rows && !report.out_of_memory;
    if (is_whole) {
        const double room = 660; /* in pixels, on a printed card */
        const struct plot plot = {rf_shown_rows(&report, report.row), .strategy = name};
        rf_print(output, "<div class=\"chart\" style=\"--fit:%.2f\">\n",
                 fmin(room / rf_plot_height(&plot), 1));
        rf_put_figure(&plot, output);
        rf_print(output, "</div>\n");
    }
    rf_clear_report(&report);
    return is_whole;
}

bool rf_put_chart_played(const riffle_result *result, size_t strategy, struct output *output)
{
    const json_t *lines = json_array_get(json_object_get(result->settings, "charts"), strategy),
                 *name = json_array_get(json_object_get(result->settings, "strategies"), strategy);
    return !json_array_size(lines) || put_grid(result, json_string_value(name), lines, output);
}

/* The reader may lack the file that the command names, and can save this in its place. */
static void put_file(const json_t *name, const char *header, const json_t *lines,
                     struct output *output)
{
    rf_print(output, "<details>\n<summary>");
    put_value(name, output);
    rf_print(output, ", as a file</summary>\n<pre>\n%s\n", header);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        put_value(json_array_get(lines, i), output);
        rf_print(output, "\n");
    }
    rf_print(output, "</pre>\n</details>\n");
}

/* Whether there are lines to show, under a name that is not yet among those shown. */
static bool is_new(json_t *name, const json_t *lines, json_t **shown)
{
    for (size_t i = 0; i < json_array_size(*shown); i++)
        if (json_equal(json_array_get(*shown, i), name))
            return false;
    if (name && json_array_size(lines))
        rf_append(shown, json_incref(name));
    return name && json_array_size(lines);
}

static void put_files_of(const struct setting *row, const json_t *settings, json_t **shown,
                         struct output *output)
{
    json_t *name = json_object_get(settings, row->file.named_by);
    const json_t *value = json_object_get(settings, rf_key_of(row).text);
    if (!json_is_array(json_array_get(value, 0)) && is_new(name, value, shown))
        put_file(name, row->file.header, value, output);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (json_array_size(json_array_get(value, i)))
            put_file(json_array_get(name, i), row->file.header, json_array_get(value, i), output);
}

/* A solver has drawn its chart already, and a sweep has too many. */
static bool put_files(const riffle_result *result, bool draws, json_t **shown,
                      struct output *output)
{
    const json_t *settings = result->settings, *charts = json_object_get(settings, "charts"),
                 *others_chart = json_object_get(settings, "others_chart");
    json_t *others = json_object_get(settings, "others");
    FOR_EACH_SETTING (row)
        if (row->file.header)
            put_files_of(row, settings, shown, output);
    for (size_t i = 0; i < json_array_size(charts); i++) {
        json_t *name = json_array_get(json_object_get(settings, "strategies"), i);
        const json_t *lines = json_array_get(charts, i);
        if (!is_new(name, lines, shown))
            continue;
        if (draws && (int)i + 1 != result->report.card && !rf_put_chart_played(result, i, output))
            return false;
        put_file(name, CHART_HEADER, lines, output);
    }
    if (is_new(others, others_chart, shown))
        put_file(others, CHART_HEADER, others_chart, output);
    return true;
}

bool rf_put_settings(const riffle_result *result, struct output *output)
{
    const char *name;
    json_t *value, *shown = json_array(), *sweep = json_object_get(result->settings, SWEEP_KEY);
    rf_print(output, "<dl>\n");
    json_object_foreach (result->settings, name, value) {
        const struct setting *row = rf_setting_stored_as(NULL, name);
        if (row && (!row->is_derived || row->is_listed))
            put_setting(name, value, output);
    }
    json_object_foreach (json_object_get(sweep, "vary"), name, value)
        put_setting(name, value, output);
    rf_print(output, "</dl>\n");
    bool is_whole = result->points || put_files(result, !is_exact(result), &shown, output);
    for (size_t i = 0; is_whole && i < result->points; i++)
        is_whole = put_files(result->point[i].result, false, &shown, output);
    is_whole &= shown != NULL;
    json_decref(shown);
    return is_whole;
}
