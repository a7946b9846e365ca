/* Writes results as a page that needs nothing else. */
#include "format/each_plot.h"
#include "format/markup.h"
#include "format/page/page_command.h"
#include "format/page/page_groups.h"
#include "format/page/page_settings.h"
#include "format/page/page_style.h"
#include "format/page/page_tables.h"
#include "format/text/remarks.h"
#include "format/writers.h"
#include "result/sweep/join.h"
#include "result/sweep/points.h"
#include "settings/c_locale.h"

#include <stdlib.h>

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

enum section { CARD, NUMBERS, SETTINGS, COMMAND, SECTIONS };

static const struct {
    const char *id, *heading;
} SECTION[SECTIONS] = {{"card", "A card to print"},
                       {"numbers", "The numbers"},
                       {"settings", "Settings"},
                       {"command", "To reproduce it"}};

static void start_section(struct part part, enum section section)
{
    rf_print(part.output, "<h2 id=\"part-%zu-%s\">%s</h2>\n", part.number, SECTION[section].id,
             SECTION[section].heading);
}

static void put_contents(struct part part)
{
    rf_print(part.output, "<nav class=\"aside\" aria-label=\"Contents\">\n<ul>\n");
    rf_use_plots(part, list_figure);
    for (int section = part.report->card ? CARD : NUMBERS; section < SECTIONS; section++)
        rf_print(part.output, "<li><a href=\"#part-%zu-%s\">%s</a>\n", part.number,
                 SECTION[section].id, SECTION[section].heading);
    rf_print(part.output, "</ul>\n</nav>\n");
}

static const char *finding_of(const riffle_result *result)
{
    return *result->report.finding ? result->report.finding
                                   : "This run is too short to show which is better.";
}

/* Among others of its command, a result is known by the settings in which it differs. */
static void put_heading(const riffle_result *result, json_t *values, struct output *output)
{
    if (values) {
        rf_put_escaped(output, rf_name_point(values).text);
        rf_print(output, ": ");
    }
    rf_put_escaped(output, finding_of(result));
}

static void put_note(const char *note, struct output *output)
{
    if (!note)
        return;
    rf_print(output, "<p>Note: ");
    rf_put_escaped(output, note);
    rf_print(output, ".</p>\n");
}

static bool put_card(const riffle_result *result, struct part part)
{
    const struct report *report = part.report;
    rf_print(part.output, "<div class=\"card\">\n");
    start_section(part, CARD);
    rf_print(part.output, "<p class=\"aside\">");
    rf_put_escaped(part.output, report->title);
    rf_print(part.output, "</p>\n<div class=\"sheet\">\n");
    const bool is_whole = rf_put_chart_played(result, (size_t)report->card - 1, part.output);
    rf_print(part.output, "<div>\n");
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row))
        if (row->table->is_on_card)
            rf_put_table(rf_shown_rows(report, row), part.output);
    rf_print(part.output, "</div>\n</div>\n</div>\n");
    return is_whole;
}

static bool put_article(const riffle_result *result, json_t *values, size_t number,
                        struct output *output)
{
    const struct report *report = &result->report;
    const struct part part = {report, number, .output = output};
    rf_print(output, "<article id=\"part-%zu\">\n<h1>", number);
    put_heading(result, values, output);
    rf_print(output, "</h1>\n");
    rf_put_element(output, "p", report->title);
    if (!is_exact(result)) {
        rf_print(output, "<p>");
        rf_tell_packs(result, output);
        rf_print(output, "</p>\n<p class=\"aside\">");
        rf_tell_confidence(result, output);
        rf_print(output, "</p>\n");
    }
    put_note(riffle_result_note(result), output);
    put_contents(part);
    rf_print(output, "<div class=\"plots\">\n");
    rf_use_plots(part, put_figure);
    rf_print(output, "</div>\n");
    const bool has_card = !report->card || put_card(result, part);
    start_section(part, NUMBERS);
    rf_print(output, "<div class=\"tables\">\n");
    for (const struct row *row = report->row; row < report->row + report->rows;
         row = rf_table_end(report, row))
        if (!row->table->is_chart && !row->table->is_sparkline &&
            !(report->card && row->table->is_on_card))
            rf_put_table(rf_shown_rows(report, row), output);
    rf_print(output, "</div>\n");
    start_section(part, SETTINGS);
    const bool has_settings = rf_put_settings(result, output);
    start_section(part, COMMAND);
    rf_print(output, "<pre class=\"command\">\n");
    rf_put_commands(result, output);
    rf_print(output, "</pre>\n<p class=\"aside\">Made by riffle %s.</p>\n</article>\n",
             riffle_version());
    return has_card && has_settings;
}

struct page {
    const riffle_result *const *results;
    size_t count;
    struct group *groups; /* at the first result of each */
    struct output *output;
};

static json_t *values_of(const struct page *page, size_t result)
{
    json_t *values = NULL;
    for (size_t i = 0; !values && i <= result; i++)
        values = rf_values_in_group(&page->groups[i], page->results[result]);
    return values;
}

static void list_results(const struct page *page)
{
    struct output *output = page->output;
    rf_print(output, "<nav>This page has %zu results:\n<ol>\n", page->count);
    for (size_t i = 0; i < page->count; i++) {
        const riffle_result *result = page->results[i];
        rf_print(output, "<li><a href=\"#part-%zu\">%s %s</a>: ", i + 1, result->game,
                 result->command);
        put_heading(result, values_of(page, i), output);
        rf_print(output, "\n");
    }
    rf_print(output, "</ol>\n</nav>\n");
}

static bool has_one_confidence(const struct group *group)
{
    for (size_t i = 1; i < group->count; i++)
        if (group->member[i].result->confidence != group->member->result->confidence)
            return false;
    return true;
}

/* The first group's finding is also the page's title. */
static bool put_group(const struct page *page, size_t first, bool *has_title)
{
    const struct group *group = &page->groups[first];
    struct output *output = page->output;
    struct report report = {0};
    if (group->count && has_one_confidence(group))
        rf_report_joined(group->member, group->count, &report);
    const bool is_whole = !report.out_of_memory;
    if (is_whole && report.rows) {
        if (!*has_title)
            rf_put_element(output, "title", report.finding);
        *has_title = true;
        rf_print(output, "<section>\n");
        rf_put_element(output, "h1", report.finding);
        rf_put_element(output, "p", report.title);
        put_note(report.note, output);
        rf_use_plots((struct part){&report, page->count + first + 1, .output = output}, put_figure);
        rf_print(output, "<div class=\"tables\">\n");
        rf_put_table(rf_shown_rows(&report, report.row), output);
        rf_print(output, "</div>\n</section>\n");
    }
    rf_clear_report(&report);
    return is_whole;
}

static bool put_parts(const struct page *page)
{
    bool has_title = false;
    rf_put_page_head(page->output);
    for (size_t i = 0; i < page->count; i++)
        if (!values_of(page, i) && !page->results[i]->points &&
            !(rf_find_group(page->results, page->count, page->results[i], &page->groups[i]) &&
              put_group(page, i, &has_title)))
            return false;
    if (!has_title)
        rf_put_element(page->output, "title", finding_of(*page->results));
    if (page->count > 1)
        list_results(page);
    for (size_t i = 0; i < page->count; i++)
        if (!put_article(page->results[i], values_of(page, i), i + 1, page->output))
            return false;
    rf_print(page->output, "</html>\n");
    return true;
}

/* Returns false if memory ran out. */
static bool put_page(const riffle_result *const *results, size_t count, struct output *output)
{
    const struct page page = {results, count, rf_allocate(count * sizeof *page.groups, NULL),
                              output};
    const bool is_whole = page.groups && put_parts(&page);
    for (size_t i = 0; page.groups && i < count; i++)
        rf_free_group(&page.groups[i]);
    free(page.groups);
    return is_whole;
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
