/* Finding the strategies that names stand for, and recording them in settings. */
#include "blackjack/strategies.h"

#include "blackjack/solver.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static struct named_strategy *next_place(struct strategies *list, riffle_error *error)
{
    if (list->count < MAX_STRATEGIES)
        return &list->of[list->count++];
    rf_fail(error, RIFFLE_BAD_SETTING, "a study has at most %d strategies", MAX_STRATEGIES);
    return NULL;
}

static bool add_stick(struct strategies *list, struct strategy stick, riffle_error *error)
{
    struct named_strategy *added = next_place(list, error);
    if (added) {
        added->strategy = stick;
        added->chart = rf_threshold_chart(stick.stick_hard, stick.stick_soft);
        rf_name_stick(&stick, added->name);
    }
    return added != NULL;
}

bool rf_add_chart(struct strategies *list, const char *name, const struct chart *chart,
                  riffle_error *error)
{
    struct named_strategy *added = next_place(list, error);
    if (added) {
        added->strategy = rf_strategy_of_chart(chart);
        added->chart = *chart;
        rf_safe_name(name, added->name);
    }
    return added != NULL;
}

static bool add_sweep(struct strategies *list, const char *name, const char *dots,
                      riffle_error *error)
{
    char from[STRATEGY_NAME_SIZE], to[STRATEGY_NAME_SIZE];
    struct strategy first, last;
    snprintf(from, sizeof from, "%.*s", (int)(dots - name), name);
    snprintf(to, sizeof to, "stick:%s", dots + 2);
    if (strlen(name) >= sizeof from || strchr(name, '/') || !rf_parse_stick(from, &first, NULL) ||
        !rf_parse_stick(to, &last, NULL) || last.stick_hard < first.stick_hard)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "'%.64s' is not a sweep: write stick:12..20, rising within 1 to 21", name);
    for (; first.stick_hard <= last.stick_hard; first.stick_soft = ++first.stick_hard)
        if (!add_stick(list, first, error))
            return false;
    return true;
}

static bool has_casino_plays(const struct chart *chart)
{
    const uint8_t *cells = (const uint8_t *)chart->play;
    for (size_t i = 0; i < sizeof chart->play; i++)
        if (cells[i] > STAND && cells[i] != NO_SPLIT)
            return true;
    return false;
}

static bool add_file(struct strategies *list, const char *path, riffle_error *error)
{
    struct chart chart;
    bool has_assumed;
    if (!rf_load_chart(path, "stick:17, stick:15/18, best, best:margin", &chart, &has_assumed,
                       error))
        return false;
    if (has_casino_plays(&chart))
        rf_add_note(list->note,
                    "this game has no doubling, surrender or splitting, so a chart's cells mean "
                    "their hit-or-stand fallback and its pair rows are not used");
    if (has_assumed)
        rf_add_note(list->note, ASSUMED_ROWS_NOTE);
    return rf_add_chart(list, path, &chart, error);
}

bool rf_add_strategy(struct strategies *list, const char *name, bool may_sweep, riffle_error *error)
{
    if (strncasecmp(name, "stick:", strlen("stick:")) == 0) {
        struct strategy stick;
        if (may_sweep && strstr(name, ".."))
            return add_sweep(list, name, strstr(name, ".."), error);
        return rf_parse_stick(name, &stick, error) && add_stick(list, stick, error);
    }
    bool for_margin = strcasecmp(name, "best:margin") == 0;
    if (!for_margin && strcasecmp(name, "best") != 0 && strcasecmp(name, "best:wins") != 0)
        return add_file(list, name, error);
    struct solution best;
    return rf_solve_first_game(for_margin ? BEST_MARGIN : MOST_WINS, NULL, &best, error) &&
           rf_add_chart(list, for_margin ? "best:margin" : "best", &best.chart, error);
}

json_t *rf_with_strategies(json_t *settings, const struct strategies *list)
{
    json_t *names = json_array(), *charts = json_array();
    bool has_charts = false;
    for (const struct named_strategy *its = list->of; its < list->of + list->count; its++) {
        has_charts |= !its->strategy.stick_hard;
        rf_append(&names, json_string(its->name));
        rf_append(&charts, its->strategy.stick_hard ? json_null() : rf_chart_json(&its->chart));
    }
    rf_set(&settings, "strategies", names);
    if (has_charts)
        rf_set(&settings, "charts", json_incref(charts));
    json_decref(charts);
    return settings;
}

bool rf_strategies_from_json(const json_t *settings, struct strategies *list, riffle_error *error)
{
    const json_t *names = json_object_get(settings, "strategies");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        const json_t *lines = json_array_get(json_object_get(settings, "charts"), i);
        struct chart chart;
        struct strategy stick;
        if (!name)
            return rf_fail(error, RIFFLE_BAD_INPUT, "a strategy in its settings has no name");
        if (json_is_array(lines)
                ? !rf_chart_from_json(lines, &chart, error) ||
                      !rf_add_chart(list, name, &chart, error)
                : !rf_parse_stick(name, &stick, error) || !add_stick(list, stick, error))
            return false;
    }
    return true;
}
