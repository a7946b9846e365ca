/* The plot of points whose setting is a number: a line with its band, for each value of another. */
#include "format/svg/svg_lines.h"

#include "format/scale.h"
#include "settings/vary.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOOT = 290, LEGEND_TOP = FOOT + 2 * AXIS_ROOM, LEGEND_ROW = 20 };
enum { LEFT = 15, WIDTH = 80, MARGIN = 3, NO_KEY = -1 };

/* Their numbers share no factor, so the first 35 lines all differ. */
static const char *const COLOURS[] = {INK,       "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#1a1a1a"};
static const char *const DASHES[] = {"none", "7 4", "2 3", "10 3 2 3", "14 4"};

/* Which key runs across, and which has a line for each of its values. */
struct keys {
    int across, by;
};

struct mark {
    double at; /* the value across */
    int line;
    const struct row *row;
};

struct lines {
    struct keys keys;
    struct scale scale;
    double least, most, nearest; /* across; the last is the least gap between two values */
    int count, marks;
    struct mark mark[MAX_POINTS];
};

static bool is_number(struct rows rows, int key)
{
    for (const struct row *row = rows.first; row < rows.end; row++)
        if (row->cell[key].text)
            return false;
    return true;
}

/* The first row that has the same value of this key. */
static const struct row *first_like(struct rows rows, const struct row *row, int key)
{
    const struct cell *its = &row->cell[key];
    for (;; rows.first++) {
        const struct cell *other = &rows.first->cell[key];
        if (its->text && other->text
                ? strcmp(its->text, other->text) == 0
                : its->text == other->text && its->estimate.mean == other->estimate.mean)
            return rows.first;
    }
}

static int count_values(struct rows rows, int key)
{
    int values = 0;
    for (const struct row *row = rows.first; row < rows.end; row++)
        values += first_like(rows, row, key) == row;
    return values;
}

/* Numbers that only go along with the first, as a cut does with the decks, make no lines. */
static struct keys keys_of(struct rows rows)
{
    const int keys = rows.first->table->key_cells;
    bool is_one_line = count_values(rows, 0) == rows.end - rows.first;
    for (int key = 0; key < keys; key++)
        is_one_line &= is_number(rows, key);
    if (is_one_line)
        return (struct keys){0, NO_KEY};
    for (int key = 0; keys == 2 && key < keys; key++)
        if (is_number(rows, key) && count_values(rows, key) > 1)
            return (struct keys){key, 1 - key};
    return (struct keys){NO_KEY, NO_KEY};
}

bool rf_is_plot_of_lines(const struct plot *plot)
{
    const struct table_form *table = plot->rows.first->table;
    return (table->is_of_points || table->is_line) && plot->rows.end - plot->rows.first > 1 &&
           keys_of(plot->rows).across != NO_KEY;
}

int rf_height_of_lines(const struct plot *plot)
{
    const int by = keys_of(plot->rows).by, lines = by == NO_KEY ? 0 : count_values(plot->rows, by);
    return LEGEND_TOP + lines * LEGEND_ROW;
}

static int from_left_to_right(const void *a, const void *b)
{
    const struct mark *first = a, *second = b;
    return first->at != second->at ? (first->at > second->at) - (first->at < second->at)
                                   : (int)(first->row - second->row);
}

static void lay_out(const struct plot *plot, struct lines *lines)
{
    const struct rows rows = plot->rows;
    const struct keys keys = lines->keys = keys_of(rows);
    lines->scale = rf_scale_for(rows, plot->cell);
    lines->count = lines->marks = 0;
    for (const struct row *row = rows.first; row < rows.end; row++) {
        const struct row *like = keys.by == NO_KEY ? rows.first : first_like(rows, row, keys.by);
        lines->mark[lines->marks++] =
            (struct mark){row->cell[keys.across].estimate.mean,
                          like == row ? lines->count++ : lines->mark[like - rows.first].line, row};
    }
    qsort(lines->mark, (size_t)lines->marks, sizeof *lines->mark, from_left_to_right);
    lines->least = lines->mark->at;
    lines->most = lines->mark[lines->marks - 1].at;
    lines->nearest = lines->most - lines->least;
    for (const struct mark *mark = lines->mark + 1; mark < lines->mark + lines->marks; mark++)
        if (mark->at > mark[-1].at)
            lines->nearest = fmin(lines->nearest, mark->at - mark[-1].at);
}

static double width_of(const struct lines *lines, double gap)
{
    return (WIDTH - 2 * MARGIN) * gap / (lines->most - lines->least);
}

static struct xy xy_of(const struct lines *lines, const struct mark *mark, double value)
{
    return (struct xy){LEFT + MARGIN + width_of(lines, mark->at - lines->least),
                       FOOT - (FOOT - TOP) * rf_along(lines->scale, value)};
}

static void draw_axes(const struct lines *lines, struct output *output)
{
    enum { LEAST_GAP = 9 };
    const int key = lines->keys.across;
    rf_draw_levels(lines->scale, (struct xy){LEFT, FOOT}, WIDTH, output);
    double labelled = -LEAST_GAP;
    for (const struct mark *mark = lines->mark; mark < lines->mark + lines->marks; mark++) {
        const double x = xy_of(lines, mark, 0).x;
        if (x - labelled >= LEAST_GAP)
            rf_draw_label(output, (struct xy){labelled = x, FOOT + AXIS_ROOM - 8}, "middle",
                          rf_cell_figure(&mark->row->cell[key], -1).text);
    }
    rf_draw_label(output, (struct xy){LEFT + WIDTH / 2.0, LEGEND_TOP - 14}, "middle",
                  lines->mark->row->cell[key].metric.label);
}

static void put_stroke(int line, struct output *output)
{
    rf_print(output, " stroke=\"%s\" stroke-dasharray=\"%s\" stroke-width=\"2\"",
             COLOURS[line % COUNT_OF(COLOURS)], DASHES[line % COUNT_OF(DASHES)]);
}

enum edge { MEANS, LOWS, HIGHS_BACKWARDS };

static void put_corners(const struct lines *lines, int cell, int line, enum edge edge,
                        struct output *output)
{
    for (int i = 0; i < lines->marks; i++) {
        const struct mark *mark = &lines->mark[edge == HIGHS_BACKWARDS ? lines->marks - 1 - i : i];
        const riffle_estimate its = mark->row->cell[cell].estimate;
        const double value = edge == MEANS ? its.mean : edge == LOWS ? its.low : its.high;
        const struct xy at = xy_of(lines, mark, value);
        if (mark->line == line && !isnan(value))
            rf_print(output, "%.2f,%.1f ", at.x, at.y);
    }
}

/* A polygon cannot be placed in percent, so these are in a picture that is stretched across. */
static void draw_curves(const struct lines *lines, int cell, struct output *output)
{
    rf_print(output,
             "<svg width=\"100%%\" height=\"%d\" viewBox=\"0 0 100 %d\" "
             "preserveAspectRatio=\"none\">\n",
             LEGEND_TOP, LEGEND_TOP);
    for (int line = 0; line < lines->count; line++) {
        rf_print(output, "<polygon fill=\"%s\" fill-opacity=\".18\" points=\"",
                 COLOURS[line % COUNT_OF(COLOURS)]);
        put_corners(lines, cell, line, LOWS, output);
        put_corners(lines, cell, line, HIGHS_BACKWARDS, output);
        rf_print(output, "\"/>\n<polyline fill=\"none\" vector-effect=\"non-scaling-stroke\"");
        put_stroke(line, output);
        rf_print(output, " points=\"");
        put_corners(lines, cell, line, MEANS, output);
        rf_print(output, "\"/>\n");
    }
    rf_print(output, "</svg>\n");
}

static void draw_marks(const struct lines *lines, const struct plot *plot, struct output *output)
{
    enum { WIDEST = 2 * MARGIN, REACH = 9 };
    const double width = fmin(width_of(lines, lines->nearest), WIDEST);
    for (const struct mark *mark = lines->mark; mark < lines->mark + lines->marks; mark++) {
        const double mean = mark->row->cell[plot->cell].estimate.mean;
        const struct xy at = xy_of(lines, mark, mean);
        if (isnan(mean))
            continue;
        rf_start_point(plot, mark->row,
                       (struct xy){at.x - width / 2, lines->count > 1 ? at.y - REACH : TOP},
                       (struct xy){width, lines->count > 1 ? 2 * REACH : FOOT - TOP}, output);
        /* A range has too long a text to stand over its point. */
        rf_put_readout(plot, mark->row, lines->keys.across, mark->row->table->is_line ? 50 : at.x,
                       output);
        rf_draw_dot(output, at, COLOURS[mark->line % COUNT_OF(COLOURS)]);
        rf_end_point(output);
    }
}

static void draw_legend(struct rows rows, int by, struct output *output)
{
    int line = 0;
    for (const struct row *row = rows.first; row < rows.end; row++) {
        if (first_like(rows, row, by) != row)
            continue;
        const struct xy at = {LEFT, LEGEND_TOP + line * LEGEND_ROW + 8};
        char name[2 * sizeof(struct figure)];
        snprintf(name, sizeof name, "%s %s", row->cell[by].metric.label,
                 rf_cell_figure(&row->cell[by], -1).text);
        rf_print(output, "<line x1=\"%.0f%%\" y1=\"%.0f\" x2=\"%.0f%%\" y2=\"%.0f\"", at.x, at.y,
                 at.x + 7, at.y);
        put_stroke(line++, output);
        rf_print(output, "/>\n");
        rf_draw_label(output, (struct xy){at.x + 8.5, at.y + 4}, "start", name);
    }
}

void rf_draw_lines(const struct plot *plot, struct output *output)
{
    struct lines lines;
    lay_out(plot, &lines);
    draw_axes(&lines, output);
    draw_curves(&lines, plot->cell, output);
    draw_marks(&lines, plot, output);
    if (lines.keys.by != NO_KEY)
        draw_legend(plot->rows, lines.keys.by, output);
}
