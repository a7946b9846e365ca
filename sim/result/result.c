/* Making results, looking into them, and choosing how they are written. */
#include "result/result.h"

#include <riffle/file.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

riffle_result *rf_new_result(const riffle_study *study, riffle_error *error)
{
    riffle_result *result = rf_allocate(sizeof *result, error);
    if (!result)
        return NULL;
    result->game = study->kind->game;
    result->command = study->kind->command;
    result->unit = study->kind->unit ? study->kind->unit : "pack";
    result->settings = json_incref(study->settings);
    result->tally_length = study->tally_length;
    result->format_version = study->first_format_length ? 2 : 1;
    result->tally = rf_allocate((size_t)study->tally_length * sizeof *result->tally, error);
    if (result->tally)
        return result;
    riffle_result_free(result);
    return NULL;
}

riffle_result *rf_new_exact_result(const char *game, const char *command, json_t *settings,
                                   const char *note, riffle_error *error)
{
    riffle_result *result =
        settings || rf_out_of_memory(error) ? rf_allocate(sizeof *result, error) : NULL;
    if (!result) {
        json_decref(settings);
        return NULL;
    }
    result->game = game;
    result->command = command;
    result->settings = settings;
    result->format_version = 1;
    snprintf(result->note, NOTE_SIZE, "%s", note);
    return result;
}

riffle_result *rf_finish_exact_result(riffle_result *result, riffle_error *error)
{
    if (!result->report.out_of_memory)
        return result;
    riffle_result_free(result);
    rf_out_of_memory(error);
    return NULL;
}

locale_t rf_use_c_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

void rf_restore_locale(locale_t callers)
{
    locale_t ours = uselocale(callers);
    if (ours != callers)
        freelocale(ours);
}

bool rf_report_tally(riffle_result *result, const riffle_study *study, riffle_error *error)
{
    struct sample sample = {
        .tally = result->tally, .packs = result->packs.count, .confidence = result->confidence};
    rf_clear_report(&result->report);
    locale_t callers = rf_use_c_locale();
    study->kind->report(study, &sample, &result->report);
    rf_restore_locale(callers);
    return !result->report.out_of_memory || rf_out_of_memory(error);
}

riffle_result *rf_result_under(const riffle_study *study, const riffle_result *original,
                               riffle_error *error)
{
    riffle_result *copy = rf_new_result(study, error);
    size_t size = original->range_count * sizeof *original->ranges;
    if (copy && (!size || (copy->ranges = rf_allocate(size, error)))) {
        for (; copy->range_count < original->range_count; copy->range_count++)
            copy->ranges[copy->range_count] = original->ranges[copy->range_count];
        memcpy(copy->tally, original->tally, (size_t)copy->tally_length * sizeof *copy->tally);
        copy->packs = original->packs;
        copy->confidence = original->confidence;
        copy->run = original->run;
        if (rf_report_tally(copy, study, error))
            return copy;
    }
    riffle_result_free(copy);
    return NULL;
}

void riffle_result_free(riffle_result *result)
{
    if (!result)
        return;
    rf_clear_report(&result->report);
    json_decref(result->settings);
    free(result->ranges);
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

bool riffle_result_number(const riffle_result *result, const char *table, size_t row,
                          const char *name, double *number)
{
    const struct cell *cell = find_cell(result, table, row, name, CELL_NUMBER);
    if (cell)
        *number = cell->estimate.mean;
    return cell != NULL;
}

const char *riffle_result_text(const riffle_result *result, const char *table, size_t row,
                               const char *name)
{
    const struct cell *cell = find_cell(result, table, row, name, CELL_TEXT);
    return cell ? cell->text : NULL;
}

const char *riffle_result_note(const riffle_result *result)
{
    return *result->note ? result->note : result->report.note;
}

uint64_t riffle_result_packs(const riffle_result *result)
{
    return result->packs.count;
}

bool riffle_result_is_partial(const riffle_result *result)
{
    return result->run.partial;
}

static const char *const FORMAT_NAMES[] = {[RIFFLE_TEXT] = "text",
                                           [RIFFLE_JSON] = "json",
                                           [RIFFLE_CSV] = "csv",
                                           [RIFFLE_HTML] = "html",
                                           [RIFFLE_SVG] = "svg"};
static write_result_fn *const FORMAT_WRITERS[] = {
    [RIFFLE_TEXT] = rf_write_text, [RIFFLE_JSON] = rf_write_json,
    [RIFFLE_CSV] = rf_write_csv,   [RIFFLE_HTML] = rf_write_html,
    [RIFFLE_SVG] = rf_write_svg,   [RIFFLE_COLOUR_TEXT] = rf_write_colour_text};

bool riffle_format_named(const char *name, riffle_format *format, riffle_error *error)
{
    int chosen = rf_choose("the format", name, FORMAT_NAMES, COUNT_OF(FORMAT_NAMES), error);
    if (chosen >= 0)
        *format = (riffle_format)chosen;
    return chosen >= 0;
}

bool riffle_result_write(const riffle_result *result, riffle_format format, riffle_writer output,
                         riffle_error *error)
{
    if ((unsigned)format >= (unsigned)COUNT_OF(FORMAT_WRITERS))
        return rf_fail(error, RIFFLE_BAD_SETTING, "there is no format %d", (int)format);
    struct output buffered;
    if (!rf_open_output(&buffered, output, error))
        return false;
    locale_t callers = rf_use_c_locale();
    bool written = FORMAT_WRITERS[format](result, &buffered) ? rf_flush(&buffered, error)
                                                             : rf_out_of_memory(error);
    rf_restore_locale(callers);
    rf_close_output(&buffered);
    return written;
}

bool riffle_result_save(const riffle_result *result, riffle_format format, const char *path,
                        riffle_error *error)
{
    riffle_file *file = riffle_file_new(path, error);
    return riffle_file_close(
        file, file && riffle_result_write(result, format, riffle_file_writer(file), error), error);
}
