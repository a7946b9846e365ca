/* Sets up what the casino studies share. */
#include "casino/casino.h"

#include "casino/check_counting.h"
#include "casino/solver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool solve_basic(const void *rules, const char *name, struct chart *chart,
                        riffle_error *error)
{
    (void)name;
    return rf_basic_strategy(rules, chart, error);
}

bool rf_take_table(riffle_study *study, riffle_error *error)
{
    struct casino *casino = (struct casino *)study;
    const struct solved_strategies game = {
        "basic, stick:17", {{"basic", "basic"}}, solve_basic, .rules = &casino->rules};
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
