/* Writes a result as one long CSV table, whose last four columns hold only numbers. */

#include "format/writers.h"
#include "settings/input_file.h"
#include "text/printable.h"

#include <csv.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { FIELD_SIZE = 8 * NAME_SIZE };

/* An apostrophe keeps a spreadsheet from taking a name for a formula. */
static void write_field(const char *text, struct output *output)
{
    char plain[1 + ESCAPE_SIZE * FIELD_SIZE], quoted[2 * sizeof plain + 2], *end;
    const char *start = text + strspn(text, " ");
    bool is_number = (strtol(text, &end, 10), !*end);
    const bool is_formula = *start && strchr("=+-@", *start) && !is_number;
    *plain = '\'';
    rf_visible(text, strnlen(text, FIELD_SIZE - 1), plain + is_formula);
    const size_t size = strlen(plain);
    if (strpbrk(plain, ",;\""))
        rf_put(output, quoted, csv_write(quoted, sizeof quoted, plain, size));
    else
        rf_put(output, plain, size);
}

static void write_number(double value, struct output *output)
{
    rf_put(output, ",", 1);
    if (isfinite(value))
        rf_print(output, "%.15g", value);
}

static void write_cell(const char *table, const char *key, const struct cell *cell,
                       struct output *output)
{
    char metric[FIELD_SIZE];
    snprintf(metric, sizeof metric, "%s%s%s", cell->metric.name, cell->text ? "=" : "",
             cell->text ? cell->text : "");
    rf_print(output, "%s,", table);
    write_field(key, output);
    rf_put(output, ",", 1);
    write_field(metric, output);
    if (cell->kind == RIFFLE_FIELD_TEXT || cell->kind == RIFFLE_FIELD_COUNT) {
        rf_print(output, ",%" PRId64 ",,,", cell->text ? 1 : cell->count);
    } else {
        write_number(cell->estimate.mean, output);
        write_number(cell->estimate.se, output);
        write_number(cell->estimate.low, output);
        write_number(cell->estimate.high, output);
    }
    rf_put(output, "\n", 1);
}

static void add_keys(const struct row *row, char key[FIELD_SIZE])
{
    for (const struct cell *cell = row->cell; cell < row->cell + row->table->key_cells; cell++) {
        const size_t used = strlen(key);
        const char *before = used ? " | " : "";
        if (cell->text)
            snprintf(key + used, FIELD_SIZE - used, "%s%s", before, cell->text);
        else if (cell->kind == RIFFLE_FIELD_NUMBER)
            snprintf(key + used, FIELD_SIZE - used, "%s%.15g", before, cell->estimate.mean);
        else
            snprintf(key + used, FIELD_SIZE - used, "%s%" PRId64, before, cell->count);
    }
}

/* A point's own tables go under the row of its `point`, which is otherwise NULL. */
static void write_rows(const struct report *report, const struct row *point, struct output *output)
{
    for (const struct row *row = report->row; row < report->row + report->rows; row++) {
        char key[FIELD_SIZE] = "", table[64];
        snprintf(table, sizeof table, "%s%s", point ? "points." : "",
                 row->table->name ? row->table->name : "total");
        if (point)
            add_keys(point, key);
        add_keys(row, key);
        for (int cell = row->table->key_cells; !row->table->is_for_pages && cell < row->cells;
             cell++)
            write_cell(table, key, &row->cell[cell], output);
    }
}

static void write_setting(const char *name, const char *key, const json_t *setting,
                          struct output *output)
{
    struct cell cell = {METRIC(name),
                        json_is_string(setting) ? RIFFLE_FIELD_TEXT : RIFFLE_FIELD_COUNT,
                        json_is_true(setting) + json_integer_value(setting),
                        .text = (char *)json_string_value(setting)};
    if (json_is_real(setting))
        cell = (struct cell){METRIC(name), RIFFLE_FIELD_NUMBER,
                             .estimate = {json_real_value(setting), NAN, NAN, NAN}};
    if (json_is_string(setting) || json_is_number(setting) || json_is_boolean(setting))
        write_cell("settings", key, &cell, output);
}

/* In a list, the key is the position from 1. A chart, being a list in a list, has a row
 * for each line. */
static void write_settings(json_t *settings, struct output *output)
{
    const char *name;
    json_t *setting;
    json_object_foreach (settings, name, setting) {
        write_setting(name, "", setting, output);
        for (size_t i = 0; i < json_array_size(setting); i++) {
            const json_t *item = json_array_get(setting, i);
            char key[24];
            snprintf(key, sizeof key, "%zu", i + 1);
            write_setting(name, key, item, output);
            for (size_t line = 0; line < json_array_size(item); line++)
                write_setting(name, key, json_array_get(item, line), output);
        }
    }
}

/* The seed and the first pack are names, not amounts, and a spreadsheet would round them. */
static void write_run(const riffle_result *result, struct output *output)
{
    rf_print(output, "run,,seed=%" PRIu64 ",1,,,\n", result->packs.seed);
    rf_print(output, "run,,first=%" PRIu64 ",1,,,\n", result->packs.first);
    rf_print(output, "run,,packs,%" PRIu64 ",,,\n", result->packs.count);
    if (result->range_count > 1)
        rf_print(output, "run,,gaps,%zu,,,\n", result->range_count - 1);
    rf_print(output, "run,,confidence,%.15g,,,\n", result->confidence);
    rf_print(output, "run,,partial,%d,,,\n", result->run.partial);
    if (result->run.precision > 0)
        rf_print(output, "run,,precision,%.15g,,,\nrun,,precision_reached,%d,,,\n",
                 result->run.precision, result->run.packs_needed <= (double)result->packs.count);
}

bool rf_write_csv(const riffle_result *result, struct output *output)
{
    rf_print(output, "table,key,metric,mean,se,low,high\n");
    rf_print(output, "run,,format_version,%d,,,\n", FORMAT_VERSION);
    rf_print(output, "run,,game=%s,1,,,\nrun,,command=%s,1,,,\n", result->game, result->command);
    if (!is_exact(result))
        write_run(result, output);
    write_settings(result->settings, output);
    for (int key = 0; result->points && key < result->report.points_form.key_cells; key++)
        rf_print(output, "settings,%d,vary=%s,1,,,\n", key + 1,
                 result->report.row->cell[key].metric.name);
    write_rows(&result->report, NULL, output);
    for (size_t i = 0; i < result->points; i++)
        write_rows(&result->point[i].result->report, &result->report.row[i], output);
    return true;
}

bool rf_write_table(const riffle_result *result, const char *table, const char *header, int columns,
                    riffle_writer writer, riffle_error *error)
{
    const struct row *row = result->report.row, *end = row + result->report.rows;
    struct output output;
    while (row < end && !(row->table->name && strcmp(row->table->name, table) == 0))
        row++;
    if (row == end)
        return rf_fail(error, RIFFLE_BAD_SETTING, "this result has no %s", table);
    if (!rf_open_output(&output, writer, error))
        return false;
    if (result->run.partial)
        rf_print(&output, "# This file is partial: its run was stopped after %" PRIu64 " %ss.\n",
                 result->packs.count, result->unit);
    rf_print(&output, "%s\n", header);
    for (end = rf_table_end(&result->report, row); row < end; row++) {
        for (const struct cell *cell = row->cell; cell < row->cell + columns; cell++) {
            char after = cell + 1 < row->cell + columns ? ',' : '\n';
            if (cell->text)
                rf_print(&output, "%s%c", cell->text, after);
            else
                rf_print(&output, "%" PRId64 "%c", cell->count, after);
        }
    }
    return rf_finish_output(&output, error);
}
