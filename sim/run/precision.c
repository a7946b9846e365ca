/* Stopping at a precision. */
#include "run/precision.h"

#include "result/report/figures.h"

#include <math.h>
#include <stdio.h>

uint64_t rf_next_look(uint64_t packs)
{
    uint64_t look = 1000;
    while (look <= packs)
        look += look / 16;
    return look;
}

/* The reach of the widest headline interval, or NaN while one is missing. */
static double widest_headline(const riffle_result *result)
{
    const struct report *report = &result->report;
    double widest = NAN;
    for (size_t i = 0; i < result->points; i++) {
        const double its = widest_headline(result->point[i].result);
        if (isnan(its))
            return NAN;
        widest = fmax(widest, its);
    }
    for (const struct row *row = report->row; row < report->row + report->rows; row++) {
        for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++) {
            double reach = rf_reach(cell->estimate) / (cell->metric.style & A_HUNDRED ? 100 : 1);
            if (cell->metric.style & HEADLINE && isnan(reach))
                return NAN;
            widest = cell->metric.style & HEADLINE ? fmax(widest, reach) : widest;
        }
    }
    return report->lacks_headlines ? NAN : widest;
}

double rf_packs_needed(const riffle_result *result, double precision)
{
    const double widest = widest_headline(result), packs = (double)result->packs.count;
    if (packs < LEAST_PACKS_FOR_ERROR)
        return (double)rf_next_look(0);
    if (isnan(widest))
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
    if (result->packs.count >= LEAST_PACKS_FOR_ERROR && isnan(widest_headline(result))) {
        snprintf(result->note, NOTE_SIZE,
                 "the precision was not reached: there are too few %ss yet to estimate every "
                 "figure that it is for",
                 result->unit);
        return;
    }
    bool is_possible = needed <= (double)most;
    snprintf(
        result->note, NOTE_SIZE, "the precision was not reached: it would take %s %s %ss in all",
        is_possible ? "about" : "more than the limit of",
        rf_grouped(is_possible ? (uint64_t)(ceil(needed / unit) * unit) : most).text, result->unit);
}
