/* Sets up what the casino studies share. */
#include "casino/casino.h"

#include "casino/check_counting.h"
#include "casino/solver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool are_alike_but_for_seats_and_cut(const struct casino_rules *a,
                                            const struct casino_rules *b)
{
    FOR_EACH_SETTING (row) {
        const size_t at = row->rule - 1,
                     size = row->shown.type == RIFFLE_SETTING_FLAG ? sizeof(bool) : sizeof(int);
        if (row->rule && at != offsetof(struct casino_rules, players) &&
            memcmp((const char *)a + at, (const char *)b + at, size) != 0)
            return false;
    }
    return a->pays == b->pays && a->per == b->per;
}

/* The last point before this one in a sweep that the solver cannot tell from it; or NULL. */
static const struct casino *solved_before(const struct casino *casino)
{
    const riffle_study *earlier = casino->base.earlier;
    while (earlier && !are_alike_but_for_seats_and_cut(&((const struct casino *)earlier)->rules,
                                                       &casino->rules))
        earlier = earlier->earlier;
    return (const struct casino *)earlier;
}

static bool solve_basic(const void *study, const char *name, struct chart *chart,
                        riffle_error *error)
{
    const struct casino *casino = study, *before = solved_before(casino);
    if (!before || strcmp(before->strategies.of->name, name) != 0)
        return rf_basic_strategy(&casino->rules, chart, error);
    *chart = before->strategies.of->chart;
    return true;
}

bool rf_take_table(riffle_study *study, riffle_error *error)
{
    struct casino *casino = (struct casino *)study;
    const struct solved_strategies game = {
        "basic, stick:17", {{"basic", "basic"}}, solve_basic, .context = casino};
    if (!rf_take_rules(study->settings, &casino->rules, error) ||
        !rf_take_counting(study->settings, &casino->rules, &casino->counting, study->note, error) ||
        !rf_take_betting(study->settings, system_of(casino), &casino->betting, error) ||
        !rf_take_strategies(study->settings, game, &casino->strategies, study->note, error))
        return false;
    casino->subtracts_luck = riffle_get_whole(study->settings, "variance-reduction");
    rf_resolve_strategies(study->settings, &casino->strategies);
    return true;
}

bool rf_finish_count(struct casino *casino, const struct chart *chart, riffle_error *error)
{
    riffle_settings *settings = casino->base.settings;
    const struct casino *before = solved_before(casino);
    if (casino->counting.is_on && before && before->counting.is_on &&
        memcmp(&before->strategies.of->chart, chart, sizeof *chart) == 0)
        rf_resolve(settings, "effects-of-removal",
                   json_incref(rf_value(before->base.settings, "effects-of-removal")));
    if (!rf_find_effects(settings, &casino->rules, chart, &casino->counting, error) ||
        !rf_check_counting(settings, &casino->rules, &casino->counting, casino->base.note, error))
        return false;
    rf_resolve_counting(settings, &casino->counting);
    return true;
}

bool rf_set_up_casino(riffle_study *study, riffle_error *error)
{
    struct casino *casino = (struct casino *)study;
    const int count = (int)riffle_get_whole(study->settings, "strategy");
    if (count != 1)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "every player has the same strategy, so give one, not %d; compare takes several",
            count);
    return rf_take_table(study, error) &&
           rf_finish_count(casino, &casino->strategies.of->chart, error);
}

void rf_title_casino(const struct casino *casino, struct report *report)
{
    rf_title_rules(casino->base.settings, &casino->rules, report);
    rf_title_counting(&casino->counting, report);
}

void rf_tell_gain(const struct casino *casino, double variance_ratio, struct report *report)
{
    if (!casino->subtracts_luck || !isfinite(variance_ratio))
        return;
    char rounded[32];
    snprintf(rounded, sizeof rounded, "%.1e", variance_ratio);
    const size_t used = strlen(report->finding);
    snprintf(report->finding + used, FINDING_SIZE - used,
             "%sWith the luck subtracted, this is as exact as %g times as many shoes.",
             used ? " " : "", strtod(rounded, NULL));
}
