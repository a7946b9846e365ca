/* The table of results side by side, and its finding. */
#include "result/sweep/points.h"

#include "result/report/figures.h"
#include "settings/players.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* The cell's text may lie in `room`. */
static struct cell cell_of_value(const char *name, const json_t *value, struct point_name *room)
{
    struct cell cell = {METRIC(name, name, AS_GIVEN), RIFFLE_FIELD_TEXT,
                        .text = (char *)json_string_value(value)};
    const int named =
        cell.text && strcmp(name, "strategy") == 0 ? rf_length_of_given_name(cell.text) : 0;
    if (named) {
        snprintf(room->text, sizeof room->text, "%.*s", named, cell.text);
        cell.text = room->text;
    }
    if (json_is_boolean(value))
        cell.text = json_is_true(value) ? "true" : "false";
    if (json_is_number(value))
        cell.kind = json_is_integer(value) ? RIFFLE_FIELD_COUNT : RIFFLE_FIELD_NUMBER;
    cell.count = json_integer_value(value);
    cell.estimate = (riffle_estimate){json_number_value(value), NAN, NAN, NAN};
    return cell;
}

struct point_name rf_name_point(json_t *values)
{
    struct point_name name = {""}, label;
    const char *setting;
    json_t *value;
    json_object_foreach (values, setting, value) {
        struct cell cell = cell_of_value(setting, value, &label);
        cell.metric.style |= IS_LONG;
        const struct figure figure = rf_cell_figure(&cell, -1);
        const size_t used = strlen(name.text), room = sizeof name.text - used;
        /* Whole or not at all, so that no character is cut. */
        if ((size_t)snprintf(name.text + used, room, "%s%s %s", used ? ", " : "", setting,
                             figure.text) >= room)
            name.text[used] = '\0';
    }
    return name;
}

/* Other text with a blank or a sign may be a command that lacks its "exec:", or a piece of one. */
static json_t *shown_strategy(json_t *typed)
{
    const char *text = json_string_value(typed);
    json_t *list = json_pack("[O]", typed), *shown = rf_shown_players(list),
           *label = strpbrk(text, " =") && !rf_command_of(text) && !rf_length_of_given_name(text)
                        ? json_string("...")
                        : json_incref(json_array_get(shown, 0));
    json_decref(list);
    json_decref(shown);
    return label;
}

bool rf_blame_point(json_t *values, riffle_error *error)
{
    if (!error)
        return false;
    const riffle_error was = *error;
    json_t *shown = json_copy(values), *strategy = json_object_get(values, "strategy");
    if (json_is_string(strategy))
        rf_set(&shown, "strategy", shown_strategy(strategy));
    if (shown)
        snprintf(error->message, sizeof error->message, "with %.200s: %.800s",
                 rf_name_point(shown).text, was.message);
    json_decref(shown);
    return false;
}

/* The first cell with a heading and this name; with no name, the headline. */
static const struct cell *find_cell(const struct point *point, const char *name)
{
    const struct report *report = &point->result->report;
    for (const struct row *row = report->row; row < report->row + report->rows; row++)
        for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++)
            if (name ? cell->metric.heading && strcmp(cell->metric.name, name) == 0
                     : cell->metric.subject != NULL)
                return cell;
    return NULL;
}

static const struct cell *find_like(const struct point *point, const struct cell *first)
{
    const struct cell *found = find_cell(point, first->metric.name);
    return found && found->kind == first->kind ? found : NULL;
}

/* A point's counterpart of one of the first point's cells. */
static struct cell counterpart(const struct point *point, const struct cell *first)
{
    const struct cell *found = find_like(point, first);
    struct cell cell = found ? *found
                             : (struct cell){.kind = first->kind,
                                             .estimate = {NAN, NAN, NAN, NAN},
                                             .text = first->text ? "-" : NULL};
    cell.metric = METRIC(first->metric.name, first->metric.heading,
                         first->metric.style & ~(unsigned)(NEW_BLOCK | HEADLINE));
    return cell;
}

static bool share_packs(const riffle_result *a, const riffle_result *b)
{
    return is_exact(a) || a->packs.seed == b->packs.seed;
}

/* Unpaired errors of the same packs add up at worst, whatever their correlation. */
static riffle_estimate difference_of(const struct point *point, const struct point *first,
                                     const struct cell *headline)
{
    const riffle_estimate a = counterpart(point, headline).estimate, b = headline->estimate;
    const double mean = a.mean - b.mean;
    if (headline->kind == RIFFLE_FIELD_NUMBER || (point == first && !isnan(b.low)))
        return (riffle_estimate){mean, 0, mean, mean};
    if (isnan(a.low) || isnan(b.low))
        return (riffle_estimate){mean, NAN, NAN, NAN};
    if (point->is_paired)
        return (riffle_estimate){mean, point->error_bar.se, mean + point->error_bar.low,
                                 mean + point->error_bar.high};
    const double both = share_packs(point->result, first->result) ? 2 : 0, x = rf_reach(a),
                 y = rf_reach(b), reach = sqrt(x * x + both * x * y + y * y);
    return (riffle_estimate){mean, sqrt(a.se * a.se + both * a.se * b.se + b.se * b.se),
                             mean - reach, mean + reach};
}

static void add_row(const struct point *point, const struct point *first,
                    const struct cell *headline, struct report *report)
{
    const struct report *model = &first->result->report;
    const char *name;
    json_t *value;
    rf_add_row(report, &report->points_form);
    json_object_foreach (point->values, name, value)
        rf_add_cell(report, cell_of_value(name, value, &(struct point_name){""}));
    struct cell plotted = counterpart(point, headline);
    plotted.metric.caption = report->caption;
    rf_add_cell(report, plotted);
    for (const struct row *row = model->row; row < model->row + model->rows; row++)
        for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++)
            if (cell->metric.heading && cell != headline)
                rf_add_cell(report, counterpart(point, cell));
    const unsigned style = headline->metric.style & (PERCENT | HEADLINE | A_HUNDRED);
    rf_add_estimate(
        report,
        METRIC("difference", "less the first",
               style | AS_INTERVAL | (headline->kind == RIFFLE_FIELD_NUMBER ? IS_EXACT : 0)),
        difference_of(point, first, headline));
}

static void find_difference(const struct point points[2], const char *subject,
                            struct cell difference, struct report *report)
{
    const riffle_estimate signed_by = difference.estimate;
    const struct point_name first = rf_name_point(points[0].values),
                            second = rf_name_point(points[1].values);
    difference.estimate = rf_times(signed_by, signed_by.mean < 0 ? -1 : 1);
    const struct figure figure = rf_cell_figure(&difference, -1);
    if (difference.estimate.low > 0)
        snprintf(report->finding, FINDING_SIZE, "With %s, %s is %s %s than with %s.", second.text,
                 subject, figure.text, signed_by.mean < 0 ? "lower" : "higher", first.text);
    else if (difference.metric.style & IS_EXACT)
        snprintf(report->finding, FINDING_SIZE, "With %s, %s is the same as with %s.", second.text,
                 subject, first.text);
    else
        snprintf(report->finding, FINDING_SIZE,
                 "With %s, %s cannot be told from that with %s: they differ by %s.", second.text,
                 subject, first.text, figure.text);
}

static void find_range(const struct point points[], const char *subject, struct report *report)
{
    const int cell = report->points_form.key_cells;
    const struct row *least = report->row, *most = report->row, *end = least + report->rows;
    for (const struct row *row = report->row; row < end; row++) {
        const double mean = row->cell[cell].estimate.mean;
        least = isnan(mean) || mean >= least->cell[cell].estimate.mean ? least : row;
        most = isnan(mean) || mean <= most->cell[cell].estimate.mean ? most : row;
    }
    const struct figure low = rf_cell_figure(&least->cell[cell], -1),
                        high = rf_cell_figure(&most->cell[cell], -1);
    if (least == most)
        snprintf(report->finding, FINDING_SIZE, "At every point, %s is %s.", subject, low.text);
    else
        snprintf(report->finding, FINDING_SIZE, "%c%s runs from %s (%s) to %s (%s).",
                 toupper(*subject), subject + 1, low.text,
                 rf_name_point(points[least - report->row].values).text, high.text,
                 rf_name_point(points[most - report->row].values).text);
}

static void add_proviso(const struct point points[], size_t count, struct report *report)
{
    const char *proviso = NULL;
    const size_t length = strlen(report->finding);
    size_t found = 0;
    for (const struct point *point = points; point < points + count; point++) {
        found += point->result->report.proviso != NULL;
        proviso = proviso ? proviso : point->result->report.proviso;
    }
    if (proviso)
        snprintf(report->finding + length, FINDING_SIZE - length, " At %zu of the %zu points, %s.",
                 found, count, proviso);
}

static void add_titles(const struct point points[], size_t count, const struct cell *headline,
                       struct report *report)
{
    char names[sizeof report->caption / 2] = "";
    const char *name, *subject = headline->metric.subject;
    json_t *value;
    size_t left = json_object_size(points->values);
    json_object_foreach (points->values, name, value) {
        left--;
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", name,
                 left > 1 ? ", "
                 : left   ? " and "
                          : "");
    }
    snprintf(report->caption, sizeof report->caption, "%c%s, by %s", toupper(*subject), subject + 1,
             names);
    rf_add_to_title(report, "%s point%s, by %s. The first is %s", rf_grouped(count).text,
                    count == 1 ? "" : "s", names, points->result->report.title);
    if (count > 1 && headline->kind == RIFFLE_FIELD_ESTIMATE && !points[1].is_paired)
        report->points_form.title = "These differences are not paired, so their errors are wide";
}

void rf_report_points(const struct point points[], size_t count, struct report *report)
{
    const struct cell *headline = find_cell(points, NULL);
    for (size_t i = 1; headline && i < count; i++)
        headline = find_like(&points[i], headline) ? headline : NULL;
    if (!headline)
        return;
    report->points_form =
        (struct table_form){"points", (int)json_object_size(points->values), .is_of_points = true};
    add_titles(points, count, headline, report);
    for (const struct point *point = points; point < points + count; point++) {
        add_row(point, points, headline, report);
        report->note = report->note ? report->note : riffle_result_note(point->result);
    }
    if (report->out_of_memory)
        return;
    if (count == 2)
        find_difference(points, headline->metric.subject,
                        report->row[1].cell[report->row[1].cells - 1], report);
    else
        find_range(points, headline->metric.subject, report);
    add_proviso(points, count, report);
}
