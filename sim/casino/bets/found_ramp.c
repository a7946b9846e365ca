/* Finding the ramp that casino bets prices. It is chosen on a pilot's shoes, so that the choice
 * cannot flatter its price, and it is judged on the result's. */
#include "casino/bets/found_ramp.h"

#include "stats/exponential.h"

#include <math.h>

/* A risk of ruin is within the limit if the variance is at most `tolerance` times the win rate.
 * These are the shares of that variance which a ramp may have, so 1 or more is safe. */
struct room {
    double planned, planned_with_margin; /* by the pilot */
    double low, mean, high;              /* by the result's win rate and its interval */
};

static struct room room_of(const struct casino *casino, const struct sample *whole,
                           struct corner planned, const struct ramp *ramp, double tolerance)
{
    /* In error bars. With this much to spare, the result bears the pilot out three times in four.
     */
    const double margin = 1.5;
    const struct round_stats stats = rf_round_stats(casino, whole, 0, ramp);
    const riffle_estimate rate = stats.mean;
    if (planned.squares == 0 && stats.variance == 0)
        return (struct room){1, 1, 1, 1, 1};
    return (struct room){
        tolerance * planned.net / planned.squares,
        tolerance * (planned.net - margin * (rate.mean - rate.low)) / planned.squares,
        tolerance * rate.low / stats.variance, tolerance * rate.mean / stats.variance,
        tolerance * rate.high / stats.variance};
}

static enum risk_verdict verdict_on(struct room room)
{
    return room.low >= 1 && room.planned >= 1                     ? WITHIN_RISK
           : room.high < 1 || (room.mean < 1 && room.planned < 1) ? BEYOND_RISK
                                                                  : NOT_SHOWN_WITHIN_RISK;
}

/* Each try is safer than the last, and the first that has room enough is taken. */
static bool find_within_risk(const struct casino *casino, const struct sample *whole,
                             struct count_sums sums, bool has_pilot, struct found_ramp *found)
{
    enum { MOST_TRIES = 8 };
    const struct betting *betting = &casino->betting;
    const double bet = units_a_bet(&casino->rules), rounds = (double)sums.rounds,
                 tolerance =
                     -2 * ((double)betting->bankroll / betting->chip) / rf_log(betting->max_risk);
    for (int bucket = 0; bucket < sums.by_count.counts; bucket++) {
        sums.by_count.net[bucket] /= bet * rounds;
        sums.by_count.squares[bucket] /= bet * bet * rounds;
    }
    double tried = tolerance;
    for (int tries = 1;; tries++) {
        enum ramp_verdict search;
        if (!rf_ramp_within_risk(&sums.by_count, betting->spread, tried, &found->ramp, &search,
                                 NULL))
            return false;
        const struct corner planned = rf_point_of(&sums.by_count, &found->ramp);
        const struct room room = room_of(casino, whole, planned, &found->ramp, tolerance);
        found->verdict = verdict_on(room);
        found->was_cut_short = search == SEARCH_WAS_CUT_SHORT;
        const double least = fmin(room.low, room.planned_with_margin);
        if (least >= 1 || search == NONE_IS_SAFE_ENOUGH || !has_pilot || tried == 0)
            return true;
        tried = least > 0 && tries < MOST_TRIES
                    ? planned.squares / planned.net * fmin(least, 1 - 1e-3 * tries)
                    : 0;
    }
}

bool rf_find_ramp(const struct casino *casino, const struct sample *whole, struct found_ramp *found)
{
    const struct betting *betting = &casino->betting;
    const json_t *pilot = rf_value(casino->base.settings, "pilot-sums");
    /* A result that was stored without a pilot keeps the ramp that its own shoes chose. */
    const struct count_sums sums =
        pilot ? rf_load_count_sums(casino, pilot) : rf_sums_by_count(casino, whole);
    const bool is_found = betting->max_risk > 0
                              ? find_within_risk(casino, whole, sums, pilot != NULL, found)
                              : rf_best_ramp(&sums.by_count, betting->spread, &found->ramp, NULL);
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
        found->ramp.bet[bucket] *= betting->chip;
    return is_found;
}
