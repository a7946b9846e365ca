/* Writes results as a page that needs nothing else, or as one picture. */
#include "format/markup.h"
#include "format/page_command.h"
#include "format/page_settings.h"
#include "format/page_style.h"
#include "format/page_tables.h"
#include "format/remarks.h"
#include "format/svg.h"
#include "format/writers.h"
#include "settings/c_locale.h"

/* One result's share of a page. Its plots are numbered as they are put. */
struct part {
    const struct report *report;
    size_t number;
    int plots;
    struct output *output;
};

/* Returns false to stop. */
typedef bool use_plot_fn(const struct plot *plot, struct part *part);

static bool use_column(struct rows rows, int cell, use_plot_fn *use, struct part *part)
{
    const bool by_seat =
        rows.first->table->key_cells == 2 && rows.first->cell->kind == RIFFLE_FIELD_COUNT;
    for (struct plot plot = {.cell = cell, by_seat}; rows.first < rows.end;
         rows.first = plot.rows.end) {
        plot.rows = by_seat ? rf_first_group(rows) : rows;
        part->plots++;
        if (!use(&plot, part))
            return false;
    }
    return true;
}

static bool use_plots(struct part part, use_plot_fn *use)
{
    const struct report *report = part.report;
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row))
        for (int cell = 0; cell < row->cells; cell++)
            if ((row->cell[cell].metric.caption || (row->table->is_chart && cell == 0)) &&
                !use_column(rf_shown_rows(report, row), cell, use, &part))
                return false;
    return true;
}

static bool put_figure(const struct plot *plot, struct part *part)
{
    rf_print(part->output, "<div id=\"part-%zu-plot-%d\">\n", part->number, part->plots);
    rf_put_figure(plot, part->output);
    rf_print(part->output, "</div>\n");
    return true;
}

/* The plots of all seats share the first one's entry. */
static bool list_figure(const struct plot *plot, struct part *part)
{
    if (plot->is_one_seat && plot->rows.first->cell->count > 1)
        return true;
    rf_print(part->output, "<li><a href=\"#part-%zu-plot-%d\">", part->number, part->plots);
    rf_put_caption(&(struct plot){plot->rows, .cell = plot->cell}, part->output);
    rf_print(part->output, "</a>\n");
    return true;
}

enum section { NUMBERS, SETTINGS, COMMAND, SECTIONS };

static const struct {
    const char *id, *heading;
} SECTION[SECTIONS] = {
    {"numbers", "The numbers"}, {"settings", "Settings"}, {"command", "To reproduce it"}};

static void start_section(struct part part, enum section section)
{
    rf_print(part.output, "<h2 id=\"part-%zu-%s\">%s</h2>\n", part.number, SECTION[section].id,
             SECTION[section].heading);
}

static void put_contents(struct part part)
{
    rf_print(part.output, "<nav class=\"aside\" aria-label=\"Contents\">\n<ul>\n");
    use_plots(part, list_figure);
    for (int section = 0; section < SECTIONS; section++)
        rf_print(part.output, "<li><a href=\"#part-%zu-%s\">%s</a>\n", part.number,
                 SECTION[section].id, SECTION[section].heading);
    rf_print(part.output, "</ul>\n</nav>\n");
}

static const char *finding_of(const riffle_result *result)
{
    return *result->report.finding ? result->report.finding
                                   : "This run is too short to show which is better.";
}

static bool put_article(const riffle_result *result, size_t number, struct output *output)
{
    const struct report *report = &result->report;
    const struct part part = {report, number, .output = output};
    rf_print(output, "<article id=\"part-%zu\">\n", number);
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
    put_contents(part);
    rf_print(output, "<div class=\"plots\">\n");
    use_plots(part, put_figure);
    rf_print(output, "</div>\n");
    start_section(part, NUMBERS);
    rf_print(output, "<div class=\"tables\">\n");
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row))
        if (!row->table->is_chart && !row->table->is_sparkline)
            rf_put_table(rf_shown_rows(report, row), output);
    rf_print(output, "</div>\n");
    start_section(part, SETTINGS);
    const bool has_settings = rf_put_settings(result, output);
    start_section(part, COMMAND);
    rf_print(output, "<pre class=\"command\">\n");
    rf_put_commands(result, output);
    rf_print(output, "</pre>\n<p class=\"aside\">Made by riffle %s.</p>\n</article>\n",
             riffle_version());
    return has_settings;
}

static void list_results(const riffle_result *const *results, size_t count, struct output *output)
{
    rf_print(output, "<nav>This page has %zu results:\n<ol>\n", count);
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
    rf_put_page_head(output);
    rf_put_element(output, "title", finding_of(*results));
    if (count > 1)
        list_results(results, count, output);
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
    if (use_plots((struct part){&result->report, .output = output}, put_picture)) {
        start_picture(0, output);
        rf_print(output, "This run is too short to have a plot.</text>\n</svg>\n");
    }
    return true;
}
