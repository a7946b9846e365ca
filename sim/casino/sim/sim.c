/* How one strategy fares, in all and by count. */
#include "casino/bets/bets.h"
#include "casino/setup/pilot.h"
#include "casino/setup/set_up.h"
#include "casino/sim/by_count.h"
#include "casino/sim/by_seat.h"
#include "casino/sim/by_side_bet.h"
#include "casino/sim/card.h"
#include "casino/sim/play.h"
#include "result/report/figures.h"

#include <math.h>
#include <stdio.h>

/* In order of money. Outcomes that pay alike share a row. */
static void report_results(const struct casino *casino, const int64_t *counts, double rounds,
                           struct report *report)
{
    static const struct table_form OF_ROUNDS = {
        "results", 1,
        .title = "A round's net result, in bets; JSON and CSV have the rarer ones too"};
    static const struct table_form OF_HANDS = {
        "results", 1,
        .title = "Each staked hand's net result, in bets; JSON and CSV have the rarer ones too"};
    const struct casino_rules *rules = &casino->rules;
    const int most = (3 * MAX_HANDS + 1) * units_a_bet(rules);
    for (int units = -most; units <= most; units++) {
        int64_t count = 0;
        for (int outcome = 0; outcome < outcomes_of(&casino->rules); outcome++)
            count +=
                counts[outcome] && units_of_outcome(rules, outcome) == units ? counts[outcome] : 0;
        if (!count)
            continue;
        char name[32];
        snprintf(name, sizeof name, "%.4g", (double)units / units_a_bet(rules));
        rf_add_row(report, is_a_round_a_hand(casino) ? &OF_ROUNDS : &OF_HANDS);
        rf_mark_minor(report, (double)count < rounds / 1e4);
        rf_add_text(report, METRIC("result", "net"), name);
        rf_add_number(report, METRIC("net"), (double)units / units_a_bet(rules));
        rf_add_count(report, METRIC("rounds", "rounds"), count);
        rf_add_number(report,
                      METRIC("share", "share", PERCENT | FINER | AS_BAR,
                             "Rounds by their net result, in bets"),
                      (double)count / rounds);
    }
}

static void report_actions(const struct casino *casino, const struct sample *whole, double rounds,
                           struct report *report)
{
    static const struct table_form TABLE = {"actions", .key_cells = 1};
    int64_t insured = 0;
    for (int outcome = results_of(&casino->rules); outcome < outcomes_of(&casino->rules); outcome++)
        insured += part_for(casino, whole, ROUNDS_BY_OUTCOME, 0).tally[outcome];
    for (int action = 0; action < ACTIONS + (casino->counting.sources > 0); action++) {
        int64_t times =
            action < ACTIONS ? part_for(casino, whole, TIMES_BY_ACTION, 0).tally[action] : insured;
        rf_add_row(report, &TABLE);
        rf_add_text(report, METRIC("action", "action"),
                    action < ACTIONS ? ACTION_NAMES[action] : "insure");
        rf_add_count(report, METRIC("times", "times"), times);
        rf_add_number(report, METRIC("per_round", "a round", FINER), (double)times / rounds);
    }
}

static riffle_estimate rounds_a_shoe(const struct casino *casino, const struct sample *sample)
{
    int weights[MAX_WEIGHTS] = {0};
    int64_t room[5];
    for (int at = ROUNDS; at < sample->variables; at += variables_of(casino))
        weights[at] = 1;
    struct sample total = rf_combine(sample, ROUNDS, weights, room);
    return casino->rules.cut > 1
               ? rf_estimate_count(&total, 1)
               : rf_certain(sample, casino->seats.has_studied ? 1 : casino->rules.players);
}

static void report_sim(const riffle_study *study, const struct sample *whole, struct report *report)
{
    static const struct table_form
        TOTALS = {0},
        OF_TIME = {.title =
                       "A round of time, with a flat bet of 1 on each hand that the counter plays"};
    const struct casino *casino = (const struct casino *)study;
    const struct sample sample = part_for(casino, whole, SHOE_MOMENTS, 0);
    const struct round_stats flat = rf_round_stats(casino, whole, 0, NULL);
    const bool has_ramp = is_priced(&casino->betting), leads = !has_ramp && !casino->side.count;

    rf_title_casino(casino, report);
    snprintf(report->finding, FINDING_SIZE, "With flat bets, %s%s expects %s of a bet a round.",
             own_strategy(casino, 0)->name, casino->counting.sources ? " with its indices" : "",
             rf_lone_figure(flat.mean, PERCENT).text);
    rf_add_row(report, is_a_round_a_hand(casino) ? &TOTALS : &OF_TIME);
    rf_add_text(report, METRIC("strategy", "strategy"), own_strategy(casino, 0)->name);
    rf_add_estimate(report,
                    METRIC("ev", "expectation", PERCENT | (has_ramp ? 0 : HEADLINE),
                           .heading = leads ? "expectation" : NULL,
                           leads ? "the expectation" : NULL),
                    flat.mean);
    rf_add_estimate(report, METRIC("house_edge", "house edge", PERCENT), rf_times(flat.mean, -1));
    rf_report_raw(casino, flat, report);
    rf_add_count(report, METRIC("rounds", "rounds", NEW_BLOCK), flat.rounds);
    rf_add_estimate(report, METRIC("rounds_per_shoe", "a shoe"), rounds_a_shoe(casino, &sample));
    rf_add_number(report, METRIC("sd", "sd a round", FINER), sqrt(flat.variance));
    if (has_ramp)
        rf_report_bets(casino, whole, report);
    else
        rf_tell_gain(casino, variance_ratio_of(flat), report);
    rf_report_side_play(casino, whole, !has_ramp, report);
    rf_report_casino_seats(casino, whole, report);
    rf_report_card(casino, report);
    if (casino->counting.is_on) {
        rf_report_by_count(casino, whole, (double)flat.rounds, false, report);
        report->rows_in_text = report->rows;
        rf_report_correlation(&casino->counting, report);
        rf_report_tags(&casino->counting, report);
    }
    const int64_t *outcomes = part_for(casino, whole, ROUNDS_BY_OUTCOME, 0).tally;
    int64_t hands = 0;
    for (int outcome = 0; outcome < outcomes_of(&casino->rules); outcome++)
        hands += outcomes[outcome];
    report_results(casino, outcomes, (double)hands, report);
    report_actions(casino, whole, (double)flat.rounds, report);
}

/* It is the expectation, or with a ramp in units their win in a hundred rounds. A sweep compares
 * any other figure without pairing the shoes. */
static void weigh_headline(struct casino *casino)
{
    const bool has_ramp = casino->betting.has_ramp && casino->betting.unit == 1;
    const int units = units_a_bet(&casino->rules), parts = casino->subtracts_luck ? LUCK_PARTS : 1;
    rf_weigh_ramp(casino, has_ramp ? &casino->betting.ramp : NULL, casino->headline_weights);
    if (has_ramp || !(is_priced(&casino->betting) || casino->side.count))
        casino->base.headline.unit = (has_ramp ? 100.0 : 1.0) / (units * parts);
    casino->base.headline.step = (has_ramp ? 100 : 1) * least_change(casino);
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct casino *casino = (struct casino *)study;
    if (rf_asks_for_price(settings) && !riffle_is_set(settings, "count"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "bets and money go by a count: give one, such as --count hi-lo");
    if (rf_asks_for_price(settings) && !settings->is_stored)
        rf_resolve_pricing_defaults(settings);
    if (!rf_set_up_casino(study, error))
        return false;
    rf_shape_winnings(casino);
    weigh_headline(casino);
    return !casino->betting.spread.most || settings->is_stored ||
           rf_play_pilot_for_bets(settings, study->usual_packs, error);
}

static bool shape(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    (void)settings;
    if (!rf_read_tally_settings((struct casino *)study, error))
        return false;
    rf_shape_winnings((struct casino *)study);
    return true;
}

const struct study_kind RF_CASINO_SIM = {"casino sim",
                                         WINNINGS_STUDY,
                                         .usual_packs = 2000000,
                                         .set_up = set_up,
                                         .shape = shape,
                                         .report = report_sim,
                                         .replay = rf_replay_shoes,
                                         .plays_within = rf_is_cut_sooner};
