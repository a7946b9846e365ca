/* Making results, looking into them, and choosing how they are written. */
#include "core/result.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

riffle_result *rf_new_result(const riffle_study *study, riffle_error *error)
{
    riffle_result *result = rf_allocate(sizeof *result, error);
    if (!result)
        return NULL;
    result->game = study->kind->game;
    result->command = study->kind->command;
    result->settings = json_incref(study->settings);
    result->tally_length = study->tally_length;
    result->tally = rf_allocate((size_t)study->tally_length * sizeof *result->tally, error);
    if (result->tally)
        return result;
    riffle_result_free(result);
    return NULL;
}

bool rf_report_tally(riffle_result *result, const riffle_study *study, riffle_error *error)
{
    struct sample sample = {
        .tally = result->tally, .packs = result->packs.count, .confidence = result->confidence};
    rf_clear_report(&result->report);
    study->kind->report(study, &sample, &result->report);
    return !result->report.out_of_memory || rf_out_of_memory(error);
}

void riffle_result_free(riffle_result *result)
{
    if (!result)
        return;
    rf_clear_report(&result->report);
    json_decref(result->settings);
    free(result->tally);
    free(result);
}

static const struct cell *find_cell(const riffle_result *result, const char *table, size_t index,
                                    const char *name, enum cell_kind kind)
{
    for (size_t i = 0; i < result->report.rows; i++) {
        const struct row *row = &result->report.row[i];
        const char *its_table = row->table->name;
        bool in_table = table && its_table ? strcmp(table, its_table) == 0 : table == its_table;
        if (!in_table || index-- > 0)
            continue;
        for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++)
            if (cell->kind == kind && strcmp(cell->metric.name, name) == 0)
                return cell;
        break;
    }
    return NULL;
}

bool riffle_result_estimate(const riffle_result *result, const char *table, size_t row,
                            const char *name, riffle_estimate *estimate)
{
    const struct cell *cell = find_cell(result, table, row, name, CELL_ESTIMATE);
    if (cell)
        *estimate = cell->estimate;
    return cell != NULL;
}

bool riffle_result_count(const riffle_result *result, const char *table, size_t row,
                         const char *name, int64_t *count)
{
    const struct cell *cell = find_cell(result, table, row, name, CELL_COUNT);
    if (cell)
        *count = cell->count;
    return cell != NULL;
}

uint64_t riffle_result_packs(const riffle_result *result)
{
    return result->packs.count;
}

static const char *const FORMAT_NAMES[] = {
    [RIFFLE_TEXT] = "text", [RIFFLE_JSON] = "json", [RIFFLE_CSV] = "csv"};
static write_result_fn *const FORMAT_WRITERS[] = {
    [RIFFLE_TEXT] = rf_write_text, [RIFFLE_JSON] = rf_write_json, [RIFFLE_CSV] = rf_write_csv};

bool riffle_format_named(const char *name, riffle_format *format, riffle_error *error)
{
    int chosen = rf_choose("the format", name, FORMAT_NAMES, COUNT_OF(FORMAT_NAMES), error);
    if (chosen >= 0)
        *format = (riffle_format)chosen;
    return chosen >= 0;
}

/* The caller's locale may write a comma for the decimal point. */
static bool write_in_c_locale(const riffle_result *result, riffle_format format,
                              struct output *output)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return false;
    locale_t callers = uselocale(plain);
    bool written = FORMAT_WRITERS[format](result, output);
    uselocale(callers);
    freelocale(plain);
    return written;
}

bool riffle_result_write(const riffle_result *result, riffle_format format, riffle_writer output,
                         riffle_error *error)
{
    if ((unsigned)format >= (unsigned)COUNT_OF(FORMAT_WRITERS))
        return rf_fail(error, RIFFLE_BAD_SETTING, "there is no format %d", (int)format);
    struct output buffered;
    if (!rf_open_output(&buffered, output, error))
        return false;
    bool written = write_in_c_locale(result, format, &buffered) ? rf_flush(&buffered, error)
                                                                : rf_out_of_memory(error);
    rf_close_output(&buffered);
    return written;
}
