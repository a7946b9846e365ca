/* Drawing on a terminal: bars, intervals, and charts. */
#pragma once

#include "result/report/report.h"
#include "text/output.h"

/* The values at the two ends of a plot, which always takes in zero. */
struct axis {
    double low, high;
    int width;
};

struct axis rf_axis_for(struct rows rows, int cell, int width);

/* A bar or an interval, as the cell's style says. */
void rf_draw_cell(const struct cell *cell, struct axis axis, struct output *output);

void rf_draw_chart(struct rows rows, bool in_colour, struct output *output);

/* The keys are a line's number and a bin's start; the last cell is the height. */
void rf_draw_sparklines(struct rows rows, struct output *output);
