/* Putting a table of seats into a sentence. */
#include "result/report/findings.h"

#include "result/report/figures.h"

#include <stdio.h>
#include <string.h>

void rf_find_range_of_seats(struct report *report, const char *metric, const char *verb,
                            const char *unit)
{
    if (report->out_of_memory)
        return;
    const struct rows seats = rf_shown_rows(report, report->row);
    const struct row *least = seats.first, *most = seats.first;
    int cell = 0;
    while (strcmp(seats.first->cell[cell].metric.name, metric) != 0)
        cell++;
    for (const struct row *row = seats.first; row < seats.end; row++) {
        least = row->cell[cell].estimate.mean <= least->cell[cell].estimate.mean ? row : least;
        most = row->cell[cell].estimate.mean > most->cell[cell].estimate.mean ? row : most;
    }
    const int decimals = rf_column_decimals(seats, cell);
    struct figure low = rf_cell_figure(&least->cell[cell], decimals),
                  high = rf_cell_figure(&most->cell[cell], decimals);
    if (least == most)
        snprintf(report->finding, FINDING_SIZE, "%s %s %s%s.", most->cell[1].text, verb, high.text,
                 unit);
    else
        snprintf(report->finding, FINDING_SIZE,
                 "A seat %s from %s (seat %d, %s) to %s (seat %d, %s)%s.", verb, low.text,
                 (int)least->cell->count, least->cell[1].text, high.text, (int)most->cell->count,
                 most->cell[1].text, unit);
}
