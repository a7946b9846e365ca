/* Pricing a ramp from a tally by count. */
#include "casino/bets.h"

#include "casino/by_count.h"
#include "casino/play.h"
#include "result/figures.h"
#include "result/join.h"
#include "result/points.h"
#include "result/sweep.h"
#include "settings/stored.h"
#include "stats/exponential.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum figure_of_merit { N0, SCORE, RUIN, BANKROLL };

/* Each moves only one way with the win rate. */
static double figure_at(enum figure_of_merit figure, double rate, double variance,
                        const struct betting *betting)
{
    if (isnan(rate))
        return NAN;
    if (!(rate > 0))
        return figure == SCORE ? 0 : figure == RUIN ? 1 : HUGE_VAL;
    switch (figure) {
    case N0:
        return variance / (rate * rate);
    case SCORE:
        return 1e6 * rate * rate / variance;
    case RUIN:
        return rf_exp(-2 * rate * (double)betting->bankroll / variance);
    default:
        return -variance * rf_log(betting->risk) / (2 * rate);
    }
}

/* The ends of the win rate's interval are carried through, and its error by the delta method. */
static riffle_estimate carried(enum figure_of_merit figure, struct round_stats stats,
                               const struct betting *betting)
{
    const riffle_estimate rate = stats.mean;
    double mean = figure_at(figure, rate.mean, stats.variance, betting);
    if (isnan(rate.se))
        return (riffle_estimate){mean, NAN, NAN, NAN};
    double a = figure_at(figure, rate.low, stats.variance, betting),
           b = figure_at(figure, rate.high, stats.variance, betting);
    double power = figure == RUIN       ? 2 * rate.mean * (double)betting->bankroll / stats.variance
                   : figure == BANKROLL ? 1
                                        : 2;
    return (riffle_estimate){mean, rate.mean > 0 ? mean * power * rate.se / rate.mean : NAN,
                             fmin(a, b), fmax(a, b)};
}

static struct ramp chosen_ramp(const struct casino *casino, const struct sample *whole,
                               struct report *report)
{
    struct ramp ramp = casino->betting.ramp;
    struct by_count sums = {.counts = buckets_of(casino)};
    for (int bucket = 0; bucket < sums.counts; bucket++) {
        const int64_t *its =
            part_for(casino, whole, SHOE_MOMENTS, 0).tally + variables_at(casino, 0, bucket);
        sums.net[bucket] = (double)its[UNITS];
        if (casino->subtracts_luck)
            sums.net[bucket] -= (double)its[LUCK] * units_a_bet(&casino->rules) / LUCK_PARTS;
        sums.squares[bucket] = (double)part_for(casino, whole, SQUARES_BY_COUNT, 0).tally[bucket];
    }
    if (!casino->betting.has_ramp)
        report->out_of_memory |= !rf_best_ramp(&sums, casino->betting.spread, &ramp, NULL);
    return ramp;
}

static const char *verdict_on(riffle_estimate rate, uint64_t shoes)
{
    if (isnan(rate.se) && shoes >= LEAST_PACKS_FOR_ERROR)
        return " That is no more than a guess: too few shoes reached the counts of its largest "
               "bets for an error bar.";
    return rate.low > 0    ? ""
           : rate.high < 0 ? " With a negative edge, ruin is certain."
           : rate.mean > 0 ? " It may have no edge at all: that takes more shoes to tell."
                           : " If the edge is negative, as it seems, ruin is certain; that takes "
                             "more shoes to tell.";
}

static void report_finding(const struct betting *betting, struct round_stats stats, uint64_t shoes,
                           struct report *report)
{
    char subject[80] = "This ramp";
    const riffle_estimate rate = stats.mean;
    if (!betting->has_ramp)
        snprintf(subject, sizeof subject, "The best ramp from %d to %d units",
                 betting->spread.least, betting->spread.most);
    if (isnan(rate.mean))
        snprintf(report->finding, FINDING_SIZE,
                 "%s cannot be priced: no round reached the counts at which it bets.", subject);
    else
        snprintf(report->finding, FINDING_SIZE, "%s %s %s units a hundred rounds.%s", subject,
                 rate.mean < 0 ? "loses" : "wins",
                 rf_lone_figure(rf_times(rate, rate.mean < 0 ? -100 : 100), 0).text,
                 stats.average_bet > 0 ? verdict_on(rate, shoes)
                 : betting->has_ramp   ? " It never bets."
                                       : " No count has an edge, so it never bets.");
}

static void report_steps(const struct casino *casino, const struct sample *whole,
                         const struct ramp *ramp, double all_rounds, struct report *report)
{
    static const struct table_form STEPS = {"steps", 1, .title = "The ramp"};
    for (int first = 0, end = 0; first < buckets_of(casino); first = end) {
        double rounds = 0;
        for (; end < buckets_of(casino) && ramp->bet[end] == ramp->bet[first]; end++)
            rounds += (double)part_for(casino, whole, SHOE_MOMENTS, 0)
                          .tally[variables_at(casino, 0, end) + ROUNDS];
        char counts[32] = "all";
        int low = casino->counting.system.least + first, high = low + end - first - 1;
        if (first > 0 && end < buckets_of(casino))
            snprintf(counts, sizeof counts, low == high ? "%d" : "%d to %d", low, high);
        else if (first > 0 || end < buckets_of(casino))
            snprintf(counts, sizeof counts, first ? "%d and up" : "up to %d", first ? low : high);
        rf_add_row(report, &STEPS);
        rf_add_text(report, METRIC("counts", "count"), counts);
        rf_add_number(report, METRIC("share", "share", PERCENT | COARSE), rounds / all_rounds);
        rf_add_number(report, METRIC("bet", "bet", WHOLE | AS_BAR, "Units bet, by count"),
                      ramp->bet[first]);
    }
}

void rf_report_bets(const struct casino *casino, const struct sample *whole, struct report *report)
{
    static const struct table_form BETS = {"bets", .is_list = true};
    const struct betting *betting = &casino->betting;
    const struct ramp ramp = chosen_ramp(casino, whole, report);
    struct round_stats stats = rf_round_stats(casino, whole, 0, &ramp);
    for (int bucket = 0; betting->has_ramp && bucket < buckets_of(casino); bucket++)
        if (ramp.bet[bucket] && stats.average_bet == 0)
            stats.mean.mean = stats.variance = NAN;
    report_finding(betting, stats, whole->packs, report);
    rf_tell_gain(casino, variance_ratio_of(stats), report);
    rf_add_row(report, &BETS);
    rf_add_text(report,
                METRIC("ramp", .style = IS_LONG, .heading = betting->has_ramp ? NULL : "ramp"),
                rf_ramp_text(&ramp, &casino->counting.system).text);
    rf_add_estimate(report,
                    METRIC("win_rate", "units won, a hundred rounds", HEADLINE | A_HUNDRED,
                           .heading = "units a hundred rounds",
                           "the win in units a hundred rounds"),
                    rf_times(stats.mean, 100));
    if (casino->subtracts_luck) {
        rf_add_estimate(report, METRIC("raw_win_rate", "with the luck left in"),
                        rf_times(stats.raw_mean, 100));
        rf_add_number(report, METRIC("variance_ratio"), variance_ratio_of(stats));
    }
    rf_add_number(report, METRIC("sd", "sd, a hundred rounds", COARSE), 10 * sqrt(stats.variance));
    rf_add_number(report, METRIC("average_bet", "average bet", FINER), stats.average_bet);
    rf_add_estimate(report, METRIC("flat_ev", "expectation with flat bets", PERCENT),
                    rf_round_stats(casino, whole, 0, NULL).mean);
    rf_add_estimate(report, METRIC("n0", "N0, in rounds", AS_RANGE), carried(N0, stats, betting));
    rf_add_estimate(report, METRIC("score", "SCORE", AS_RANGE, .heading = "SCORE"),
                    carried(SCORE, stats, betting));
    if (betting->bankroll) {
        rf_add_count(report, METRIC("bankroll", "with a bankroll of"), (int64_t)betting->bankroll);
        rf_add_estimate(report,
                        METRIC("risk_of_ruin", "the risk of ruin is", PERCENT | AS_RANGE,
                               .heading = "risk of ruin"),
                        carried(RUIN, stats, betting));
    }
    rf_add_number(report,
                  METRIC("risk", "for a risk of ruin of", PERCENT | AS_RANGE, .heading = "risk"),
                  betting->risk);
    rf_add_estimate(
        report, METRIC("bankroll_for_risk", "the bankroll is", AS_RANGE, .heading = "its bankroll"),
        carried(BANKROLL, stats, betting));
    report_steps(casino, whole, &ramp, (double)stats.rounds, report);
}

static void report_priced(const riffle_study *study, const struct sample *whole,
                          struct report *report)
{
    const struct casino *casino = (const struct casino *)study;
    rf_title_casino(casino, report);
    rf_report_bets(casino, whole, report);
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
    if (!riffle_is_set(settings, "bets") && !riffle_is_set(settings, "spread"))
        rf_resolve(settings, "spread", json_string("1-12"));
    if (!rf_set_up_casino(study, error))
        return false;
    rf_shape_winnings((struct casino *)study);
    return true;
}

/* It has the simulation's tally, so its own result can be saved, merged and priced again. */
const struct study_kind RF_CASINO_BETS = {"casino bets", WINNINGS_STUDY, .set_up = set_up,
                                          .report = report_priced};

/* Of the result's own betting only the ramp or the spread is kept, and only if neither is given. */
static riffle_settings *with_new_betting(const riffle_settings *given, json_t *stored,
                                         riffle_error *error)
{
    riffle_settings *settings = rf_load_settings(RF_CASINO_BETS.name, stored, error);
    const bool keeps_ramp = !riffle_is_set(given, "bets") && !riffle_is_set(given, "spread");
    FOR_EACH_SETTING (row) {
        const char *name = row->shown.name;
        if (!settings || !rf_takes(RF_CASINO_BETS.name, row) ||
            (keeps_ramp && row->shown.type == RIFFLE_SETTING_TEXT))
            continue;
        json_object_del(settings->given, name);
        if (riffle_is_set(given, name))
            rf_resolve(settings, name, json_incref(rf_value(given, name)));
    }
    return settings;
}

static riffle_study *study_to_price(const void *given, json_t *stored, riffle_error *error)
{
    if (json_object_get(stored, "count"))
        return rf_new_study(with_new_betting(given, stored, error), error);
    refuse_uncounted(error);
    return NULL;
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
    if (strcmp(simulated->name, "casino sim") != 0 &&
        strcmp(simulated->name, RF_CASINO_BETS.name) != 0) {
        refuse_uncounted(error);
        return NULL;
    }
    if (json_object_get(json_object_get(sweep, "vary"), "bets") &&
        (riffle_is_set(settings, "bets") || riffle_is_set(settings, "spread"))) {
        rf_fail(error, RIFFLE_BAD_SETTING,
                "this sweep's points are ramps, so it takes no other ramp or spread");
        return NULL;
    }
    if (simulated->points && !sweep)
        return price_each(settings, simulated, error);
    riffle_study *study = sweep ? rf_remake_sweep(sweep, study_to_price, settings, error)
                                : study_to_price(settings, simulated->settings, error);
    riffle_result *result = study ? rf_result_under(study, simulated, error) : NULL;
    riffle_study_free(study);
    return result;
}
