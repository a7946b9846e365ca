/* Writes a result as aligned text that fits a terminal. */
#include "core/figures.h"
#include "core/result.h"
#include "text/line.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { PAGE_WIDTH = 80, GAP = 3 };

struct rows {
    const struct row *first, *end;
};

/* One metric down the rows of a table. */
struct column_layout {
    int cell, width, decimals;
};

static int width_of(const char *text)
{
    return (int)rf_count_characters((struct text){text, text + strlen(text)});
}

static void write_spaces(int count, struct output *output)
{
    for (; count > 0; count--)
        rf_put(output, " ", 1);
}

static const char *cell_text(const struct cell *cell, int decimals, struct figure *room)
{
    if (cell->kind == CELL_TEXT)
        return cell->text;
    *room = cell->kind == CELL_COUNT ? rf_grouped((uint64_t)cell->count)
                                     : rf_estimate_figure(cell->estimate, cell->metric, decimals);
    return room->text;
}

static struct column_layout lay_out(struct rows rows, int cell)
{
    struct metric metric = rows.first->cell[cell].metric;
    double widest = 0;
    for (const struct row *row = rows.first; row < rows.end; row++)
        widest = fmax(widest, rf_reach(row->cell[cell].estimate));

    struct column_layout column = {cell, width_of(metric.label), rf_decimals(widest, metric)};
    for (const struct row *row = rows.first; row < rows.end; row++) {
        struct figure room;
        int width = width_of(cell_text(&row->cell[cell], column.decimals, &room));
        column.width = width > column.width ? width : column.width;
    }
    return column;
}

/* Words stand to the left, and numbers to the right. */
static void write_line(const struct row *row, bool is_heading, const struct column_layout columns[],
                       int count, struct output *output)
{
    int owed = 0;
    for (const struct column_layout *column = columns; column < columns + count; column++) {
        const struct cell *cell = &row->cell[column->cell];
        struct figure room;
        const char *text =
            is_heading ? cell->metric.label : cell_text(cell, column->decimals, &room);
        int spare = column->width - width_of(text);
        write_spaces(owed + (cell->kind == CELL_TEXT ? 0 : spare), output);
        rf_put(output, text, strlen(text));
        owed = GAP + (cell->kind == CELL_TEXT ? spare : 0);
    }
    rf_put(output, "\n", 1);
}

static void write_grid(struct rows rows, const struct column_layout columns[], int count,
                       struct output *output)
{
    rf_put(output, "\n", 1);
    write_line(rows.first, true, columns, count, output);
    for (const struct row *row = rows.first; row < rows.end; row++)
        write_line(row, false, columns, count, output);
}

/* Columns that do not fit go into another grid, which repeats the keys. */
static void write_table(struct rows rows, struct output *output)
{
    struct column_layout columns[MAX_CELLS];
    int keys = rows.first->table->key_cells, count = 0;
    for (int cell = 0; cell < rows.first->cells; cell++) {
        struct metric metric = rows.first->cell[cell].metric;
        if (!metric.label)
            continue;
        struct column_layout next = lay_out(rows, cell);
        int width = next.width;
        for (int i = 0; i < count; i++)
            width += columns[i].width + GAP;
        if (count > keys && (width > PAGE_WIDTH || metric.style & NEW_BLOCK)) {
            write_grid(rows, columns, count, output);
            count = keys;
        }
        columns[count++] = next;
    }
    if (count > keys)
        write_grid(rows, columns, count, output);
}

static void write_heading(const riffle_result *result, struct output *output)
{
    const struct packs *packs = &result->packs;
    rf_print(output, "%s\n%s pack%s", result->report.title, rf_grouped(packs->count).text,
             packs->count == 1 ? "" : "s");
    if (packs->first)
        rf_print(output, " from number %" PRIu64, packs->first);
    rf_print(output, ", seed %" PRIu64 "\n", packs->seed);
    if (result->run.partial)
        rf_print(output, "This result is partial: the run was stopped early.\n");
}

bool rf_write_text(const riffle_result *result, struct output *output)
{
    const struct report *report = &result->report;
    write_heading(result, output);
    for (const struct row *row = report->row; row < report->row + report->rows;) {
        struct rows table = {row, rf_table_end(report, row)};
        write_table(table, output);
        row = table.end;
    }
    if (result->packs.count < LEAST_PACKS_FOR_ERROR)
        rf_print(output, "\nToo few packs for an error bar: that takes at least %d.\n",
                 LEAST_PACKS_FOR_ERROR);
    else
        rf_print(output, "\nEach ± spans a %.10g%% confidence interval.\n",
                 100 * result->confidence);
    return true;
}
