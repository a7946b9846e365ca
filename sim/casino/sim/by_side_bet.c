/* How the side bets fared, in all and by their count. */
#include "casino/sim/by_side_bet.h"

#include "casino/side/side_report.h"
#include "casino/sim/tally.h"
#include "result/report/figures.h"

#include <math.h>

static double sum_of(const int64_t times[], int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += (double)times[i];
    return sum;
}

/* A run may have met too few jackpots to show their variance, which a fresh shoe's chances tell.
 * This is the sum of the squares that it lacks. */
static double unseen_squares(const struct side_bets *side, int bet,
                             const int64_t times[SIDE_OUTCOMES])
{
    const double rounds = sum_of(times, SIDE_OUTCOMES);
    double lacking = 0;
    for (int outcome = 0; outcome < SIDE_OUTCOMES; outcome++) {
        const double pay = rf_side_payout(&side->bet[bet], outcome);
        lacking += (rounds * side->fresh[bet].of[outcome] - (double)times[outcome]) * pay * pay;
    }
    return fmax(lacking, 0);
}

enum { STAKED = 1, UNSTAKED_TOO = 2 };

/* What the bet won in the first `parts` of the rounds, for each of the first `of_parts`. */
static riffle_estimate won(const struct side_bets *side, int bet, const struct sample *shoes,
                           int parts, int of_parts)
{
    double top[2 * SIDE_OUTCOMES] = {0}, bottom[2 * SIDE_OUTCOMES] = {0};
    int64_t times[SIDE_OUTCOMES] = {0};
    for (int i = 0; i < parts * SIDE_OUTCOMES; i++) {
        top[i] = rf_side_payout(&side->bet[bet], i % SIDE_OUTCOMES);
        times[i % SIDE_OUTCOMES] += shoes->tally[i];
    }
    for (int i = 0; i < of_parts * SIDE_OUTCOMES; i++)
        bottom[i] = 1;
    const double rounds = sum_of(shoes->tally, of_parts * SIDE_OUTCOMES);
    const riffle_estimate seen = rf_estimate_weighted(shoes, top, bottom);
    const bool is_seldom_staked = parts == STAKED && side->is_counted &&
                                  side->staked_from <= most_count(&side->system) &&
                                  sum_of(times, SIDE_OUTCOMES) < LEAST_PACKS_FOR_ERROR;
    return rf_with_error(
        shoes, seen.mean,
        is_seldom_staked
            ? NAN
            : sqrt(seen.se * seen.se + unseen_squares(side, bet, times) / (rounds * rounds)));
}

/* Rates are for each round of time, of which a back-counter plays only some. */
static void report_counted(const struct side_bets *side, const struct sample *shoes, double rounds,
                           bool leads, struct report *report)
{
    const double share = sum_of(shoes->tally, SIDE_OUTCOMES) / rounds,
                 played = sum_of(shoes->tally, 2 * SIDE_OUTCOMES) / rounds;
    const riffle_estimate rate = rf_times(won(side, 0, shoes, STAKED, UNSTAKED_TOO), 100 * played);
    const bool is_staked = side->staked_from <= most_count(&side->system);
    rf_add_number(report, METRIC("from", "staked from", WHOLE | NEW_BLOCK),
                  is_staked ? (double)side->staked_from : NAN);
    rf_add_number(report,
                  METRIC("share", "rounds staked", PERCENT | FINER, .heading = "rounds staked"),
                  share);
    rf_add_estimate(report, METRIC("staked_ev", "expectation then", PERCENT),
                    won(side, 0, shoes, STAKED, STAKED));
    rf_add_estimate(report,
                    METRIC("win_rate", "units, a hundred rounds", HEADLINE | A_HUNDRED,
                           .heading = leads ? "side units a hundred rounds" : NULL,
                           leads ? "the side bet's win in units a hundred rounds" : NULL),
                    rate);
    rf_tell_paying_count(side, report);
    if (is_staked)
        rf_add_to_finding(
            report, "Staked from %+d, in %s%.3g%% of rounds, it %s %s units a hundred rounds.",
            side->staked_from, share < 1e-4 ? "under " : "", 100 * fmax(share, 1e-4),
            rate.mean < 0 ? "loses" : "wins",
            rf_lone_figure(rf_times(rate, rate.mean < 0 ? -1 : 1), 0).text);
}

/* Once the count is known, a shoe's rounds hardly go together, so they are taken as independent. */
static void report_by_count(const struct casino *casino, const struct sample *whole,
                            struct report *report)
{
    static const struct table_form TABLE = {
        "side_by_count", 1, "The side bet by its count; JSON and CSV have the rarer counts too",
        .is_uneven = true, .is_curve = true};
    const struct side_bets *side = &casino->side;
    const double all = sum_of(part_for(casino, whole, SIDE_MOMENTS, 0).tally, 2 * SIDE_OUTCOMES),
                 rare = 0.002;
    for (int bucket = 0; bucket < side->system.counts; bucket++) {
        const int64_t *times = part_for(casino, whole, SIDE_BY_COUNT, bucket).tally;
        const double rounds = sum_of(times, SIDE_OUTCOMES);
        if (rounds == 0)
            continue;
        struct side_chances shares;
        for (int outcome = 0; outcome < SIDE_OUTCOMES; outcome++)
            shares.of[outcome] = (double)times[outcome] / rounds;
        const double variance =
            rf_side_variance(side->bet, shares) + unseen_squares(side, 0, times) / rounds;
        rf_add_row(report, &TABLE);
        rf_mark_minor(report, rounds < rare * all);
        rf_add_count(report, METRIC("count", "count"), side->system.least + bucket);
        rf_add_count(report, METRIC("rounds"), (int64_t)rounds);
        rf_add_number(report, METRIC("share", "share", PERCENT | FINER), rounds / all);
        rf_add_estimate(
            report,
            METRIC("ev", "expectation", PERCENT | AS_INTERVAL,
                   "The side bet's expectation by its count"),
            rf_with_error(whole, rf_side_mean(side->bet, shares),
                          rounds < 3 * LEAST_PACKS_FOR_ERROR ? NAN : sqrt(variance / rounds)));
    }
}

void rf_report_side_play(const struct casino *casino, const struct sample *whole, bool leads,
                         struct report *report)
{
    const struct side_bets *side = &casino->side;
    const int parts = side->is_counted ? UNSTAKED_TOO : STAKED;
    const bool back_counting = back_counts(&casino->seats.studied);
    struct side_chances shares[MOST_SIDE_BETS] = {0};
    for (int bet = 0; bet < side->count; bet++) {
        const struct sample shoes = part_for(casino, whole, SIDE_MOMENTS, bet);
        const riffle_estimate ev = won(side, bet, &shoes, parts, parts);
        rf_start_side_row(&side->bet[bet], report);
        rf_add_estimate(
            report,
            rf_side_metric(leads && !bet && !side->is_counted, side->is_counted ? 0 : HEADLINE),
            ev);
        rf_add_estimate(report, METRIC("house_edge", .style = PERCENT), rf_times(ev, -1));
        if (side->count == 1)
            rf_add_to_finding(report, "Staked on every round%s, %s expects %s.",
                              back_counting ? " that is played" : "", side->bet->kind->name,
                              rf_lone_figure(ev, PERCENT).text);
        if (side->is_counted)
            report_counted(side, &shoes,
                           back_counting ? (double)rf_round_stats(casino, whole, 0, NULL).rounds
                                         : sum_of(shoes.tally, shoes.variables),
                           leads, report);
        for (int i = 0; i < shoes.variables; i++)
            shares[bet].of[i % SIDE_OUTCOMES] +=
                (double)shoes.tally[i] / sum_of(shoes.tally, shoes.variables);
    }
    if (side->is_counted)
        report_by_count(casino, whole, report);
    rf_report_side_outcomes(side, shares, METRIC("share", "share", PERCENT), report);
}
