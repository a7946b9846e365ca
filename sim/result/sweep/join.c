/* Separate results of one command as the points of one result. */
#include "result/sweep/join.h"

#include "result/report/figures.h"
#include "result/sweep/points.h"
#include "settings/c_locale.h"
#include "settings/stored.h"
#include "settings/vary.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DIFFERING = 6 };

static bool is_same_throughout(const json_t *list)
{
    for (size_t i = 1; i < json_array_size(list); i++)
        if (!json_equal(json_array_get(list, i), json_array_get(list, 0)))
            return false;
    return true;
}

/* A list becomes one text, in which seats that all play alike are named once. */
static json_t *text_of_list(const struct setting *row, const json_t *list)
{
    const size_t items = !row->is_card_set && is_same_throughout(list) ? 1 : json_array_size(list);
    json_t *text = json_string(json_array_size(list) ? "" : "none");
    for (size_t i = 0; text && i < items && i < json_array_size(list); i++) {
        json_t *longer = json_sprintf("%s%s%s", json_string_value(text), i ? "," : "",
                                      json_string_value(json_array_get(list, i)));
        json_decref(text);
        text = longer;
    }
    return text;
}

/* As it would be typed. What a result leaves out has the value that its row gives, or none. */
static json_t *value_in(const riffle_result *result, const struct setting *row)
{
    json_t *value = json_object_get(result->settings, rf_key_of(row).text);
    if (row->shown.type == RIFFLE_SETTING_FLAG)
        return json_boolean(value && json_is_true(value) != rf_is_negated(row));
    if (json_is_array(value))
        return text_of_list(row, value);
    const char *absent = row->if_absent ? row->if_absent : row->shown.usual;
    return value ? json_incref(value) : json_string(absent ? absent : "none");
}

static bool differs(const struct point points[], size_t count, const struct setting *row)
{
    json_t *first = value_in(points->result, row);
    bool is_same = true;
    for (size_t i = 1; is_same && i < count; i++) {
        json_t *its = value_in(points[i].result, row);
        is_same = json_equal(first, its);
        json_decref(its);
    }
    json_decref(first);
    return !is_same;
}

bool rf_tell_points_apart(struct point points[], size_t count, bool *is_named, riffle_error *error)
{
    const struct setting *differing[MOST_DIFFERING + 1];
    int found = 0;
    FOR_EACH_SETTING (row)
        if (found <= MOST_DIFFERING && row->shown.decides_outcomes && !row->is_derived &&
            rf_keeps(points->result->name, row) && differs(points, count, row))
            differing[found++] = row;
    *is_named = found > 0 && found <= MOST_DIFFERING;
    for (size_t i = 0; i < count; i++) {
        json_t **values = &points[i].values;
        *values = *is_named ? json_object() : json_pack("{sI}", "result", (json_int_t)i + 1);
        for (int at = 0; *is_named && at < found; at++)
            rf_set(values, differing[at]->shown.name, value_in(points[i].result, differing[at]));
        if (!rf_made(*values, error))
            return false;
    }
    return true;
}

void rf_report_joined(const struct point points[], size_t count, struct report *report)
{
    const riffle_result *first = points->result;
    uint64_t least = UINT64_MAX, most = 0;
    rf_report_points(points, count, report);
    for (const struct point *point = points; point < points + count; point++) {
        least = point->result->packs.count < least ? point->result->packs.count : least;
        most = point->result->packs.count > most ? point->result->packs.count : most;
        if (point->result->run.partial)
            report->note = "some of these results are partial: their runs were stopped early";
    }
    if (is_exact(first) || !report->rows)
        return;
    rf_add_to_title(report, "%s Each has %s", strchr(report->title, '\0')[-1] == '.' ? "" : ".",
                    rf_grouped(least).text);
    if (most > least)
        rf_add_to_title(report, " to %s", rf_grouped(most).text);
    rf_add_to_title(report, " %ss, and each ± spans a %.10g%% confidence interval.", first->unit,
                    100 * first->confidence);
}

riffle_result *rf_start_joining(riffle_error *error)
{
    riffle_result *joined = rf_allocate(sizeof *joined, error);
    if (joined && (joined->point = rf_allocate(MAX_POINTS * sizeof *joined->point, error)))
        return joined;
    free(joined);
    return NULL;
}

static bool fits_beside(const riffle_result *joined, const riffle_result *result,
                        riffle_error *error)
{
    const riffle_result *first = joined->points ? joined->point->result : result;
    if (joined->points == MAX_POINTS)
        return rf_fail(error, RIFFLE_BAD_INPUT, "at most 1,000 results can stand side by side");
    if (strcmp(first->name, result->name) != 0)
        return rf_fail(error, RIFFLE_BAD_INPUT, "a result of %s cannot stand beside one of %s",
                       result->name, first->name);
    return first->confidence == result->confidence ||
           rf_fail(error, RIFFLE_BAD_INPUT, "results side by side must have one confidence");
}

bool rf_join(riffle_result *joined, riffle_result *result, riffle_error *error)
{
    bool is_fine = result && (result->points || fits_beside(joined, result, error));
    if (is_fine && !result->points) {
        joined->point[joined->points++].result = result;
        return true;
    }
    for (size_t i = 0; is_fine && i < result->points; i++) {
        is_fine = rf_join(joined, result->point[i].result, error);
        result->point[i].result = NULL;
    }
    riffle_result_free(result);
    return is_fine;
}

static bool report_whole(riffle_result *joined, riffle_error *error)
{
    const riffle_result *first = joined->point->result;
    bool is_named;
    joined->name = first->name;
    joined->unit = first->unit;
    joined->command = first->command;
    memcpy(joined->game, first->game, sizeof joined->game);
    joined->settings = json_copy(first->settings);
    for (size_t i = 0; i < joined->points; i++) {
        rf_keep_common(joined->settings, joined->point[i].result->settings);
        joined->run.partial |= joined->point[i].result->run.partial;
    }
    if (!rf_made(joined->settings, error) ||
        !rf_tell_points_apart(joined->point, joined->points, &is_named, error))
        return false;
    locale_t callers = rf_use_c_locale();
    rf_report_joined(joined->point, joined->points, &joined->report);
    rf_restore_locale(callers);
    if (joined->report.out_of_memory)
        return rf_out_of_memory(error);
    return joined->report.rows ||
           rf_fail(error, RIFFLE_BAD_INPUT, "results of %s cannot stand side by side", first->name);
}

riffle_result *rf_finish_joining(riffle_result *joined, bool is_fine, riffle_error *error)
{
    if (is_fine && report_whole(joined, error))
        return joined;
    riffle_result_free(joined);
    return NULL;
}
