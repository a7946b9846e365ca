/* Axes with round ticks. */
#pragma once

#include "result/report/figures.h"

struct scale {
    double step;
    int64_t first, last; /* the ticks at its ends, in steps */
    unsigned style;
};

/* It takes in every mean and interval of a column, and zero for bars and differences. */
struct scale rf_scale_for(struct rows rows, int cell);

/* From 0 to 1. Whatever is not a number falls at 0. */
double rf_along(struct scale scale, double value);

struct figure rf_tick_figure(struct scale scale, int64_t tick);

/* The wild mean of a rare count would flatten the rest of a curve. */
static inline bool is_left_out(const struct row *row)
{
    return row->table->is_curve && row->is_minor;
}
