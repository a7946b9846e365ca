/* Finding ramps. Each has whole bets within a spread, and stakes no less at a higher count, as far
 * as the spread allows. */
#pragma once

#include "casino/bets/priced_ramps.h"

/* The ramp with the highest ratio of win rate to standard deviation. If none wins, it is the one
 * that loses least. */
bool rf_best_ramp(const struct by_count *sums, struct spread spread, struct ramp *ramp,
                  riffle_error *error);

/* The same for the ratio of win rate to variance, which gives the least risk of ruin. */
bool rf_safest_ramp(const struct by_count *sums, struct spread spread, struct ramp *ramp,
                    riffle_error *error);

enum ramp_verdict {
    NONE_IS_SAFE_ENOUGH, /* and the ramp is the safest */
    WINS_MOST,           /* to within a part in 100,000 */
    SEARCH_WAS_CUT_SHORT
};

/* The ramp that wins most, of those whose variance is at most `tolerance` times their win rate. */
bool rf_ramp_within_risk(const struct by_count *sums, struct spread spread, double tolerance,
                         struct ramp *ramp, enum ramp_verdict *verdict, riffle_error *error);
