/* Drawing on a terminal: bars, intervals, and charts. */
#include "format/text/plots.h"

#include "format/chart_bands.h"

#include <math.h>

#include <string.h>

struct axis rf_axis_for(struct rows rows, int cell, int width)
{
    struct axis axis = {0, 0, width};
    for (const struct row *row = rows.first; row < rows.end; row++) {
        riffle_estimate its = row->cell[cell].estimate;
        bool is_bar = row->cell[cell].metric.style & AS_BAR;
        axis.low = fmin(axis.low, is_bar ? its.mean : fmin(its.low, its.mean));
        axis.high = fmax(axis.high, is_bar ? its.mean : fmax(its.high, its.mean));
    }
    return axis;
}

/* Whatever is not a number falls at the left end. */
static int column_of(double value, struct axis axis)
{
    return (int)round(fmax((value - axis.low) / (axis.high - axis.low), 0) * (axis.width - 1));
}

void rf_draw_cell(const struct cell *cell, struct axis axis, struct output *output)
{
    riffle_estimate its = cell->estimate;
    int mean = column_of(its.mean, axis), zero = column_of(0, axis);
    if (cell->metric.style & AS_BAR) {
        for (int column = 0; column < mean; column++)
            rf_print(output, column ? "█" : "  █");
        return;
    }
    int low = isnan(its.low) ? mean : column_of(its.low, axis);
    int high = isnan(its.high) ? mean : column_of(its.high, axis);
    rf_print(output, "  ");
    for (int column = 0; column <= high || column <= zero; column++) {
        const char *mark = column == zero ? "│" : " ";
        if (column >= low && column <= high)
            mark = column == mean ? "●" : column == low ? "├" : column == high ? "┤" : "─";
        rf_print(output, "%s", mark);
    }
}

void rf_draw_sparklines(struct rows rows, struct output *output)
{
    static const char *const HEIGHTS[] = {"  ", "__", "▁▁", "▂▂", "▃▃",
                                          "▄▄", "▅▅", "▆▆", "▇▇", "██"};
    enum { LABEL_EVERY = 4 };
    int last = rows.first->cells - 1, bins = (int)(rf_first_group(rows).end - rows.first);
    struct axis axis = rf_axis_for(rows, last, COUNT_OF(HEIGHTS) - 1);

    for (const struct row *line = rows.first; line < rows.end; line += bins) {
        int drawn = bins;
        while (drawn > 0 && !(line[drawn - 1].cell[last].estimate.mean > 0))
            drawn--;
        rf_print(output, "%s %d  ", line->cell->metric.label, (int)line->cell->count);
        for (int bin = 0; bin < drawn; bin++) {
            double share = line[bin].cell[last].estimate.mean;
            rf_print(output, "%s", HEIGHTS[share > 0 ? 1 + column_of(share, axis) : 0]);
        }
        rf_print(output, "\n");
    }
    rf_print(output, "%*s", (int)strlen(rows.first->cell->metric.label) + 6, "");
    for (int bin = 1; bin < bins; bin += LABEL_EVERY)
        rf_print(output, "%-*d", bin + LABEL_EVERY < bins ? 2 * LABEL_EVERY : 0,
                 (int)rows.first[bin].cell[1].count);
    rf_print(output, "\n");
}

static const char *const COLOURS[PLAY_KINDS] = {"\033[30;47m", "\033[30;43m", "\033[30;46m",
                                                "\033[30;42m", "\033[30;45m", ""};

void rf_draw_chart(struct rows rows, bool in_colour, struct output *output)
{
    const int width = rf_room_for_hands(rows);
    rf_print(output, "%-*s", width, "up card");
    for (int cell = 1; cell < rows.first->cells; cell++)
        rf_print(output, cell + 1 < rows.first->cells ? " %-3s" : " %s\n",
                 rows.first->cell[cell].metric.label);
    struct chart_band band;
    for (struct rows rest = rows; rf_next_band(&rest, &band);) {
        rf_print(output, "%-*s", width, band.hands);
        for (int cell = 1; cell < band.row->cells; cell++) {
            const char *play = band.row->cell[cell].text;
            rf_print(output, "%s %-*s%s", in_colour ? COLOURS[rf_play_kind(play)] : "",
                     in_colour || cell + 1 < band.row->cells ? 3 : 0, play,
                     in_colour ? "\033[0m" : "");
        }
        rf_print(output, "\n");
    }
    rf_print(output, "%s\n", rf_chart_legend(rows));
}
