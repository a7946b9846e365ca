/* Writes results as a page that needs nothing else, or as one picture. */
#include "format/markup.h"
#include "format/page_command.h"
#include "format/page_settings.h"
#include "format/page_tables.h"
#include "format/remarks.h"
#include "format/svg.h"
#include "format/writers.h"
#include "settings/c_locale.h"

#include <string.h>

/* The policy would stop any script or request, if one ever got in. */
static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<style>\n"
    "body{font:16px/1.45 "
    "system-ui,sans-serif;color:#1a1a1a;background:#fff;max-width:44rem;margin:0 "
    "auto;padding:1rem;overflow-wrap:break-word}\n"
    "h1{font-size:1.4rem;line-height:1.3}\n"
    "h2{font-size:1.15rem;margin-top:2rem;border-bottom:1px solid #d9d9d9}\n"
    "h3,figcaption{font-size:1rem;font-weight:600;margin:1.5rem 0 .5rem}\n"
    "h1,h2,h3{break-after:avoid}\n"
    "figure{margin:0}\n"
    "figure,tr,pre{break-inside:avoid}\n"
    "svg{display:block}\n"
    "table{border-collapse:collapse;width:100%;margin:.5rem 0 "
    "1.25rem;font-variant-numeric:tabular-nums}\n"
    "table,dl,pre,.aside{font-size:.85rem}\n"
    "th,td{text-align:right;vertical-align:top;padding:.2rem .25rem;border-bottom:1px solid "
    "#e8e8e8}\n"
    ".words{text-align:left}\n"
    "td.words,dd,pre{overflow-wrap:anywhere}\n"
    "td.words{min-width:5.8em}\n"
    ".words:not(:first-child){padding-left:.5rem}\n"
    ".aside{color:#4d4d4d}\n"
    "dl{display:grid;grid-template-columns:auto 1fr;gap:.15rem 1rem}\n"
    "dt{color:#4d4d4d}\n"
    "dd{margin:0}\n"
    "pre{white-space:pre-wrap;background:#f2f2f2;padding:.6rem}\n"
    "pre span{white-space:pre}\n"
    "summary{font-size:.85rem;cursor:pointer}\n"
    "@media print{details:not([open]){display:none}}\n"
    "article+article{margin-top:4rem;border-top:3px solid #1a1a1a;break-before:page}\n"
    "@media(max-width:30rem){body{padding:.6rem}table{font-size:.75rem}th,td{padding:.2rem "
    ".15rem}}\n"
    "</style>\n";

/* Returns false to stop. */
typedef bool use_plot_fn(const struct plot *plot, struct output *output);

static bool use_column(struct rows rows, int cell, use_plot_fn *use, struct output *output)
{
    const bool by_seat =
        rows.first->table->key_cells == 2 && rows.first->cell->kind == RIFFLE_FIELD_COUNT;
    for (struct plot plot = {.cell = cell, by_seat}; rows.first < rows.end;
         rows.first = plot.rows.end) {
        plot.rows = by_seat ? rf_first_group(rows) : rows;
        if (!use(&plot, output))
            return false;
    }
    return true;
}

static bool use_plots(const struct report *report, use_plot_fn *use, struct output *output)
{
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row))
        for (int cell = 0; cell < row->cells; cell++)
            if ((row->cell[cell].metric.caption || (row->table->is_chart && cell == 0)) &&
                !use_column(rf_shown_rows(report, row), cell, use, output))
                return false;
    return true;
}

static bool put_figure(const struct plot *plot, struct output *output)
{
    rf_put_figure(plot, output);
    return true;
}

static const char *finding_of(const riffle_result *result)
{
    return *result->report.finding ? result->report.finding
                                   : "This run is too short to show which is better.";
}

static bool put_article(const riffle_result *result, size_t part, struct output *output)
{
    const struct report *report = &result->report;
    rf_print(output, "<article id=\"part-%zu\">\n", part);
    rf_put_element(output, "h1", finding_of(result));
    rf_put_element(output, "p", report->title);
    if (!is_exact(result)) {
        rf_print(output, "<p>");
        rf_tell_packs(result, output);
        rf_print(output, "</p>\n<p class=\"aside\">");
        rf_tell_confidence(result, output);
        rf_print(output, "</p>\n");
    }
    if (riffle_result_note(result)) {
        rf_print(output, "<p>Note: ");
        rf_put_escaped(output, riffle_result_note(result));
        rf_print(output, ".</p>\n");
    }
    use_plots(report, put_figure, output);
    rf_put_element(output, "h2", "The numbers");
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row))
        if (!row->table->is_chart && !row->table->is_sparkline)
            rf_put_table(rf_shown_rows(report, row), output);
    rf_put_element(output, "h2", "Settings");
    const bool has_settings = rf_put_settings(result, output);
    rf_put_element(output, "h2", "To reproduce it");
    rf_print(output, "<pre class=\"command\">\n");
    rf_put_commands(result, output);
    rf_print(output, "</pre>\n<p class=\"aside\">Made by riffle %s.</p>\n</article>\n",
             riffle_version());
    return has_settings;
}

static void put_contents(const riffle_result *const *results, size_t count, struct output *output)
{
    rf_print(output, "<nav class=\"aside\">This page has %zu results:\n<ol>\n", count);
    for (size_t i = 0; i < count; i++) {
        rf_print(output, "<li><a href=\"#part-%zu\">%s %s</a>: ", i + 1, results[i]->game,
                 results[i]->command);
        rf_put_escaped(output, finding_of(results[i]));
        rf_print(output, "\n");
    }
    rf_print(output, "</ol>\n</nav>\n");
}

/* Returns false if memory ran out. */
static bool put_page(const riffle_result *const *results, size_t count, struct output *output)
{
    rf_put(output, HEAD, strlen(HEAD));
    rf_put_element(output, "title", finding_of(*results));
    if (count > 1)
        put_contents(results, count, output);
    for (size_t i = 0; i < count; i++)
        if (!put_article(results[i], i + 1, output))
            return false;
    rf_print(output, "</html>\n");
    return true;
}

bool rf_write_html(const riffle_result *result, struct output *output)
{
    return put_page(&result, 1, output);
}

bool riffle_report(const riffle_result *const *results, size_t count, riffle_writer writer,
                   riffle_error *error)
{
    struct output output;
    if (!count)
        return rf_fail(error, RIFFLE_BAD_SETTING, "name at least one result");
    if (!rf_open_output(&output, writer, error))
        return false;
    locale_t callers = rf_use_c_locale();
    const bool is_whole = put_page(results, count, &output);
    rf_restore_locale(callers);
    return rf_finish_output(&output, error) && (is_whole || rf_out_of_memory(error));
}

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

static bool put_picture(const struct plot *plot, struct output *output)
{
    start_picture(rf_plot_height(plot), output);
    rf_put_caption(plot, output);
    rf_print(output, "</text>\n<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">\n", MARGIN,
             HEADING, PICTURE_WIDTH - 2 * MARGIN, rf_plot_height(plot));
    rf_draw_plot(plot, output);
    rf_print(output, "</svg>\n</svg>\n");
    return false;
}

bool rf_write_svg(const riffle_result *result, struct output *output)
{
    if (use_plots(&result->report, put_picture, output)) {
        start_picture(0, output);
        rf_print(output, "This run is too short to have a plot.</text>\n</svg>\n");
    }
    return true;
}
