/* The study that prices a ramp from a simulation's result. */
#include "casino/bets/bets.h"
#include "casino/setup/pilot.h"
#include "casino/setup/set_up.h"
#include "casino/sim/by_count.h"
#include "casino/sim/by_seat.h"
#include "casino/sim/card.h"
#include "casino/sim/play.h"
#include "result/sweep/join.h"
#include "result/sweep/points.h"
#include "result/sweep/sweep.h"
#include "settings/stored.h"

#include <string.h>

static void report_priced(const riffle_study *study, const struct sample *whole,
                          struct report *report)
{
    const struct casino *casino = (const struct casino *)study;
    rf_title_casino(casino, report);
    rf_report_bets(casino, whole, report);
    rf_report_back_counting(casino, whole, report);
    rf_report_card(casino, report);
    rf_report_by_count(casino, whole, (double)rf_round_stats(casino, whole, 0, NULL).rounds, true,
                       report);
}

static bool refuse_uncounted(riffle_error *error)
{
    return rf_fail(
        error, RIFFLE_BAD_INPUT,
        "bets are priced from the result of casino sim with a count, such as --count hi-lo");
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    if (!riffle_is_set(settings, "count"))
        return refuse_uncounted(error);
    if (!rf_set_up_casino(study, error))
        return false;
    rf_shape_winnings((struct casino *)study);
    return true;
}

/* It has the simulation's tally, so its own result can be saved, merged and priced again. */
const struct study_kind RF_CASINO_BETS = {"casino bets", WINNINGS_STUDY,
                                          .priced_from = "casino sim", .set_up = set_up,
                                          .report = report_priced};

/* Of the result's own betting only the ramp or the spread is kept, and only if nothing takes its
 * place. A limit on the risk keeps a spread, and either keeps the money that it was in. */
static riffle_settings *with_new_betting(const riffle_settings *given, json_t *stored,
                                         riffle_error *error)
{
    riffle_settings *settings = rf_load_settings(RF_CASINO_BETS.name, stored, error);
    const bool keeps_ramp = !rf_chooses_bets(given),
               keeps_spread = !riffle_is_set(given, "bets") && !riffle_is_set(given, "spread") &&
                              !riffle_is_set(given, "max-bet");
    const bool keeps_money = (json_object_get(stored, "bets") ? keeps_ramp : keeps_spread) &&
                             !riffle_is_set(given, "min-bet");
    FOR_EACH_SETTING (row) {
        const char *name = row->shown.name;
        if (!settings || !rf_takes(RF_CASINO_BETS.name, row) ||
            (keeps_ramp && strcmp(name, "bets") == 0) ||
            (keeps_money && (strcmp(name, "min-bet") == 0 || strcmp(name, "chip") == 0 ||
                             (!json_object_get(stored, "bets") && strcmp(name, "max-bet") == 0))) ||
            (keeps_spread && strcmp(name, "spread") == 0))
            continue;
        rf_reset(settings, name);
        if (riffle_is_set(given, name))
            rf_resolve(settings, name, json_incref(rf_value(given, name)));
    }
    if (settings) {
        settings->stop = given->stop;
        rf_resolve_pricing_defaults(settings);
    }
    return rf_settings_if(settings && rf_share_sources(settings, given, error), settings);
}

static bool loses_limits(const riffle_settings *given, const json_t *stored)
{
    return (json_object_get(stored, "max_bet") && riffle_is_set(given, "min-bet")) ||
           ((json_object_get(stored, "max_risk") || json_object_get(stored, "kelly")) &&
            !riffle_is_set(given, "bankroll"));
}

/* A ramp that was read as money would be read as units under a larger least bet. */
static bool check_least_bet(const riffle_settings *given, json_t *stored, riffle_error *error)
{
    const char *ramp = json_string_value(json_object_get(stored, "bets"));
    const json_int_t unit = json_integer_value(json_object_get(stored, "min_bet"));
    if (rf_chooses_bets(given) || !ramp || unit <= 1)
        return true;
    const int least = rf_least_bet(ramp);
    return least < unit || (uint64_t)least >= riffle_get_whole(given, "min-bet") ||
           rf_fail(error, RIFFLE_BAD_SETTING,
                   "the result's ramp is in money, and bets %d, which is below this --min-bet: "
                   "give another as --bets, or find one with --max-bet",
                   least);
}

struct pricing {
    const riffle_settings *given;
    uint64_t shoes;
};

static riffle_study *study_to_price(const void *context, json_t *stored, riffle_error *error)
{
    const struct pricing *pricing = context;
    const riffle_settings *given = pricing->given;
    if (!json_object_get(stored, "count")) {
        refuse_uncounted(error);
        return NULL;
    }
    if (!check_least_bet(given, stored, error))
        return NULL;
    riffle_settings *settings = with_new_betting(given, stored, error);
    const bool is_ready =
        settings && (riffle_is_set(settings, "bets") || riffle_is_set(settings, "pilot-sums") ||
                     rf_play_pilot_for_bets(settings, pricing->shoes, error));
    riffle_study *study = rf_new_study(rf_settings_if(is_ready, settings), error);
    if (study && !json_object_get(stored, "bets") && loses_limits(given, stored) &&
        !rf_chooses_bets(given))
        rf_add_note(study->note, "the result's ramp was found within limits that are not kept, so "
                                 "another is found; to price the same one, give it as --bets");
    return study;
}

static riffle_result *price_each(const riffle_settings *settings, const riffle_result *simulated,
                                 riffle_error *error)
{
    riffle_result *joined = rf_start_joining(error);
    bool is_fine = joined != NULL;
    for (const struct point *point = simulated->point;
         is_fine && point < simulated->point + simulated->points; point++)
        is_fine = rf_join(joined, riffle_price(settings, point->result, error), error) ||
                  rf_blame_point(point->values, error);
    return rf_finish_joining(joined, is_fine, error);
}

riffle_result *riffle_price(const riffle_settings *settings, const riffle_result *simulated,
                            riffle_error *error)
{
    json_t *sweep = json_object_get(simulated->settings, SWEEP_KEY);
    if (strcmp(simulated->name, RF_CASINO_BETS.priced_from) != 0 &&
        strcmp(simulated->name, RF_CASINO_BETS.name) != 0) {
        refuse_uncounted(error);
        return NULL;
    }
    if (json_object_get(json_object_get(sweep, "vary"), "bets") && rf_chooses_bets(settings)) {
        rf_fail(error, RIFFLE_BAD_SETTING,
                "this sweep's points are ramps, so it takes no other ramp or spread");
        return NULL;
    }
    if (simulated->points && !sweep)
        return price_each(settings, simulated, error);
    const struct pricing pricing = {settings, simulated->packs.count};
    riffle_study *study = sweep ? rf_remake_sweep(sweep, study_to_price, &pricing, error)
                                : study_to_price(&pricing, simulated->settings, error);
    riffle_result *result = study ? rf_result_under(study, simulated, error) : NULL;
    if (result)
        rf_add_note(result->note, study->note);
    riffle_study_free(study);
    return result;
}
