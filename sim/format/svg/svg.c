/* Plots as SVG. The colours are Okabe and Ito's, or tints of them, and nothing is told by colour
 * alone. */
#include "format/svg/svg.h"

#include "format/chart_bands.h"
#include "format/markup.h"
#include "format/svg/svg_lines.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { INTERVAL_ROW = 38, BAR_ROW = 22, BAND = 24 };

enum shape { GRID, LINES, ACROSS, BARS, INTERVALS };

static unsigned style_of(const struct plot *plot)
{
    return plot->rows.first->cell[plot->cell].metric.style;
}

static enum shape shape_of(const struct plot *plot)
{
    if (plot->rows.first->table->is_chart)
        return GRID;
    if (rf_is_plot_of_lines(plot))
        return LINES;
    if (plot->is_one_seat || plot->rows.first->table->is_curve)
        return ACROSS;
    return style_of(plot) & AS_BAR ? BARS : INTERVALS;
}

/* The name of a point needs a line to itself. */
static int interval_row(const struct plot *plot)
{
    return INTERVAL_ROW + (plot->rows.first->table->is_of_points ? BASELINE + 1 : 0);
}

int rf_plot_height(const struct plot *plot)
{
    int rows = (int)(plot->rows.end - plot->rows.first), bands = 1;
    struct chart_band band;
    switch (shape_of(plot)) {
    case GRID:
        for (struct rows rest = plot->rows; rf_next_band(&rest, &band);)
            bands++;
        return bands * BAND;
    case LINES:
        return rf_height_of_lines(plot);
    case ACROSS:
        return plot->is_one_seat ? 186 : 316;
    case BARS:
        return rows * BAR_ROW;
    default:
        return rows * interval_row(plot) + AXIS_ROOM;
    }
}

void rf_put_caption(const struct plot *plot, struct output *output)
{
    const struct cell *key = plot->rows.first->cell;
    rf_put_escaped(output, shape_of(plot) == GRID ? "The play for each hand, by up card"
                                                  : key[plot->cell].metric.caption);
    if (plot->strategy) {
        rf_print(output, ": ");
        rf_put_escaped(output, plot->strategy);
    }
    if (plot->is_one_seat)
        rf_print(output, ": %s %d", key->metric.label, (int)key->count);
}

/* Whether a setting's value tells which setting it is of. */
static bool is_word(const struct cell *cell)
{
    return cell->text && strcmp(cell->text, "true") != 0 && strcmp(cell->text, "false") != 0;
}

/* Its keys, and the strategy of a seat. A table of one row goes by the metric. */
static struct figure row_name(const struct row *row, int plotted)
{
    struct figure name = {""};
    size_t used = 0;
    for (const struct cell *cell = row->cell; cell < row->cell + plotted && used < sizeof name.text;
         cell++) {
        const bool is_key = cell < row->cell + row->table->key_cells,
                   is_named = row->table->is_of_points && !is_word(cell);
        if (is_key || (cell->kind == RIFFLE_FIELD_TEXT && cell->metric.label))
            used += (size_t)snprintf(name.text + used, sizeof name.text - used, "%s%s%s%s",
                                     used ? " · " : "", is_named ? cell->metric.label : "",
                                     is_named ? " " : "", rf_cell_figure(cell, -1).text);
    }
    if (!used)
        snprintf(name.text, sizeof name.text, "%s", row->cell[plotted].metric.label);
    return name;
}

static void draw_intervals(const struct plot *plot, struct output *output)
{
    const struct scale scale = rf_scale_for(plot->rows, plot->cell);
    const int decimals = rf_column_decimals(plot->rows, plot->cell);
    const double left = 2, span = 96, height = interval_row(plot), drop = height - INTERVAL_ROW;
    double y = 0;
    for (const struct row *row = plot->rows.first; row < plot->rows.end; row++, y += height) {
        const riffle_estimate its = row->cell[plot->cell].estimate;
        const double track = y + drop + 26;
        rf_start_point(plot, row, (struct xy){0, y}, (struct xy){100, height}, output);
        rf_draw_label(output, (struct xy){0, y + BASELINE}, "start",
                      row_name(row, plot->cell).text);
        rf_draw_label(output, (struct xy){100, y + drop + BASELINE}, "end",
                      rf_cell_figure(&row->cell[plot->cell], decimals).text);
        rf_draw_line(output, (struct xy){left, track}, (struct xy){left + span, track}, RULE, 1);
        for (int64_t tick = scale.first; tick <= scale.last; tick++) {
            double x = left + span * rf_along(scale, (double)tick * scale.step),
                   reach = tick ? 3 : 7;
            rf_draw_line(output, (struct xy){x, track - reach}, (struct xy){x, track + reach},
                         tick ? RULE : ZERO, 1);
            if (row + 1 == plot->rows.end)
                rf_draw_label(output, (struct xy){x, track + AXIS_ROOM},
                              tick == scale.first  ? "start"
                              : tick == scale.last ? "end"
                                                   : "middle",
                              rf_tick_figure(scale, tick).text);
        }
        if (!isnan(its.low))
            rf_draw_line(output, (struct xy){left + span * rf_along(scale, its.low), track},
                         (struct xy){left + span * rf_along(scale, its.high), track}, INK, 3);
        rf_draw_dot(output, (struct xy){left + span * rf_along(scale, its.mean), track}, INK);
        rf_end_point(output);
    }
}

static void draw_bars(const struct plot *plot, struct output *output)
{
    const struct scale scale = rf_scale_for(plot->rows, plot->cell);
    const int decimals = rf_column_decimals(plot->rows, plot->cell);
    const double left = 22,
                 span = plot->rows.first->cell[plot->cell].kind == RIFFLE_FIELD_ESTIMATE ? 38 : 54;
    double y = 0;
    for (const struct row *row = plot->rows.first; row < plot->rows.end; row++, y += BAR_ROW) {
        const double length = span * rf_along(scale, row->cell[plot->cell].estimate.mean);
        rf_start_point(plot, row, (struct xy){0, y}, (struct xy){100, BAR_ROW}, output);
        rf_draw_label(output, (struct xy){left - 2, y + BASELINE}, "end",
                      rf_cell_figure(row->cell, -1).text);
        rf_draw_box(output, (struct xy){left, y + 3}, (struct xy){length, BAR_ROW - 6}, INK);
        rf_draw_label(output, (struct xy){left + length + 1.5, y + BASELINE}, "start",
                      rf_cell_figure(&row->cell[plot->cell], decimals).text);
        rf_end_point(output);
    }
}

/* In steps of `bin` from the first row. A number that never came up leaves its place empty. */
static int column_of(const struct plot *plot, const struct row *row, int64_t bin)
{
    const struct cell *key = &row->cell[plot->is_one_seat],
                      *first = &plot->rows.first->cell[plot->is_one_seat];
    return (int)(key->kind == RIFFLE_FIELD_COUNT ? (key->count - first->count) / bin
                                                 : row - plot->rows.first);
}

/* The last key runs across: a histogram, or means with their intervals. */
static void draw_across(const struct plot *plot, struct output *output)
{
    enum { MOST_LABELS = 11 };
    const struct scale scale = rf_scale_for(plot->rows, plot->cell);
    const int key = plot->is_one_seat;
    const bool is_binned = plot->rows.first->table->is_sparkline;
    const int64_t bin =
        is_binned ? plot->rows.first[1].cell[key].count - plot->rows.first->cell[key].count : 1;
    const int count = 1 + column_of(plot, plot->rows.end - 1, bin);
    const int every = is_binned ? 8 : 1 + (count - 1) / MOST_LABELS;
    const double left = 15, each = 80.0 / count, bottom = rf_plot_height(plot) - AXIS_ROOM,
                 span = bottom - TOP;
    rf_draw_levels(scale, (struct xy){left, bottom}, each * count, output);
    for (const struct row *row = plot->rows.first; row < plot->rows.end; row++) {
        const struct cell *cells = row->cell;
        const int i = column_of(plot, row, bin);
        const riffle_estimate its = cells[plot->cell].estimate;
        const double x = left + each * (i + 0.5), height = span * rf_along(scale, its.mean);
        /* Numbers are labelled from zero, and words from the last. */
        if ((cells[key].kind == RIFFLE_FIELD_COUNT ? cells[key].count / bin : count - 1 - i) %
                every ==
            0)
            rf_draw_label(output, (struct xy){is_binned ? x - each / 2 : x, bottom + AXIS_ROOM - 8},
                          "middle", rf_cell_figure(&cells[key], -1).text);
        if (is_left_out(row))
            continue;
        rf_start_point(plot, row, (struct xy){x - each / 2, TOP}, (struct xy){each, span}, output);
        rf_put_readout(plot, row, key, x, output);
        if (style_of(plot) & AS_BAR) {
            rf_draw_box(output, (struct xy){x - 0.45 * each, bottom - height},
                        (struct xy){0.9 * each, height}, INK);
        } else {
            if (!isnan(its.low))
                rf_draw_line(output, (struct xy){x, bottom - span * rf_along(scale, its.low)},
                             (struct xy){x, bottom - span * rf_along(scale, its.high)}, INK, 2);
            rf_draw_dot(output, (struct xy){x, bottom - height}, INK);
        }
        rf_end_point(output);
    }
}

static void draw_grid(const struct plot *plot, struct output *output)
{
    static const char *const COLOURS[PLAY_KINDS] = {"#f2f2f2", "#f0e442", "#8ccdf0",
                                                    "#33b18f", "#dba1c1", "#ffffff"};
    const double left = fmax(17, 2.2 * rf_room_for_hands(plot->rows) - 5),
                 each = (100 - left) / (plot->rows.first->cells - 1);
    struct chart_band band;
    for (int cell = 1; cell < plot->rows.first->cells; cell++)
        rf_draw_label(output, (struct xy){left + each * (cell - 0.5), BASELINE + 2}, "middle",
                      plot->rows.first->cell[cell].metric.label);
    double y = BAND;
    for (struct rows rest = plot->rows; rf_next_band(&rest, &band); y += BAND) {
        rf_draw_label(output, (struct xy){0, y + BASELINE + 1}, "start", band.hands);
        for (int cell = 1; cell < band.row->cells; cell++) {
            const char *play = band.row->cell[cell].text;
            rf_draw_box(output, (struct xy){left + each * (cell - 0.98), y + 1},
                        (struct xy){0.96 * each, BAND - 2}, COLOURS[rf_play_kind(play)]);
            rf_draw_label(output, (struct xy){left + each * (cell - 0.5), y + BASELINE + 1},
                          "middle", play);
        }
    }
}

void rf_draw_plot(const struct plot *plot, struct output *output)
{
    static void (*const DRAW[])(const struct plot *,
                                struct output *) = {[GRID] = draw_grid,
                                                    [LINES] = rf_draw_lines,
                                                    [ACROSS] = draw_across,
                                                    [BARS] = draw_bars,
                                                    [INTERVALS] = draw_intervals};
    DRAW[shape_of(plot)](plot, output);
}

void rf_put_figure(const struct plot *plot, struct output *output)
{
    rf_print(output, "<figure>\n<figcaption>");
    rf_put_caption(plot, output);
    rf_print(output,
             "</figcaption>\n<svg width=\"100%%\" height=\"%d\" " SVG_LETTERING
             " role=\"group\" aria-label=\"",
             rf_plot_height(plot));
    rf_put_caption(plot, output);
    rf_print(output, "\">\n");
    rf_draw_plot(plot, output);
    rf_print(output, "</svg>\n");
    if (plot->rows.first->table->is_chart)
        rf_print(output, "<p class=\"aside\">%s</p>\n", rf_chart_legend(plot->rows));
    rf_print(output, "</figure>\n");
}
