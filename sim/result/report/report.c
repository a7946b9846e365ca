/* Filling a report's tables. */
#include "result/report/report.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void rf_add_to_title(struct report *report, const char *format, ...)
{
    size_t used = strlen(report->title);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->title + used, TITLE_SIZE - used, format, arguments);
    va_end(arguments);
}

void rf_add_to_finding(struct report *report, const char *format, ...)
{
    size_t used = strlen(report->finding);
    va_list arguments;
    if (used && used + 1 < FINDING_SIZE)
        report->finding[used++] = ' ';
    va_start(arguments, format);
    vsnprintf(report->finding + used, FINDING_SIZE - used, format, arguments);
    va_end(arguments);
}

void rf_add_row(struct report *report, const struct table_form *table)
{
    /* The array doubles whenever its length is a power of two. */
    if (!report->out_of_memory && (report->rows & (report->rows - 1)) == 0) {
        struct row *grown = reallocarray(report->row, 2 * report->rows + 1, sizeof *grown);
        report->out_of_memory = !grown;
        report->row = grown ? grown : report->row;
    }
    if (!report->out_of_memory)
        report->row[report->rows++] = (struct row){.table = table};
}

void rf_mark_minor(struct report *report, bool is_minor)
{
    if (!report->out_of_memory)
        report->row[report->rows - 1].is_minor = is_minor;
}

void rf_hide_cells(struct report *report)
{
    for (int i = 0; !report->out_of_memory && i < report->row[report->rows - 1].cells; i++) {
        struct metric *metric = &report->row[report->rows - 1].cell[i].metric;
        *metric = METRIC(metric->name);
    }
}

void rf_add_cell(struct report *report, struct cell cell)
{
    if (cell.text && !(cell.text = strdup(cell.text)))
        report->out_of_memory = true;
    if (report->out_of_memory) {
        free(cell.text);
        return;
    }
    struct row *row = &report->row[report->rows - 1];
    assert(row->cells < MAX_CELLS);
    row->cell[row->cells++] = cell;
}

void rf_add_count(struct report *report, struct metric metric, int64_t count)
{
    rf_add_cell(report, (struct cell){metric, RIFFLE_FIELD_COUNT, .count = count});
}

void rf_add_number(struct report *report, struct metric metric, double number)
{
    rf_add_cell(report,
                (struct cell){metric, RIFFLE_FIELD_NUMBER, .estimate = {number, NAN, NAN, NAN}});
}

void rf_add_estimate(struct report *report, struct metric metric, riffle_estimate estimate)
{
    rf_add_cell(report, (struct cell){metric, RIFFLE_FIELD_ESTIMATE, .estimate = estimate});
}

void rf_add_text(struct report *report, struct metric metric, const char *text)
{
    rf_add_cell(report, (struct cell){metric, RIFFLE_FIELD_TEXT, .text = (char *)text});
}

const struct row *rf_table_end(const struct report *report, const struct row *first)
{
    const struct row *end = first;
    while (end < report->row + report->rows && end->table == first->table)
        end++;
    return end;
}

struct rows rf_shown_rows(const struct report *report, const struct row *first)
{
    struct rows rows = {first, rf_table_end(report, first)};
    while (rows.first + 1 < rows.end && rows.first->is_minor)
        rows.first++;
    while (rows.first + 1 < rows.end && rows.end[-1].is_minor)
        rows.end--;
    return rows;
}

struct rows rf_first_group(struct rows rest)
{
    struct rows group = {rest.first, rest.first + 1};
    while (group.end < rest.end && group.end->cell->count == rest.first->cell->count)
        group.end++;
    return group;
}

void rf_clear_report(struct report *report)
{
    for (size_t row = 0; row < report->rows; row++)
        for (int cell = 0; cell < report->row[row].cells; cell++)
            free(report->row[row].cell[cell].text);
    free(report->row);
    *report = (struct report){0};
}
