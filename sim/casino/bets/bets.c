/* Pricing a ramp from a tally by count. */
#include "casino/bets/bets.h"

#include "casino/bets/found_ramp.h"
#include "casino/bets/money.h"
#include "casino/bets/risk.h"
#include "result/report/figures.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* In money. */
struct priced {
    struct ramp ramp;
    struct round_stats stats;
    enum risk_verdict verdict;
};

static const char *caveat_on(const struct betting *betting, const struct priced *priced)
{
    enum { MANY_BETS = 10 };
    bool is_bankroll_small = false, cannot_pass = false;
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++) {
        const int hands = 1 + priced->ramp.more_hands[bucket];
        is_bankroll_small |=
            betting->bankroll < (uint64_t)MANY_BETS * (uint64_t)(hands * priced->ramp.bet[bucket]);
        cannot_pass |= betting->spread.may_pass && hands > 1 &&
                       (bucket == 0 || priced->ramp.bet[bucket] == betting->unit);
    }
    if (cannot_pass)
        return "several hands are never dealt for nothing, so the ramp bets 0 only at counts that "
               "play one";
    return betting->bankroll && betting->is_timed && is_bankroll_small
               ? "the bankroll is under ten of the largest stakes, so its risks are only rough"
               : NULL;
}

static struct priced price(const struct casino *casino, const struct sample *whole,
                           struct report *report)
{
    const struct betting *betting = &casino->betting;
    struct found_ramp found = {betting->ramp, .verdict = WITHIN_RISK};
    report->out_of_memory |= !betting->has_ramp && !rf_find_ramp(casino, whole, &found);
    struct priced priced = {found.ramp, rf_round_stats(casino, whole, 0, &found.ramp),
                            found.verdict};
    if (betting->has_ramp && priced.stats.average_bet == 0)
        priced.stats.mean.mean = priced.stats.variance = NAN;
    if (priced.verdict != WITHIN_RISK)
        report->proviso = "no ramp keeps within the risk, as far as these shoes show";
    if (found.was_cut_short)
        report->note = "there were too many ramps to try them all, so another may win a little "
                       "more; a larger --chip makes fewer";
    else if (caveat_on(betting, &priced))
        report->note = caveat_on(betting, &priced);
    return priced;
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

static riffle_estimate bankroll_needed(const struct betting *betting, struct round_stats stats)
{
    riffle_estimate needed =
        rf_carried(BANKROLL, stats, (struct exposure){.risk = betting->max_risk});
    needed.mean = ceil(needed.mean);
    needed.high = ceil(needed.high);
    return needed;
}

static void name_ramp(const struct betting *betting, const struct priced *priced,
                      char subject[FINDING_SIZE / 2])
{
    const struct spread spread = betting->spread;
    char within[96];
    snprintf(within, sizeof within, "from %d to %d%s",
             spread.may_pass ? 0 : spread.least * betting->chip, spread.most * betting->chip,
             betting->is_in_money ? "" : " units");
    const riffle_estimate range = bankroll_needed(betting, priced->stats);
    const double needed = range.high < 1e15 ? range.high : range.mean;
    if (betting->has_ramp)
        snprintf(subject, FINDING_SIZE / 2, "This ramp");
    else if (!(betting->max_risk > 0))
        snprintf(subject, FINDING_SIZE / 2, "The best ramp %s", within);
    else if (priced->verdict == WITHIN_RISK)
        snprintf(subject, FINDING_SIZE / 2, "Within a risk of ruin of %.3g%%, the best ramp %s",
                 100 * betting->max_risk, within);
    else if (priced->verdict == NOT_SHOWN_WITHIN_RISK)
        snprintf(subject, FINDING_SIZE / 2,
                 "These shoes are too few to show that a ramp %s keeps the risk of ruin within "
                 "%.3g%%. The nearest",
                 within, 100 * betting->max_risk);
    else if (needed < 1e15)
        snprintf(
            subject, FINDING_SIZE / 2,
            "No ramp %s keeps the risk of ruin within %.3g%% on a bankroll of %s: that takes a "
            "bankroll of %s. The safest is shown, and",
            within, 100 * betting->max_risk, rf_grouped(betting->bankroll).text,
            rf_grouped((uint64_t)needed).text);
    else
        snprintf(subject, FINDING_SIZE / 2,
                 "No ramp %s wins, so no bankroll keeps the risk of ruin within %.3g%%. The best",
                 within, 100 * betting->max_risk);
}

static void tell_ruin(const struct betting *betting, struct round_stats stats,
                      struct report *report)
{
    const struct cell risk = {
        METRIC("", .style = PERCENT | AS_RANGE), RIFFLE_FIELD_ESTIMATE,
        .estimate =
            rf_carried(RUIN, stats, (struct exposure){.bankroll = (double)betting->bankroll})};
    rf_add_to_finding(report, "On a bankroll of %s, its risk of ruin is %s.",
                      rf_grouped(betting->bankroll).text, rf_cell_figure(&risk, -1).text);
}

static void report_finding(const struct betting *betting, const struct priced *priced,
                           uint64_t shoes, struct report *report)
{
    char subject[FINDING_SIZE / 2], period[64] = "a hundred rounds";
    const riffle_estimate rate = priced->stats.mean;
    const double rounds = betting->is_timed ? betting->rounds_per_hour : 100;
    name_ramp(betting, priced, subject);
    if (betting->is_timed)
        snprintf(period, sizeof period, "an hour of %.0f rounds", rounds);
    if (isnan(rate.mean))
        snprintf(report->finding, FINDING_SIZE,
                 "%s cannot be priced: no round reached the counts at which it bets.", subject);
    else
        snprintf(report->finding, FINDING_SIZE, "%s %s %s%s %s.%s", subject,
                 rate.mean < 0 ? "loses" : "wins",
                 rf_lone_figure(rf_times(rate, rate.mean < 0 ? -rounds : rounds), 0).text,
                 betting->is_in_money ? "" : " units", period,
                 priced->stats.average_bet > 0 ? verdict_on(rate, shoes)
                                               : " No count has an edge, so it never bets.");
    if (betting->bankroll && priced->stats.average_bet > 0 && !(rate.high < 0))
        tell_ruin(betting, priced->stats, report);
}

static void report_steps(const struct casino *casino, const struct sample *whole,
                         const struct priced *priced, struct report *report)
{
    static const struct table_form STEPS = {"steps", 1, .title = "The ramp", .is_on_card = true};
    const struct ramp *ramp = &priced->ramp;
    for (int first = 0, end = 0; first < counts_of(casino); first = end) {
        double rounds = 0;
        for (; end < counts_of(casino) && is_same_step(ramp, end, first); end++)
            rounds += (double)rounds_at(casino, whole, end);
        char counts[32] = "all";
        int low = casino->counting.system.least + first, high = low + end - first - 1;
        if (first > 0 && end < counts_of(casino))
            snprintf(counts, sizeof counts, low == high ? "%d" : "%d to %d", low, high);
        else if (first > 0 || end < counts_of(casino))
            snprintf(counts, sizeof counts, first ? "%d and up" : "up to %d", first ? low : high);
        rf_add_row(report, &STEPS);
        rf_add_text(report, METRIC("counts", "count"), counts);
        rf_add_number(report, METRIC("share", "share", PERCENT | COARSE),
                      rounds / (double)priced->stats.rounds);
        if (most_more_hands(&casino->seats.studied))
            rf_add_count(report, METRIC("hands", "hands"), 1 + ramp->more_hands[first]);
        rf_add_number(
            report,
            METRIC("bet", "bet", WHOLE | AS_BAR,
                   casino->betting.is_in_money ? "The bet, by count" : "Units bet, by count"),
            ramp->bet[first]);
    }
}

static void add_units(const struct casino *casino, struct round_stats stats, struct report *report)
{
    const double unit = casino->betting.unit;
    rf_add_estimate(report,
                    METRIC("win_rate", "units won, a hundred rounds", HEADLINE | A_HUNDRED,
                           .heading = "units a hundred rounds",
                           casino->betting.has_ramp ? "the win in units a hundred rounds" : NULL),
                    rf_times(stats.mean, 100 / unit));
    if (casino->subtracts_luck) {
        rf_add_estimate(report, METRIC("raw_win_rate", "with the luck left in"),
                        rf_times(stats.raw_mean, 100 / unit));
        rf_add_number(report, METRIC("variance_ratio"), variance_ratio_of(stats));
    }
    rf_add_number(report, METRIC("sd", "sd, a hundred rounds", COARSE),
                  10 * sqrt(stats.variance) / unit);
    rf_add_number(report, METRIC("average_bet", "average bet", FINER), stats.average_bet / unit);
}

static void report_limit(const struct betting *betting, const struct priced *priced,
                         struct report *report)
{
    static const struct table_form LIMIT = {"risk_limit", .is_list = true};
    rf_add_row(report, &LIMIT);
    rf_add_number(report, METRIC("max_risk", "the most risk of ruin allowed", PERCENT | AS_RANGE),
                  betting->max_risk);
    rf_add_text(report, METRIC("is_met", "this ramp keeps within it", .heading = "within the risk"),
                priced->verdict == WITHIN_RISK ? "yes" : "no");
    rf_add_estimate(report, METRIC("bankroll_needed", "for that, it needs a bankroll of", AS_RANGE),
                    bankroll_needed(betting, priced->stats));
}

void rf_report_bets(const struct casino *casino, const struct sample *whole, struct report *report)
{
    static const struct table_form BETS = {"bets", .is_list = true};
    const struct betting paced = rf_at_pace_of_table(casino, whole), *betting = &paced;
    const bool is_timed = betting->is_timed;
    const struct priced priced = price(casino, whole, report);
    const struct round_stats stats = priced.stats;
    report_finding(betting, &priced, whole->packs, report);
    rf_tell_gain(casino, variance_ratio_of(stats), report);
    if (is_timed)
        rf_report_money(betting, stats, report);

    rf_add_row(report, &BETS);
    if (is_timed) {
        add_units(casino, stats, report);
        rf_report_ruin(betting, stats, report);
        rf_hide_cells(report);
    }
    rf_add_text(report,
                METRIC("ramp", .style = IS_LONG, .heading = betting->has_ramp ? NULL : "ramp"),
                rf_ramp_text(&priced.ramp, &casino->counting.system).text);
    if (!is_timed)
        add_units(casino, stats, report);
    rf_add_number(report,
                  METRIC("played_share", stats.played_share < 1 ? "rounds with a stake" : NULL,
                         PERCENT | COARSE),
                  stats.played_share);
    rf_add_estimate(report,
                    METRIC("flat_ev",
                           is_a_round_a_hand(casino) ? "expectation with flat bets"
                                                     : "a round's win at 1 on each hand",
                           PERCENT),
                    rf_round_stats(casino, whole, 0, NULL).mean);
    rf_add_estimate(report, METRIC("n0", "N0, in rounds", AS_RANGE),
                    rf_carried(N0, stats, (struct exposure){0}));
    /* A found ramp may win more only by staking more, so those are compared by SCORE. */
    rf_add_estimate(
        report,
        METRIC("score", "SCORE", AS_RANGE, .heading = "SCORE", betting->has_ramp ? NULL : "SCORE"),
        rf_carried(SCORE, stats, (struct exposure){0}));
    if (!is_timed)
        rf_report_ruin(betting, stats, report);

    if (betting->max_risk > 0)
        report_limit(betting, &priced, report);
    if (is_timed)
        rf_report_over_time(betting, stats, whole, report);
    report_steps(casino, whole, &priced, report);
}
