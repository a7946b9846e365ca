/* Listing a result's tables and fields, and finding a value by its names. */
#include "result/study/result.h"

#include <string.h>

bool riffle_result_table(const riffle_result *result, size_t index, const char **name, size_t *rows)
{
    const struct report *report = &result->report;
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row)) {
        if (index-- == 0) {
            *name = row->table->name;
            *rows = (size_t)(rf_table_end(report, row) - row);
            return true;
        }
    }
    return false;
}

static const struct row *find_row(const riffle_result *result, const char *table, size_t index)
{
    for (size_t i = 0; i < result->report.rows; i++) {
        const char *its = result->report.row[i].table->name;
        if ((table && its ? strcmp(table, its) == 0 : table == its) && index-- == 0)
            return &result->report.row[i];
    }
    return NULL;
}

bool riffle_result_field(const riffle_result *result, const char *table, size_t index,
                         const char **name, riffle_field_kind *kind, bool *is_key)
{
    const struct row *row = find_row(result, table, 0);
    if (!row || index >= (size_t)row->cells)
        return false;
    *name = row->cell[index].metric.name;
    *kind = row->cell[index].kind;
    *is_key = index < (size_t)row->table->key_cells;
    return true;
}

static const struct cell *find_cell(const riffle_result *result, const char *table, size_t index,
                                    const char *name, riffle_field_kind kind)
{
    const struct row *row = find_row(result, table, index);
    for (int i = 0; row && i < row->cells; i++)
        if (row->cell[i].kind == kind && strcmp(row->cell[i].metric.name, name) == 0)
            return &row->cell[i];
    return NULL;
}

bool riffle_result_estimate(const riffle_result *result, const char *table, size_t row,
                            const char *name, riffle_estimate *estimate)
{
    const struct cell *cell = find_cell(result, table, row, name, RIFFLE_FIELD_ESTIMATE);
    if (cell)
        *estimate = cell->estimate;
    return cell != NULL;
}

bool riffle_result_count(const riffle_result *result, const char *table, size_t row,
                         const char *name, int64_t *count)
{
    const struct cell *cell = find_cell(result, table, row, name, RIFFLE_FIELD_COUNT);
    if (cell)
        *count = cell->count;
    return cell != NULL;
}

bool riffle_result_number(const riffle_result *result, const char *table, size_t row,
                          const char *name, double *number)
{
    const struct cell *cell = find_cell(result, table, row, name, RIFFLE_FIELD_NUMBER);
    if (cell)
        *number = cell->estimate.mean;
    return cell != NULL;
}

const char *riffle_result_text(const riffle_result *result, const char *table, size_t row,
                               const char *name)
{
    const struct cell *cell = find_cell(result, table, row, name, RIFFLE_FIELD_TEXT);
    return cell ? cell->text : NULL;
}
