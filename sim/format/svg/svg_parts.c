/* What every plot is drawn from. */
#include "format/svg/svg_parts.h"

#include "format/markup.h"

void rf_draw_label(struct output *output, struct xy at, const char *anchor, const char *text)
{
    rf_print(output, "<text x=\"%.2f%%\" y=\"%.1f\" text-anchor=\"%s\">", at.x, at.y, anchor);
    rf_put_escaped(output, text);
    rf_print(output, "</text>\n");
}

void rf_draw_line(struct output *output, struct xy from, struct xy to, const char *colour,
                  int width)
{
    rf_print(output,
             "<line x1=\"%.2f%%\" y1=\"%.1f\" x2=\"%.2f%%\" y2=\"%.1f\" stroke=\"%s\" "
             "stroke-width=\"%d\"/>\n",
             from.x, from.y, to.x, to.y, colour, width);
}

void rf_draw_box(struct output *output, struct xy corner, struct xy size, const char *colour)
{
    rf_print(output,
             "<rect x=\"%.2f%%\" y=\"%.1f\" width=\"%.2f%%\" height=\"%.1f\" fill=\"%s\"/>\n",
             corner.x, corner.y, size.x, size.y, colour);
}

void rf_draw_dot(struct output *output, struct xy at, const char *colour)
{
    rf_print(output, "<circle cx=\"%.2f%%\" cy=\"%.1f\" r=\"3.5\" fill=\"%s\"/>\n", at.x, at.y,
             colour);
}

/* "count 3: 1.52% ± 0.04" */
static void put_point_value(const struct plot *plot, const struct row *row, int first_key, int keys,
                            struct output *output)
{
    for (const struct cell *key = row->cell + first_key; key < row->cell + keys; key++) {
        rf_print(output, "%s ", key->metric.label ? key->metric.label : key->metric.name);
        rf_put_escaped(output, key->text ? key->text : rf_cell_figure(key, -1).text);
        rf_print(output, key + 1 < row->cell + keys ? ", " : ": ");
    }
    rf_put_escaped(output, rf_cell_figure(&row->cell[plot->cell], -1).text);
}

void rf_start_point(const struct plot *plot, const struct row *row, struct xy corner,
                    struct xy size, struct output *output)
{
    rf_print(output, "<g class=\"point\" tabindex=\"-1\"><title>");
    put_point_value(plot, row, plot->is_one_seat, row->table->key_cells, output);
    rf_print(output,
             "</title>\n<rect class=\"area\" x=\"%.2f%%\" y=\"%.1f\" width=\"%.2f%%\" "
             "height=\"%.1f\" fill=\"" INK "\" fill-opacity=\"0\"/>\n",
             corner.x, corner.y, size.x, size.y);
}

void rf_end_point(struct output *output)
{
    rf_print(output, "</g>\n");
}

void rf_put_readout(const struct plot *plot, const struct row *row, int key, double x,
                    struct output *output)
{
    rf_print(output,
             "<text class=\"value\" display=\"none\" x=\"%.2f%%\" y=\"%d\" text-anchor=\"%s\" "
             "font-weight=\"600\">",
             x, BASELINE - 2,
             x < 35   ? "start"
             : x > 65 ? "end"
                      : "middle");
    put_point_value(plot, row, key, key + 1, output);
    rf_print(output, "</text>\n");
}

void rf_draw_levels(struct scale scale, struct xy origin, double width, struct output *output)
{
    for (int64_t tick = scale.first; tick <= scale.last; tick++) {
        const double y = origin.y - (origin.y - TOP) * rf_along(scale, (double)tick * scale.step);
        rf_draw_line(output, (struct xy){origin.x, y}, (struct xy){origin.x + width, y},
                     tick ? RULE : ZERO, 1);
        rf_draw_label(output, (struct xy){origin.x - 1.5, y + 4}, "end",
                      rf_tick_figure(scale, tick).text);
    }
}
