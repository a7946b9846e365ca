/* The plot of points whose setting is a number: a line with its band, for each value of another. */
#pragma once

#include "format/svg/svg_parts.h"

bool rf_is_plot_of_lines(const struct plot *plot);

/* In pixels. */
int rf_height_of_lines(const struct plot *plot);

void rf_draw_lines(const struct plot *plot, struct output *output);
