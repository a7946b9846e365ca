/* Writes a result's first plot as a picture. */
#include "format/each_plot.h"
#include "format/writers.h"

enum { PICTURE_WIDTH = 680, MARGIN = 20, HEADING = 48 };

static void start_picture(int height, struct output *output)
{
    rf_print(output,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 "
             "%d %d\" " SVG_LETTERING ">\n",
             PICTURE_WIDTH, HEADING + height + MARGIN, PICTURE_WIDTH, HEADING + height + MARGIN);
    rf_print(output,
             "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n<text x=\"%d\" y=\"30\" "
             "font-size=\"16\" font-weight=\"600\">",
             MARGIN);
}

static bool put_picture(const struct plot *plot, struct part *part)
{
    struct output *output = part->output;
    start_picture(rf_plot_height(plot), output);
    rf_put_caption(plot, output);
    rf_print(output, "</text>\n<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">\n", MARGIN,
             HEADING, PICTURE_WIDTH - 2 * MARGIN, rf_plot_height(plot));
    rf_draw_plot(plot, output);
    rf_print(output, "</svg>\n<style>\n" SVG_POINTING "</style>\n</svg>\n");
    return false;
}

bool rf_write_svg(const riffle_result *result, struct output *output)
{
    if (rf_use_plots((struct part){&result->report, .output = output}, put_picture)) {
        start_picture(0, output);
        rf_print(output, "This run is too short to have a plot.</text>\n</svg>\n");
    }
    return true;
}
