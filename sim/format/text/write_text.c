/* Writes a result as aligned text that fits a terminal. */
#include "format/text/plots.h"
#include "format/text/remarks.h"
#include "format/writers.h"
#include "result/report/figures.h"
#include "text/wrap.h"

#include <math.h>
#include <string.h>

enum { PAGE_WIDTH = 80, SCREEN_LINES = 24, GAP = 3, PLOT_WIDTH = 40 };

/* One metric down the rows of a table. */
struct column_layout {
    int cell, width;
    int decimals; /* or -1 if each row has its own */
};

struct grid {
    struct rows rows;
    struct column_layout column[MAX_CELLS];
    int columns;
};

static struct column_layout lay_out(struct rows rows, int cell)
{
    struct column_layout column = {cell, rf_width_of(rows.first->cell[cell].metric.label),
                                   rf_column_decimals(rows, cell)};
    for (const struct row *row = rows.first; row < rows.end; row++) {
        int width = rf_width_of(rf_cell_figure(&row->cell[cell], column.decimals).text);
        column.width = width > column.width ? width : column.width;
    }
    return column;
}

static int grid_width(const struct grid *grid)
{
    int width = 0;
    for (int i = 0; i < grid->columns; i++)
        width += grid->column[i].width + GAP;
    return width;
}

/* Words stand to the left, and numbers to the right. */
static void write_line(const struct grid *grid, const struct row *row, bool is_heading,
                       struct output *output)
{
    int owed = 0;
    for (const struct column_layout *column = grid->column; column < grid->column + grid->columns;
         column++) {
        const struct cell *cell = &row->cell[column->cell];
        struct figure figure = rf_cell_figure(cell, column->decimals);
        const char *text = is_heading ? cell->metric.label : figure.text;
        int spare = column->width - rf_width_of(text);
        rf_print(output, "%*s%s", owed + (cell->kind == RIFFLE_FIELD_TEXT ? 0 : spare), "", text);
        owed = GAP + (cell->kind == RIFFLE_FIELD_TEXT ? spare : 0);
    }
}

/* The last column may be drawn beside its numbers. */
static void write_grid(const struct grid *grid, struct output *output)
{
    int last = grid->column[grid->columns - 1].cell, room = PAGE_WIDTH - grid_width(grid);
    struct axis axis = rf_axis_for(grid->rows, last, room < PLOT_WIDTH ? room : PLOT_WIDTH);
    write_line(grid, grid->rows.first, true, output);
    for (const struct row *row = grid->rows.first; row < grid->rows.end; row++) {
        rf_put(output, "\n", 1);
        write_line(grid, row, false, output);
        if (row->cell[last].metric.style & (AS_BAR | AS_INTERVAL))
            rf_draw_cell(&row->cell[last], axis, output);
    }
    rf_put(output, "\n", 1);
}

/* Columns that do not fit go into another grid, which repeats the keys. */
static void write_table(struct rows rows, struct output *output)
{
    struct grid grid = {.rows = rows};
    int keys = rows.first->table->key_cells;
    for (int cell = 0; cell < rows.first->cells; cell++) {
        struct metric metric = rows.first->cell[cell].metric;
        if (!metric.label)
            continue;
        struct column_layout next = lay_out(rows, cell);
        int plot = metric.style & (AS_BAR | AS_INTERVAL) ? PLOT_WIDTH / 2 : 0;
        if (grid.columns > keys &&
            (grid_width(&grid) + next.width + plot > PAGE_WIDTH || metric.style & NEW_BLOCK)) {
            write_grid(&grid, output);
            rf_put(output, "\n", 1);
            grid.columns = keys;
        }
        grid.column[grid.columns++] = next;
    }
    write_grid(&grid, output);
}

static void write_list(const struct row *row, struct output *output)
{
    enum { LABEL_WIDTH = 36 };
    for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++)
        if (cell->metric.label)
            rf_print(output, "%-*s%s\n", LABEL_WIDTH, cell->metric.label,
                     rf_cell_figure(cell, -1).text);
}

static void write_tables(const riffle_result *result, bool in_colour, struct output *output)
{
    const struct report *report = &result->report;
    const struct row *end =
        report->row + (report->rows_in_text ? report->rows_in_text : report->rows);
    for (const struct row *row = report->row; row < end; row = rf_table_end(report, row)) {
        if (row->table->is_for_pages)
            continue;
        struct rows table = rf_shown_rows(report, row);
        const char *title = row->table->title;
        rf_print(output, "\n%s%s", title ? title : "", title ? "\n" : "");
        if (row->table->is_chart)
            rf_draw_chart(table, in_colour, output);
        else if (row->table->is_sparkline)
            rf_draw_sparklines(table, output);
        else if (row->table->is_list)
            write_list(row, output);
        else
            write_table(table, output);
    }
    if (!is_exact(result)) {
        rf_put(output, "\n", 1);
        rf_tell_confidence(result, output);
    }
    if (report->rows_in_text)
        rf_print(output, "JSON, CSV and a page have more tables.\n");
}

struct line_counter {
    struct output *output;
    int lines;
};

static bool count_lines(void *context, const char *bytes, size_t size)
{
    struct line_counter *counter = context;
    for (size_t i = 0; i < size; i++)
        counter->lines += bytes[i] == '\n';
    rf_put(counter->output, bytes, size);
    return true;
}

/* Returns false if memory runs out. */
static bool write_report(const riffle_result *result, bool in_colour, struct output *output)
{
    const struct report *report = &result->report;
    const struct margins page = {.width = PAGE_WIDTH};
    struct line_counter counter = {output, 0};
    struct output counted;
    if (!rf_open_output(&counted, (riffle_writer){count_lines, &counter}, NULL))
        return false;
    rf_put_wrapped(output, report->title, page);
    if (!is_exact(result))
        rf_tell_packs(result, output);
    if (*report->finding) {
        rf_put(output, "\n", 1);
        rf_put_wrapped(&counted, report->finding, page);
    }
    write_tables(result, in_colour, &counted);
    rf_finish_output(&counted, NULL);
    /* The tables have scrolled the finding off a terminal. */
    if (*report->finding && counter.lines > SCREEN_LINES) {
        rf_print(output, "\nIn short:\n");
        rf_put_wrapped(output, report->finding, page);
    }
    return true;
}

bool rf_write_text(const riffle_result *result, struct output *output)
{
    return write_report(result, false, output);
}

bool rf_write_colour_text(const riffle_result *result, struct output *output)
{
    return write_report(result, true, output);
}
