/* Writes a result as JSON. */
#include "format/writers.h"
#include "result/store/saved.h"

#include <inttypes.h>
#include <math.h>

static json_t *number(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

/* As a string, because many readers round whole numbers past 2^53. */
static json_t *decimal(uint64_t value)
{
    return json_sprintf("%" PRIu64, value);
}

static json_t *cell_value(const struct cell *cell)
{
    const riffle_estimate *estimate = &cell->estimate;
    if (cell->kind == RIFFLE_FIELD_COUNT)
        return json_integer(cell->count);
    if (cell->kind == RIFFLE_FIELD_NUMBER)
        return number(estimate->mean);
    if (cell->kind == RIFFLE_FIELD_TEXT)
        return json_string(cell->text);
    return json_pack("{so so so so}", "mean", number(estimate->mean), "se", number(estimate->se),
                     "low", number(estimate->low), "high", number(estimate->high));
}

static void add_cells(json_t **object, const struct row *row)
{
    for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++)
        rf_set(object, cell->metric.name, cell_value(cell));
}

static void add_table(json_t **top, const struct row *first, const struct row *end)
{
    if (!first->table->name) {
        add_cells(top, first);
        return;
    }
    json_t *rows = json_array();
    for (const struct row *row = first; row < end; row++) {
        json_t *object = json_object();
        add_cells(&object, row);
        rf_append(&rows, object);
    }
    rf_set(top, first->table->name,
           json_incref(first->table->key_cells ? rows : json_array_get(rows, 0)));
    json_decref(rows);
}

static json_t *range_json(struct range range)
{
    return json_pack("{so so}", "first", decimal(range.first), "packs", decimal(range.count));
}

static void add_packs(json_t **top, const riffle_result *result)
{
    const struct packs *packs = &result->packs;
    rf_set(top, "seed", decimal(packs->seed));
    rf_set(top, "packs", json_integer((json_int_t)packs->count));
    json_t *ranges = json_array();
    for (size_t i = 0; i == 0 || i < result->range_count; i++)
        rf_append(&ranges, range_json(range_of(result, i)));
    rf_set(top, "ranges", ranges);
    rf_set(top, "confidence", json_real(result->confidence));
}

/* A sweep's points hold their own. */
static void add_tallies(json_t **top, const riffle_result *result)
{
    json_t *tallies = json_array();
    int length = result->tally_length;
    for (size_t i = 0; i < result->points; i++)
        length -= result->point[i].result->tally_length;
    for (int i = 0; i < length; i++)
        rf_append(&tallies, json_sprintf("%" PRId64, result->tally[i]));
    rf_set(top, "tally_axes", json_incref(result->tally_axes));
    rf_set(top, "tallies", tallies);
    rf_set(top, "checksum", rf_checksum(*top, ALL_DIGITS));
}

static void add_run(json_t **top, const riffle_result *result)
{
    json_t *run = json_pack("{si ss sf sb ss}", "threads", result->run.threads, "kernel",
                            result->run.kernel, "seconds", round(result->run.seconds * 1e6) / 1e6,
                            "partial", result->run.partial, "version", riffle_version());
    if (result->run.precision > 0) {
        rf_set(&run, "precision", json_real(result->run.precision));
        rf_set(&run, "precision_reached",
               json_boolean(result->run.packs_needed <= (double)result->packs.count));
        rf_set(&run, "packs_needed", number(result->run.packs_needed));
    }
    if (result->run.ranks)
        rf_set(&run, "ranks", json_integer(result->run.ranks));
    if (result->run.shard_of.count)
        rf_set(&run, "shard_of", range_json(result->run.shard_of));
    rf_set(top, "run", run);
}

static int put(const char *bytes, size_t size, void *output)
{
    rf_put(output, bytes, size);
    return 0;
}

bool rf_put_json(const json_t *json, size_t flags, struct output *output)
{
    /* Fifteen digits print 0.95 as it was typed; the tallies hold everything exactly. */
    const bool written = rf_dump_json(json, flags, SHOWN_DIGITS, put, output);
    rf_put(output, "\n", 1);
    return written;
}

/* Adds all but "run". */
static void add_result(json_t **top, const riffle_result *result);

/* Each is a whole result, which can be read by itself. Those of a sweep share its run. */
static json_t *points_json(const riffle_result *result)
{
    json_t *points = json_array();
    for (size_t i = 0; i < result->points; i++) {
        const struct row *row = &result->report.row[i];
        const riffle_result *its = result->point[i].result;
        json_t *point = json_pack("{sO so}", "values", result->point[i].values, "difference",
                                  cell_value(&row->cell[row->cells - 1]));
        add_result(&point, its);
        if (is_exact(result) && !is_exact(its))
            add_run(&point, its);
        rf_append(&points, point);
    }
    return points;
}

static void add_result(json_t **top, const riffle_result *result)
{
    const struct report *report = &result->report;
    rf_set(top, "format_version", json_integer(FORMAT_VERSION));
    rf_set(top, "game", json_string(result->game));
    rf_set(top, "command", json_string(result->command));
    rf_set(top, "settings", json_incref(result->settings));
    if (!is_exact(result))
        add_packs(top, result);
    if (*report->finding)
        rf_set(top, "finding", json_string(report->finding));
    if (result->points)
        rf_set(top, "points", points_json(result));
    for (const struct row *row = report->row; !result->points && row < report->row + report->rows;
         row = rf_table_end(report, row))
        add_table(top, row, rf_table_end(report, row));
    if (!is_exact(result))
        add_tallies(top, result);
}

bool rf_write_json(const riffle_result *result, struct output *output)
{
    json_t *top = json_object();
    add_result(&top, result);
    if (!is_exact(result))
        add_run(&top, result);
    bool written = top && rf_put_json(top, JSON_INDENT(2), output);
    json_decref(top);
    return written;
}
