/* The tally of casino sim, compare and bets. */
#pragma once

#include "casino/bets/best_ramp.h"
#include "casino/luck/count_luck.h"
#include "casino/setup/casino.h"

enum {
    SHOE_MOMENTS,
    ROUNDS_BY_OUTCOME,
    TIMES_BY_ACTION,
    SQUARES_BY_COUNT,
    MOMENTS_BY_SEAT,
    DEPARTURES,
    SIDE_MOMENTS,
    SIDE_BY_COUNT,
    COUNT_LUCK
};

static inline int counts_of(const struct casino *casino)
{
    return casino->counting.is_on ? casino->counting.system.counts : 1;
}

/* After its counts, a back-counter has the rounds of time in which it stakes nothing. */
static inline int buckets_of(const struct casino *casino)
{
    return counts_of(casino) + back_counts(&casino->seats.studied);
}

static inline int variables_of(const struct casino *casino)
{
    return casino->subtracts_luck ? MOST_SHOE_VARIABLES : LUCK;
}

/* In bets, by which a rare play moves a shoe's sum. With the luck gone, seldom more is left of it.
 */
static inline double least_change(const struct casino *casino)
{
    return casino->subtracts_luck ? 0.25 : 1;
}

/* The first of the variables that a strategy has at a count, among SHOE_MOMENTS. */
static inline int variables_at(const struct casino *casino, int strategy, int bucket)
{
    return (strategy * buckets_of(casino) + bucket) * variables_of(casino);
}

static inline struct sample part_for(const struct casino *casino, const struct sample *whole,
                                     int block, int strategy)
{
    return cell_of(whole, &casino->base.shape, block, strategy, 0);
}

static inline int64_t rounds_at(const struct casino *casino, const struct sample *whole, int bucket)
{
    return part_for(casino, whole, SHOE_MOMENTS, 0).tally[variables_at(casino, 0, bucket) + ROUNDS];
}

/* What a ramp is chosen from. It is in the tally's units, and less the luck if that is known. */
struct count_sums {
    int64_t rounds;
    struct by_count by_count;
};

struct count_sums rf_sums_by_count(const struct casino *casino, const struct sample *whole);

/* As a setting: the rounds, and then each count's net and squares, to the nearest unit. */
json_t *rf_store_count_sums(const struct count_sums *sums);
struct count_sums rf_load_count_sums(const struct casino *casino, const json_t *stored);

/* For rf_weigh_winnings: what a ramp, or with NULL flat bets, won. It is in units; or less the
 * luck, in LUCK_PARTS of them. */
void rf_weigh_ramp(const struct casino *casino, const struct ramp *ramp,
                   float weights[MAX_WIDE_VARIABLES]);

/* Sets the blocks, and the most shoes that they can hold. */
void rf_shape_winnings(struct casino *casino);

bool rf_are_winnings_possible(const riffle_study *study, const struct sample *whole);

/* A figure that rests on fewer shoes than this, in effect, has no error bar. By Kish, shoes of
 * weights w count as (Σw)² / Σw². */
enum { LEAST_SHOES = 30 };

/* A strategy's rounds, in bets. A NULL ramp bets 1 at every count. */
struct round_stats {
    int64_t rounds;
    riffle_estimate mean; /* less the luck, if that is known */
    riffle_estimate raw_mean;
    double variance, average_bet; /* of real play; the bet is that of all a round's hands */
    double played_share;          /* of the rounds, on which something is staked */

    /* The variance's own error, and its covariance with the mean's. They are 0 if nothing needs
     * them. */
    double variance_se, covariance;
    bool is_less_count_luck; /* the mean, whose error then no longer outweighs the variance's */
};

/* In bets a round, from the variables that start `at`. The first is less the luck, if that is
 * known. */
struct measure rf_expectation(const struct casino *casino, const struct sample *shoes, int at);
struct measure rf_raw_expectation(const struct casino *casino, const struct sample *shoes, int at);

/* Adds "raw_ev" and "variance_ratio" to a row, if luck was subtracted. */
void rf_report_raw(const struct casino *casino, struct round_stats stats, struct report *report);

static inline double variance_ratio_of(struct round_stats stats)
{
    return stats.raw_mean.se * stats.raw_mean.se / (stats.mean.se * stats.mean.se);
}

struct round_stats rf_round_stats(const struct casino *casino, const struct sample *whole,
                                  int strategy, const struct ramp *ramp);
