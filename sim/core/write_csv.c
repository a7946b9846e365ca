/* Writes a result as one long CSV table, whose last four columns hold only numbers. */
#include "core/result.h"

#include <inttypes.h>
#include <math.h>

static void write_number(double value, struct output *output)
{
    rf_put(output, ",", 1);
    if (isfinite(value))
        rf_print(output, "%.15g", value);
}

static void write_key(const struct row *row, struct output *output)
{
    rf_print(output, "%s,", row->table->name ? row->table->name : "total");
    if (row->table->key_cells)
        rf_print(output, "%" PRId64, row->cell[0].count);
}

static void write_cell(const struct cell *cell, struct output *output)
{
    rf_print(output, ",%s", cell->metric.name);
    if (cell->kind == CELL_TEXT) {
        rf_print(output, "=%s,1,,,", cell->text);
    } else if (cell->kind == CELL_COUNT) {
        rf_print(output, ",%" PRId64 ",,,", cell->count);
    } else {
        write_number(cell->estimate.mean, output);
        write_number(cell->estimate.se, output);
        write_number(cell->estimate.low, output);
        write_number(cell->estimate.high, output);
    }
    rf_put(output, "\n", 1);
}

/* The seed and the first pack are names, not amounts, and a spreadsheet would round them. */
static void write_run(const riffle_result *result, struct output *output)
{
    rf_print(output, "run,,format_version,%d,,,\n", FORMAT_VERSION);
    rf_print(output, "run,,game=%s,1,,,\nrun,,command=%s,1,,,\n", result->game, result->command);
    rf_print(output, "run,,seed=%" PRIu64 ",1,,,\n", result->packs.seed);
    rf_print(output, "run,,first=%" PRIu64 ",1,,,\n", result->packs.first);
    rf_print(output, "run,,packs,%" PRIu64 ",,,\n", result->packs.count);
    rf_print(output, "run,,confidence,%.15g,,,\n", result->confidence);
    rf_print(output, "run,,partial,%d,,,\n", result->run.partial);
}

bool rf_write_csv(const riffle_result *result, struct output *output)
{
    rf_print(output, "table,key,metric,mean,se,low,high\n");
    const char *name;
    json_t *setting;
    json_object_foreach (result->settings, name, setting) {
        if (json_is_integer(setting))
            rf_print(output, "settings,,%s,%lld,,,\n", name, json_integer_value(setting));
    }
    write_run(result, output);
    for (size_t i = 0; i < result->report.rows; i++) {
        const struct row *row = &result->report.row[i];
        for (int cell = row->table->key_cells; cell < row->cells; cell++) {
            write_key(row, output);
            write_cell(&row->cell[cell], output);
        }
    }
    return true;
}
