/* Plots as SVG. Across, everything is placed in percent, so a plot fits any width and its text
 * keeps its size. */
#pragma once

#include "format/svg/svg_parts.h"

void rf_put_caption(const struct plot *plot, struct output *output);

/* In pixels. */
int rf_plot_height(const struct plot *plot);

void rf_draw_plot(const struct plot *plot, struct output *output);

/* The plot with its caption, for a page. */
void rf_put_figure(const struct plot *plot, struct output *output);

#define SVG_LETTERING "font-family=\"system-ui,sans-serif\" font-size=\"13\" fill=\"#1a1a1a\""

/* The style that shows a point's value under the pointer, or at a touch. */
#define SVG_POINTING                                                                               \
    ".point{outline:none}\n"                                                                       \
    ".point:hover>.area,.point:focus>.area{fill-opacity:.12}\n"                                    \
    ".point:hover>.value,svg:not(:hover)>.point:focus>.value{display:inline}\n"
