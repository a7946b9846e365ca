/* Sets up what the casino studies share, and replays their shoes. */
#include "casino/casino.h"

#include "casino/bets.h"
#include "casino/check_counting.h"
#include "casino/round.h"
#include "result/result.h"
#include "studies.h"

#include <inttypes.h>
#include <stdlib.h>

static bool describe(struct casino *casino, riffle_error *error)
{
    const struct study_kind *kind = casino->base.kind;
    int count = casino->strategies.count;
    if (kind == &RF_CASINO_COMPARE && (count < 2 || count > MOST_COMPARED))
        return rf_fail(error, RIFFLE_BAD_SETTING, "a comparison takes 2 to %d strategies, not %d",
                       MOST_COMPARED, count);
    if (kind != &RF_CASINO_COMPARE && count != 1)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "every player has the same strategy, so give one, not %d; compare takes several",
            count);
    if (kind == &RF_CASINO_COMPARE && casino->counting.is_on)
        return rf_fail(error, RIFFLE_BAD_SETTING, "a comparison takes no count");
    if ((kind == &RF_CASINO_INDICES || kind == &RF_CASINO_BETS) && !casino->counting.is_on)
        return rf_fail(error, RIFFLE_BAD_SETTING, "casino %s needs a count, such as --count hi-lo",
                       kind->command);
    casino->base.note = casino->strategies.note;
    casino->base.settings =
        rf_with_betting(rf_with_counting(rf_with_strategies(rf_rules_json(&casino->rules, true),
                                                            &casino->strategies),
                                         &casino->counting),
                        casino);
    return true;
}

bool rf_seat_casino(struct casino *casino, const riffle_casino_options *options,
                    riffle_error *error)
{
    riffle_casino_options given;
    struct strategies *list = &casino->strategies;
    bool is_set =
        rf_copy_options(&given, sizeof given, options, error) &&
        rf_casino_rules(&given, &casino->rules, error) &&
        rf_take_counting(&given, &casino->rules, &casino->counting, list->note, error) &&
        (!given.bets ||
         rf_take_betting(casino, &(riffle_casino_bets_options){.bets = given.bets}, error));
    for (int i = 0; is_set && i < given.strategy_count; i++)
        is_set = rf_add_casino_strategy(list, &casino->rules, given.strategies[i], error);
    if (is_set && !list->count && casino->base.kind != &RF_CASINO_COMPARE)
        is_set = rf_add_casino_strategy(list, &casino->rules, "basic", error);
    return is_set && rf_find_effects(&casino->rules, &list->of->chart, &casino->counting, error) &&
           rf_check_counting(&given, &casino->rules, &casino->counting, list->note, error) &&
           describe(casino, error);
}

bool rf_load_casino(struct casino *casino, json_t *settings, riffle_error *error)
{
    return rf_rules_from_json(settings, &casino->rules, error) &&
           rf_strategies_from_json(settings, &casino->strategies, error) &&
           rf_counting_from_json(settings, &casino->rules, &casino->counting, error) &&
           rf_betting_from_json(settings, casino, error) && describe(casino, error);
}

void rf_title_casino(const struct casino *casino, struct report *report)
{
    rf_title_rules(&casino->rules, true, report);
    rf_title_counting(&casino->counting, report);
}

bool riffle_casino_explain(const riffle_casino_options *options, uint64_t seed, uint64_t first,
                           uint64_t count, riffle_writer writer, riffle_error *error)
{
    struct output output;
    struct casino *casino = rf_check_range(first, count, error)
                                ? (struct casino *)riffle_casino_sim_new(options, error)
                                : NULL;
    struct shoes *shoes = casino ? rf_allocate(sizeof *shoes, error) : NULL;
    bool is_open = shoes && rf_open_output(&output, writer, error);
    locale_t callers = rf_use_c_locale();
    for (uint64_t i = 0; is_open && i < count && !output.failed; i++) {
        struct casino_strategy strategy = strategy_of(casino, 0);
        shoes->system = system_of(casino);
        rf_start_shoes(shoes, casino->rules.decks, seed, first + i);
        rf_print(&output, "Shoe %" PRIu64 ", seed %" PRIu64 "%s\n", first + i, seed,
                 casino->betting.has_ramp ? "; results are for a bet of 1" : "");
        rf_explain_shoe(&strategy, (struct shoe){.shoes = shoes}, &output);
    }
    rf_restore_locale(callers);
    free(shoes);
    riffle_study_free((riffle_study *)casino);
    return is_open && rf_finish_output(&output, error);
}
