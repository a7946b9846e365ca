/* Stopping at a precision. */
#include "core/precision.h"

#include "core/figures.h"

#include <math.h>
#include <stdio.h>

uint64_t rf_next_look(uint64_t packs)
{
    uint64_t look = 1000;
    while (look <= packs)
        look += look / 16;
    return look;
}

double rf_packs_needed(const riffle_result *result, double precision)
{
    const struct report *report = &result->report;
    double widest = NAN, packs = (double)result->packs.count;
    for (const struct row *row = report->row; row < report->row + report->rows; row++)
        for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++)
            if (cell->metric.style & HEADLINE)
                widest = fmax(widest, rf_reach(cell->estimate));
    if (packs < LEAST_PACKS_FOR_ERROR)
        return (double)rf_next_look(0);
    if (isnan(widest)) /* there is no headline yet */
        return 2 * packs;
    return widest <= precision
               ? packs
               : fmax(packs + 1, ceil(packs * ((widest / precision) * (widest / precision))));
}

void rf_note_shortfall(riffle_result *result, uint64_t most)
{
    double needed = result->run.packs_needed, unit = pow(10, fmax(floor(log10(needed + 1)) - 1, 0));
    if (needed <= (double)result->packs.count)
        return;
    bool is_possible = needed <= (double)most;
    snprintf(
        result->note, NOTE_SIZE, "the precision was not reached: it would take %s %s %ss in all",
        is_possible ? "about" : "more than the limit of",
        rf_grouped(is_possible ? (uint64_t)(ceil(needed / unit) * unit) : most).text, result->unit);
}
