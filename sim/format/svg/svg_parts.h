/* What every plot is drawn from. */
#pragma once

#include "format/scale.h"
#include "text/output.h"

#define INK "#0072b2"
#define RULE "#d9d9d9"
#define ZERO "#595959"

/* In pixels. */
enum { AXIS_ROOM = 26, BASELINE = 15, TOP = 26 };

struct plot {
    struct rows rows;
    int cell;             /* 0 for a chart */
    bool is_one_seat;     /* of a table that goes by a seat or team, and another key */
    const char *strategy; /* whose chart it is, or NULL */
};

/* Across in percent, and down in pixels. */
struct xy {
    double x, y;
};

void rf_draw_label(struct output *output, struct xy at, const char *anchor, const char *text);
void rf_draw_line(struct output *output, struct xy from, struct xy to, const char *colour,
                  int width);
void rf_draw_box(struct output *output, struct xy corner, struct xy size, const char *colour);
void rf_draw_dot(struct output *output, struct xy at, const char *colour);

/* A labelled rule at each tick, from the origin up to TOP. */
void rf_draw_levels(struct scale scale, struct xy origin, double width, struct output *output);

/* A point is a group that lasts until it is ended, and any of its area can be pointed at. Its title
 * is a tooltip, and is what a screen reader says. */
void rf_start_point(const struct plot *plot, const struct row *row, struct xy corner,
                    struct xy size, struct output *output);
void rf_end_point(struct output *output);

/* Over the plot, and hidden until the point is pointed at. It names only the key that runs across,
 * and stays within the plot's ends. */
void rf_put_readout(const struct plot *plot, const struct row *row, int key, double x,
                    struct output *output);
