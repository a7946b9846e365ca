/* Going through the plots of a report. */
#include "format/each_plot.h"

static bool use_column(struct rows rows, int cell, use_plot_fn *use, struct part *part)
{
    const bool by_seat = rows.first->table->key_cells == 2 &&
                         rows.first->cell->kind == RIFFLE_FIELD_COUNT &&
                         !rows.first->table->is_of_points;
    for (struct plot plot = {.cell = cell, by_seat}; rows.first < rows.end;
         rows.first = plot.rows.end) {
        plot.rows = by_seat ? rf_first_group(rows) : rows;
        part->plots++;
        if (!use(&plot, part))
            return false;
    }
    return true;
}

bool rf_use_plots(struct part part, use_plot_fn *use)
{
    const struct report *report = part.report;
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row))
        for (int cell = 0; cell < row->cells; cell++)
            if ((row->cell[cell].metric.caption || (row->table->is_chart && cell == 0)) &&
                !use_column(rf_shown_rows(report, row), cell, use, &part))
                return false;
    return true;
}
