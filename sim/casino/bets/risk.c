/* What follows from a win rate and its variance, for a bankroll that moves as Brownian motion. */
#include "casino/bets/risk.h"

#include "stats/exponential.h"
#include "stats/normal.h"

#include <math.h>

/* By reflection, the paths that reach zero and end at x weigh as those that start at minus the
 * bankroll and end there, times the risk of ruin. */
static double trip_figure(enum figure_of_merit figure, double rate, double variance,
                          struct exposure trip)
{
    if (!(variance > 0))
        return 0;
    const double won = rate * trip.rounds, sd = sqrt(variance * trip.rounds),
                 ruin = -2 * rate * trip.bankroll / variance;
    if (figure == TRIP_RISK)
        return fmin(rf_normal_below((-trip.bankroll - won) / sd, 0) +
                        rf_normal_below((won - trip.bankroll) / sd, ruin),
                    1);
    const double after_ruin =
        trip.bankroll > 0 ? rf_normal_below((won - 2 * trip.bankroll) / sd, ruin) : 0;
    return fmax(rf_normal_below(won / sd, 0) - after_ruin, 0);
}

/* By bisection, from a bankroll that is sure to be enough. */
static double trip_bankroll(double rate, double variance, struct exposure trip)
{
    enum { FAR_SDS = 40, HALVINGS = 60 };
    double too_little = 0,
           enough = fabs(rate) * trip.rounds + FAR_SDS * sqrt(variance * trip.rounds);
    for (int i = 0; i < HALVINGS; i++) {
        trip.bankroll = (too_little + enough) / 2;
        *(trip_figure(TRIP_RISK, rate, variance, trip) > trip.risk ? &too_little : &enough) =
            trip.bankroll;
    }
    return enough;
}

static double figure_at(enum figure_of_merit figure, double rate, double variance,
                        struct exposure exposure)
{
    if (isnan(rate))
        return NAN;
    if (figure == TRIP_BANKROLL)
        return trip_bankroll(rate, variance, exposure);
    if (figure >= TRIP_RISK)
        return trip_figure(figure, rate, variance, exposure);
    if (!(rate > 0))
        return figure == SCORE ? 0 : figure == RUIN ? 1 : HUGE_VAL;
    switch (figure) {
    case N0:
        return variance / (rate * rate);
    case SCORE:
        return 1e6 * rate * rate / variance;
    case RUIN:
        return rf_exp(-2 * rate * exposure.bankroll / variance);
    default:
        return -variance * rf_log(exposure.risk) / (2 * rate);
    }
}

/* A short trip turns on the variance more than on the win rate. The interval ends at the two points
 * of their joint confidence ellipse at which the figure's tangent plane is highest and lowest. */
static riffle_estimate carried_with_variance(enum figure_of_merit figure, struct round_stats stats,
                                             struct exposure trip)
{
    const double rate = stats.mean.mean, rate_se = stats.mean.se, variance = stats.variance,
                 variance_se = stats.variance_se, mean = figure_at(figure, rate, variance, trip),
                 correlation =
                     rate_se * variance_se > 0 ? stats.covariance / (rate_se * variance_se) : 0;
    /* What one standard error of each does to the figure, alone and with the other's company. */
    const double by_rate = (figure_at(figure, rate + rate_se, variance, trip) -
                            figure_at(figure, rate - rate_se, variance, trip)) /
                           2,
                 by_variance = (figure_at(figure, rate, variance + variance_se, trip) -
                                figure_at(figure, rate, fmax(variance - variance_se, 0), trip)) /
                               2,
                 with_rate = by_rate + correlation * by_variance,
                 with_variance = by_variance + correlation * by_rate,
                 se = sqrt(fmax(by_rate * with_rate + by_variance * with_variance, 0));
    riffle_estimate carried = {mean, se, mean, mean};
    for (int side = -1; se > 0 && rate_se > 0 && side <= 1; side += 2) {
        const double reach = side * (stats.mean.high - rate) / rate_se / se,
                     end = figure_at(figure, rate + reach * with_rate * rate_se,
                                     fmax(variance + reach * with_variance * variance_se, 0), trip);
        carried.low = fmin(carried.low, end);
        carried.high = fmax(carried.high, end);
    }
    return carried;
}

/* Each figure of the long run goes by the rate over the variance, or over its root. So the
 * variance's error can be carried as more of the rate's. */
static riffle_estimate with_variances_error(enum figure_of_merit figure, struct round_stats stats)
{
    const riffle_estimate rate = stats.mean;
    const double slope = (figure == N0 || figure == SCORE ? 0.5 : 1) * rate.mean / stats.variance,
                 more =
                     slope * (slope * stats.variance_se * stats.variance_se - 2 * stats.covariance),
                 wider = more > 0 ? sqrt(1 + more / (rate.se * rate.se)) : 1;
    return (riffle_estimate){rate.mean, rate.se * wider, rate.mean - (rate.mean - rate.low) * wider,
                             rate.mean + (rate.high - rate.mean) * wider};
}

riffle_estimate rf_carried(enum figure_of_merit figure, struct round_stats stats,
                           struct exposure exposure)
{
    const riffle_estimate rate = stats.is_less_count_luck && figure < TRIP_RISK
                                     ? with_variances_error(figure, stats)
                                     : stats.mean;
    double mean = figure_at(figure, rate.mean, stats.variance, exposure);
    if (isnan(rate.se))
        return (riffle_estimate){mean, NAN, NAN, NAN};
    if (figure >= TRIP_RISK)
        return carried_with_variance(figure, stats, exposure);
    double a = figure_at(figure, rate.low, stats.variance, exposure),
           b = figure_at(figure, rate.high, stats.variance, exposure);
    riffle_estimate carried = {mean, NAN, fmin(fmin(a, b), mean), fmax(fmax(a, b), mean)};
    double power = figure == RUIN       ? 2 * rate.mean * exposure.bankroll / stats.variance
                   : figure == BANKROLL ? 1
                                        : 2;
    if (rate.mean > 0)
        carried.se = mean * power * rate.se / rate.mean;
    return carried;
}
