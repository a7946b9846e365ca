/* Numbers as people read them. */
#include "result/report/figures.h"

#include "text/printable.h"
#include "text/unicode.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

struct figure rf_grouped(uint64_t count)
{
    char digits[24];
    struct figure figure = {""};
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count), used = 0;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            figure.text[used++] = ',';
        figure.text[used++] = digits[i];
    }
    return figure;
}

struct figure rf_signed_count(int64_t count)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%s%.32s", count < 0 ? "-" : "",
             rf_grouped(count < 0 ? -(uint64_t)count : (uint64_t)count).text);
    return figure;
}

double rf_reach(riffle_estimate estimate)
{
    return fmax(estimate.high - estimate.mean, estimate.mean - estimate.low);
}

static double scale_of(struct metric metric)
{
    return metric.style & PERCENT ? 100 : 1;
}

/* The reach gets two digits when it starts with 1 or 2, and otherwise one. */
int rf_decimals(double reach, struct metric metric)
{
    enum { MOST_DECIMALS = 9 };
    if (!(reach > 0))
        return metric.style & PERCENT ? 1 : 2;
    int decimals = 0;
    reach *= scale_of(metric);
    while (reach < 3 && decimals < MOST_DECIMALS) {
        reach *= 10;
        decimals++;
    }
    return decimals;
}

int rf_exact_decimals(struct metric metric)
{
    return metric.style & WHOLE ? 0 : metric.style & COARSE ? 1 : metric.style & FINER ? 3 : 6;
}

/* Three digits, or more before the point. */
static struct figure rough_figure(double value, struct metric metric)
{
    struct figure figure = {"infinite"};
    value *= scale_of(metric);
    if (fabs(value) >= 999.5 && fabs(value) < 1e15)
        return rf_signed_count((int64_t)round(value));
    if (isfinite(value))
        snprintf(figure.text, sizeof figure.text,
                 fabs(value) >= 100 && fabs(value) < 1000 ? "%.0f%s" : "%.3g%s", value,
                 metric.style & PERCENT ? "%" : "");
    return figure;
}

static struct figure range_figure(riffle_estimate estimate, struct metric metric)
{
    struct figure figure;
    if (isnan(estimate.low) || estimate.low == estimate.high)
        return rough_figure(estimate.mean, metric);
    snprintf(figure.text, sizeof figure.text, "%.24s (%.24s to %.24s)",
             rough_figure(estimate.mean, metric).text, rough_figure(estimate.low, metric).text,
             rough_figure(estimate.high, metric).text);
    return figure;
}

static struct figure abridged_figure(riffle_estimate estimate)
{
    static const char *const UNITS[] = {"", "k", "M", "G"};
    int unit = 0;
    for (; estimate.mean >= 1000 && unit + 1 < COUNT_OF(UNITS); unit++)
        estimate = rf_times(estimate, 0.001);
    const int decimals = rf_decimals(rf_reach(estimate), METRIC(NULL));
    const double step = pow(10, decimals);
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%.*f%s ± %.*f%s", decimals, estimate.mean,
             UNITS[unit], decimals, ceil(rf_reach(estimate) * step) / step, UNITS[unit]);
    return figure;
}

struct figure rf_estimate_figure(riffle_estimate estimate, struct metric metric, int decimals)
{
    struct figure figure = {"-"};
    if (isnan(estimate.mean))
        return figure;
    if (metric.style & AS_RANGE)
        return range_figure(estimate, metric);
    if (metric.style & ABRIDGED)
        return abridged_figure(estimate);
    double step = pow(10, decimals), scale = scale_of(metric) * step;
    double mean = round(estimate.mean * scale) / step + 0.0; /* adding zero clears a minus zero */
    int used = snprintf(figure.text, sizeof figure.text, "%.*f%s", decimals, mean,
                        metric.style & PERCENT ? "%" : "");
    /* Rounded up, so that it never claims more than is known. */
    if (rf_reach(estimate) > 0)
        snprintf(figure.text + used, sizeof figure.text - (size_t)used, " ± %.*f", decimals,
                 ceil(rf_reach(estimate) * scale) / step);
    return figure;
}

int rf_column_decimals(struct rows rows, int cell)
{
    double widest = 0;
    for (const struct row *row = rows.first; row < rows.end; row++)
        widest = fmax(widest, rf_reach(row->cell[cell].estimate));
    return rows.first->table->is_uneven ? -1 : rf_decimals(widest, rows.first->cell[cell].metric);
}

int rf_width_of(const char *text)
{
    return rf_visible_width((struct text){text, text + strlen(text)});
}

/* A long name keeps its end, where paths differ. */
static struct figure shortened(const char *name, int widest)
{
    struct figure figure;
    enum { ROOM = sizeof figure.text - sizeof "…", MOST_READ = 2 * ROOM };
    char visible[ESCAPE_SIZE * MOST_READ + 1];
    name += strlen(name) > MOST_READ ? strlen(name) - MOST_READ : 0;
    rf_visible(name, strlen(name), visible);

    struct text rest = {visible, visible + strlen(visible)};
    const bool is_long = rf_visible_width(rest) > widest || text_size(rest) > ROOM;
    while (is_long && (text_size(rest) > ROOM || rf_visible_width(rest) >= widest))
        rf_next_grapheme(&rest);
    snprintf(figure.text, sizeof figure.text, "%s%.*s", is_long ? "…" : "", ROOM, rest.start);
    return figure;
}

struct figure rf_cell_figure(const struct cell *cell, int decimals)
{
    enum { LONGEST_NAME = 19, LONGEST_TEXT = 48 };
    if (cell->kind == RIFFLE_FIELD_TEXT)
        return shortened(cell->text, cell->metric.style & IS_LONG ? LONGEST_TEXT : LONGEST_NAME);
    if (cell->kind == RIFFLE_FIELD_COUNT)
        return rf_signed_count(cell->count);
    if (cell->metric.style & AS_GIVEN) {
        struct figure figure;
        snprintf(figure.text, sizeof figure.text, "%.15g", cell->estimate.mean);
        return figure;
    }
    if (cell->kind == RIFFLE_FIELD_NUMBER || cell->metric.style & IS_EXACT)
        decimals = rf_exact_decimals(cell->metric);
    else if (decimals < 0)
        decimals = rf_decimals(rf_reach(cell->estimate), cell->metric);
    return rf_estimate_figure(cell->estimate, cell->metric, decimals);
}

struct figure rf_lone_figure(riffle_estimate estimate, unsigned style)
{
    return rf_cell_figure(
        &(struct cell){{.style = style}, RIFFLE_FIELD_ESTIMATE, .estimate = estimate}, -1);
}
