/* Going through the plots of a report. */
#pragma once

#include "format/svg/svg.h"

/* One result's share of a page. Its plots are numbered as they are put. */
struct part {
    const struct report *report;
    size_t number;
    int plots;
    struct output *output;
};

/* Returns false to stop. */
typedef bool use_plot_fn(const struct plot *plot, struct part *part);

/* Returns whether it got to the end. */
bool rf_use_plots(struct part part, use_plot_fn *use);
