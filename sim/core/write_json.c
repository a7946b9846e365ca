/* Writes a result as JSON. */
#include "core/result.h"

#include <inttypes.h>
#include <math.h>

/* Jansson's setters take NULL for a failure of their own, so one flag catches every one. */
struct builder {
    json_t *top;
    int failed;
};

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
    if (cell->kind == CELL_COUNT)
        return json_integer(cell->count);
    if (cell->kind == CELL_TEXT)
        return json_string(cell->text);
    return json_pack("{so so so so}", "mean", number(estimate->mean), "se", number(estimate->se),
                     "low", number(estimate->low), "high", number(estimate->high));
}

static void set(struct builder *builder, json_t *object, const char *name, json_t *value)
{
    builder->failed |= json_object_set_new(object, name, value);
}

static void add_row(struct builder *builder, const struct row *row)
{
    const char *table = row->table->name;
    json_t *object = table ? json_object() : builder->top;
    for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++)
        set(builder, object, cell->metric.name, cell_value(cell));

    if (row->table->key_cells) {
        if (!json_object_get(builder->top, table))
            set(builder, builder->top, table, json_array());
        builder->failed |= json_array_append_new(json_object_get(builder->top, table), object);
    } else if (table) {
        set(builder, builder->top, table, object);
    }
}

static void add_tallies(struct builder *builder, const riffle_result *result)
{
    json_t *tallies = json_array();
    for (int i = 0; i < result->tally_length; i++)
        builder->failed |=
            json_array_append_new(tallies, json_sprintf("%" PRId64, result->tally[i]));
    set(builder, builder->top, "tallies", tallies);
}

static int put(const char *bytes, size_t size, void *output)
{
    rf_put(output, bytes, size);
    return 0;
}

bool rf_write_json(const riffle_result *result, struct output *output)
{
    const struct packs *packs = &result->packs;
    struct builder builder = {
        .top = json_pack("{si ss ss sO so sI s[{so so}] sf}", "format_version", FORMAT_VERSION,
                         "game", result->game, "command", result->command, "settings",
                         result->settings, "seed", decimal(packs->seed), "packs",
                         (json_int_t)packs->count, "ranges", "first", decimal(packs->first),
                         "packs", decimal(packs->count), "confidence", result->confidence)};
    for (size_t row = 0; row < result->report.rows; row++)
        add_row(&builder, &result->report.row[row]);
    add_tallies(&builder, result);
    set(&builder, builder.top, "run",
        json_pack("{si ss sf sb ss}", "threads", result->run.threads, "kernel", result->run.kernel,
                  "seconds", round(result->run.seconds * 1e6) / 1e6, "partial", result->run.partial,
                  "version", riffle_version()));

    /* Fifteen digits print 0.95 as it was typed; the tallies hold everything exactly. */
    bool written =
        !builder.failed &&
        json_dump_callback(builder.top, put, output, JSON_INDENT(2) | JSON_REAL_PRECISION(15)) == 0;
    rf_put(output, "\n", 1);
    json_decref(builder.top);
    return written;
}
