/* A ramp's figures in money and hours. */
#include "casino/bets/money.h"

#include "casino/bets/risk.h"

#include <math.h>

struct betting rf_at_pace_of_table(const struct casino *casino, const struct sample *whole)
{
    struct betting betting = casino->betting;
    double rounds = 0, hands = 0;
    for (int bucket = 0; bucket < buckets_of(casino); bucket++) {
        const double its = (double)rounds_at(casino, whole, bucket);
        rounds += its;
        hands += its * (casino->rules.players + 1 + casino->seats.studied.more_hands[bucket]);
    }
    if (betting.hands_per_hour > 0)
        betting.rounds_per_hour = round(betting.hands_per_hour / (hands / rounds));
    return betting;
}

static struct exposure after_hours(const struct betting *betting, double hours)
{
    return (struct exposure){(double)betting->bankroll, betting->risk,
                             hours * betting->rounds_per_hour};
}

static void report_trip(const struct betting *betting, struct round_stats stats,
                        struct report *report)
{
    const struct exposure trip = after_hours(betting, betting->hours);
    rf_add_number(report, METRIC("hours", "in a trip of this many hours", AS_GIVEN),
                  betting->hours);
    rf_add_estimate(report,
                    METRIC("trip_bankroll", "the same risk takes a bankroll of", AS_RANGE,
                           .heading = "a trip's bankroll"),
                    rf_carried(TRIP_BANKROLL, stats, trip));
    rf_add_estimate(report, METRIC("trip_win", "the expected win, played out, is"),
                    rf_times(stats.mean, trip.rounds));
    rf_add_number(report, METRIC("trip_sd", "its sd is", AS_RANGE),
                  sqrt(stats.variance * trip.rounds));
    rf_add_estimate(report,
                    METRIC("chance_ahead", "the chance of ending ahead is", PERCENT | AS_RANGE),
                    rf_carried(AHEAD, stats, trip));
    if (betting->bankroll)
        rf_add_estimate(report,
                        METRIC("trip_risk", "the risk of going broke is", PERCENT | AS_RANGE,
                               .heading = "trip risk"),
                        rf_carried(TRIP_RISK, stats, trip));
}

void rf_report_money(const struct betting *betting, struct round_stats stats, struct report *report)
{
    static const struct table_form MONEY = {"money", .is_list = true};
    const struct exposure hour = after_hours(betting, 1);
    rf_add_row(report, &MONEY);
    rf_add_number(report,
                  METRIC("rounds_per_hour", "rounds an hour", WHOLE, .heading = "rounds an hour"),
                  hour.rounds);
    rf_add_estimate(report,
                    METRIC("win_per_hour", "the win an hour", HEADLINE, .heading = "win an hour",
                           betting->has_ramp ? "the win an hour" : NULL),
                    rf_times(stats.mean, hour.rounds));
    rf_add_number(report, METRIC("sd_per_hour", "its sd", COARSE),
                  sqrt(stats.variance * hour.rounds));
    rf_add_number(report, METRIC("average_bet", "the average stake, when betting", COARSE),
                  stats.average_bet / stats.played_share);
    rf_add_estimate(report, METRIC("hours_to_n0", "N0, in hours", AS_RANGE),
                    rf_times(rf_carried(N0, stats, hour), 1 / hour.rounds));
    rf_report_ruin(betting, stats, report);
    if (betting->hours > 0)
        report_trip(betting, stats, report);
}

/* A tenth of the trip; or else 1, 2 or 5 times a power of ten, of which ten reach N0. */
static double hours_a_step(const struct betting *betting, struct round_stats stats)
{
    if (betting->hours > 0)
        return betting->hours / 10;
    const double n0 =
        rf_carried(N0, stats, after_hours(betting, 1)).mean / betting->rounds_per_hour;
    double step = 10;
    for (int i = 0; isfinite(n0) && 10 * step < n0 && step < 1000; i++)
        step *= i % 3 == 1 ? 2.5 : 2;
    return step;
}

void rf_report_over_time(const struct betting *betting, struct round_stats stats,
                         const struct sample *whole, struct report *report)
{
    static const struct table_form OF_BANKROLL = {
        "over_time", 1,
        "The bankroll's likely range, if played out: this is luck, and no error bar",
        .is_line = true};
    static const struct table_form OF_WINNINGS = {
        "over_time", 1, "The winnings' likely range: this is luck, and no error bar",
        .is_line = true};
    const double step = hours_a_step(betting, stats), least = betting->bankroll ? 0 : -HUGE_VAL,
                 z = rf_critical_value(whole->confidence, UINT64_MAX);
    for (int i = 0; i <= 10 && !isnan(stats.mean.mean); i++) {
        const struct exposure trip = after_hours(betting, i * step);
        const double mean = trip.bankroll + stats.mean.mean * trip.rounds,
                     sd = sqrt(stats.variance * trip.rounds);
        rf_add_row(report, betting->bankroll ? &OF_BANKROLL : &OF_WINNINGS);
        rf_add_number(report, METRIC("hours", "hours", AS_GIVEN), round(i * step * 1e9) / 1e9);
        if (betting->bankroll)
            rf_add_number(report, METRIC("trip_risk", "broke", PERCENT | COARSE),
                          i ? rf_carried(TRIP_RISK, stats, trip).mean : 0);
        rf_add_estimate(
            report,
            METRIC("range", betting->bankroll ? "bankroll" : "winnings", AS_RANGE | AS_INTERVAL,
                   betting->bankroll ? "The bankroll's likely range, by the hours played"
                                     : "The winnings' likely range, by the hours played"),
            (riffle_estimate){fmax(mean, least), sd, fmax(mean - z * sd, least),
                              fmax(mean + z * sd, least)});
    }
}

void rf_report_ruin(const struct betting *betting, struct round_stats stats, struct report *report)
{
    const struct exposure life = after_hours(betting, 0);
    if (betting->bankroll) {
        rf_add_count(report, METRIC("bankroll", "with a bankroll of"), (int64_t)betting->bankroll);
        rf_add_estimate(report,
                        METRIC("risk_of_ruin", "the risk of ruin is", PERCENT | AS_RANGE,
                               .heading = "risk of ruin"),
                        rf_carried(RUIN, stats, life));
    }
    rf_add_number(
        report,
        METRIC("risk", "for a risk of ruin of", PERCENT | AS_RANGE, .heading = "target risk"),
        betting->risk);
    rf_add_estimate(report,
                    METRIC("bankroll_for_risk", "the bankroll is", AS_RANGE,
                           .heading = "bankroll at the target"),
                    rf_carried(BANKROLL, stats, life));
}
