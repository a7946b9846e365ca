/* Finding the charts that strategies' names stand for, and storing them. */
#include "settings/strategies.h"

#include "settings/chart_files.h"
#include "settings/resumed.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static json_t *chart_json(const struct chart *chart)
{
    json_t *lines = json_array();
    for (struct listed_row row = {0}; rf_next_row(chart, &row);) {
        char line[CHART_LINE_SIZE];
        rf_listed_line(chart, row, line);
        rf_append(&lines, json_string(line));
    }
    return lines;
}

bool rf_chart_from_json(const json_t *lines, struct chart *chart, riffle_error *error)
{
    enum { LEAST_ROWS = 38 };
    char text[MOST_CHART_ROWS * CHART_LINE_SIZE], *end = text;
    for (size_t i = 0; i < LEAST_ROWS || i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        if (!line || i == MOST_CHART_ROWS || strlen(line) >= CHART_LINE_SIZE)
            return rf_fail(error, RIFFLE_BAD_INPUT, "a chart in its settings is damaged");
        end = stpcpy(end, line);
        *end++ = '\n';
    }
    return rf_read_chart(text, (size_t)(end - text), chart, NULL, NULL) ||
           rf_fail(error, RIFFLE_BAD_INPUT, "a chart in its settings is damaged");
}

static struct named_strategy *add(struct strategies *list, const char *name, riffle_error *error)
{
    if (list->count == MAX_STRATEGIES) {
        rf_fail(error, RIFFLE_BAD_SETTING, "a study has at most %d strategies", MAX_STRATEGIES);
        return NULL;
    }
    rf_safe_name(name, list->of[list->count].name);
    return &list->of[list->count++];
}

static bool add_stick(struct strategies *list, struct stick stick, riffle_error *error)
{
    struct named_strategy *added = add(list, "", error);
    if (added) {
        added->stick = stick;
        added->chart = rf_threshold_chart(stick.hard, stick.soft);
        rf_name_stick(stick, added->name);
    }
    return added != NULL;
}

static bool add_sweep(struct strategies *list, const char *name, const char *dots,
                      riffle_error *error)
{
    char from[STRATEGY_NAME_SIZE], to[STRATEGY_NAME_SIZE];
    struct stick first, last;
    snprintf(from, sizeof from, "%.*s", (int)(dots - name), name);
    snprintf(to, sizeof to, "stick:%s", dots + 2);
    if (strlen(name) >= sizeof from || strchr(name, '/') || !rf_parse_stick(from, &first, NULL) ||
        !rf_parse_stick(to, &last, NULL) || last.hard < first.hard)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "'%.64s' is not a sweep: write stick:12..20, rising within 1 to 21", name);
    for (; first.hard <= last.hard; first.soft = ++first.hard)
        if (!add_stick(list, first, error))
            return false;
    return true;
}

/* Where a strategy stands in the settings: in a list, or alone with an item of -1. */
struct source {
    const riffle_settings *settings;
    const char *name, *chart;
    int item;
};

static const json_t *item_of(const json_t *value, int item)
{
    return item < 0 ? value : json_array_get(value, (size_t)item);
}

static bool read_resumed_chart(struct source source, int item, struct chart *chart)
{
    return rf_chart_from_json(item_of(rf_resumed_value(source.settings, source.chart), item), chart,
                              NULL);
}

static bool ever_splits(const struct chart *chart)
{
    for (int card = LEAST_TOTAL[PAIR]; card <= MOST_TOTAL[PAIR]; card++)
        for (int up = ACE; up <= TEN; up++)
            if (chart->play[PAIR][card][up] >= SPLIT)
                return true;
    return false;
}

static bool add_file(struct strategies *list, const char *path, struct source source,
                     const struct solved_strategies *game, char note[NOTE_SIZE],
                     riffle_error *error)
{
    if (!rf_may_name_file(source.settings, path))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "'%.64s' is not a strategy: write %s or the path of a chart", path,
                       game->examples);
    struct chart resumed;
    const bool resumes = read_resumed_chart(source, source.item < 0 ? -1 : list->count, &resumed);
    struct named_strategy *added = add(list, path, error);
    bool has_assumed;
    if (!added || !rf_read_chart_at(source.settings, path, resumes ? &resumed : NULL, &added->chart,
                                    &has_assumed, error))
        return false;
    added->is_users_own = true;
    if (has_assumed)
        rf_add_note(note, "a chart leaves out rows that matter, and they were filled in; solve "
                          "--strategy draws it as it is played");
    if (game->hands.has_pairs && !ever_splits(&added->chart))
        rf_add_note(note, "in a chart, no row splits a pair, and notes are not obeyed; a row such "
                          "as 8,8,P,P,P,P,P,P,P,P,P,P does");
    return true;
}

static bool add_function(struct strategies *list, const riffle_source *function,
                         const struct solved_strategies *game, riffle_error *error)
{
    struct named_strategy *added = add(list, function->name, error);
    if (!added)
        return false;
    added->is_users_own = true;
    added->chart = rf_threshold_chart(0, 0);
    for (const struct named_strategy *earlier = list->of; earlier < added; earlier++) {
        if (strcmp(earlier->name, added->name) == 0) {
            added->chart = earlier->chart;
            return true;
        }
    }
    return rf_ask_for_chart(function, game->hands, false, &added->chart, error);
}

/* A checkpoint keeps the chart that was solved for it, which saves the time of solving it, and
 * holds even if today's solver would find another. */
static bool add_solved(struct strategies *list, const char *shown, struct source source,
                       const struct solved_strategies *game, riffle_error *error)
{
    const int item = source.item < 0 ? -1 : list->count;
    const char *resumed =
        json_string_value(item_of(rf_resumed_value(source.settings, source.name), item));
    struct named_strategy *added = add(list, shown, error);
    if (!added)
        return false;
    added->is_perfect = strstr(shown, "perfect") == shown;
    added->is_just_solved =
        !resumed || strcmp(resumed, shown) != 0 || !read_resumed_chart(source, item, &added->chart);
    return !added->is_just_solved || game->solve(game->context, added->name, &added->chart, error);
}

static bool add_any(struct strategies *list, struct source source,
                    const struct solved_strategies *game, char note[NOTE_SIZE], riffle_error *error)
{
    const char *name =
        json_string_value(item_of(rf_value(source.settings, source.name), source.item));
    /* A result has the chart's lines, so that it needs no file and no solver. */
    const json_t *lines = item_of(rf_value(source.settings, source.chart), source.item);
    struct named_strategy *added;
    if (json_is_array(lines))
        return (added = add(list, name, error)) && rf_chart_from_json(lines, &added->chart, error);
    const riffle_source *function = rf_function_named(source.settings, name);
    if (function)
        return add_function(list, function, game, error);
    for (int i = 0; i < COUNT_OF(game->names) && game->names[i].typed; i++)
        if (strcasecmp(name, game->names[i].typed) == 0)
            return add_solved(list, game->names[i].shown, source, game, error);
    if (!source.settings->is_stored && strncasecmp(name, "stick:", strlen("stick:")) != 0)
        return add_file(list, name, source, game, note, error);
    if (game->may_sweep && strstr(name, ".."))
        return add_sweep(list, name, strstr(name, ".."), error);
    struct stick stick;
    return rf_parse_stick(name, &stick, error) && add_stick(list, stick, error);
}

bool rf_read_strategies(const riffle_settings *settings, struct solved_strategies game,
                        struct strategies *list, char note[NOTE_SIZE], riffle_error *error)
{
    for (int i = 0; riffle_get_text(settings, "strategy", (size_t)i); i++)
        if (!add_any(list, (struct source){settings, "strategy", "charts", i}, &game, note, error))
            return false;
    return true;
}

bool rf_read_strategy(riffle_settings *settings, const char *setting, const char *chart_setting,
                      struct solved_strategies game, struct named_strategy *strategy,
                      char note[NOTE_SIZE], riffle_error *error)
{
    struct strategies list = {0};
    if (!add_any(&list, (struct source){settings, setting, chart_setting, -1}, &game, note, error))
        return false;
    *strategy = *list.of;
    rf_resolve_strategy(settings, setting, chart_setting, strategy);
    return true;
}

static bool stores_chart(const struct named_strategy *strategy)
{
    return !strategy->stick.hard && !strategy->is_perfect;
}

void rf_resolve_strategy(riffle_settings *settings, const char *setting, const char *chart_setting,
                         const struct named_strategy *strategy)
{
    rf_resolve(settings, setting, json_string(strategy->name));
    if (!stores_chart(strategy))
        rf_unset(settings, chart_setting);
    else
        rf_resolve(settings, chart_setting, chart_json(&strategy->chart));
}

void rf_resolve_strategies(riffle_settings *settings, const struct strategies *list)
{
    json_t *names = json_array(), *charts = json_array();
    bool has_charts = false;
    for (const struct named_strategy *its = list->of; its < list->of + list->count; its++) {
        has_charts |= stores_chart(its);
        rf_append(&names, json_string(its->name));
        rf_append(&charts, stores_chart(its) ? chart_json(&its->chart) : json_null());
    }
    rf_resolve(settings, "strategy", names);
    rf_resolve(settings, "charts", charts);
    if (!has_charts)
        rf_unset(settings, "charts");
}
