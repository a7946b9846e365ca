/* Finds the best ramps at a price, in one pass down the counts. */
#include "casino/bets/priced_ramps.h"

#include <math.h>
#include <string.h>

struct priced_ramps *rf_new_priced_ramps(const struct by_count *sums, struct spread spread,
                                         riffle_error *error)
{
    const size_t rests = (size_t)(sums->counts + 1) * (size_t)(spread.most + 1);
    struct priced_ramps *ramps = rf_allocate(sizeof *ramps + rests * sizeof *ramps->rest, error);
    if (ramps) {
        ramps->sums = sums;
        ramps->spread = spread;
    }
    return ramps;
}

struct corner rf_point_of(const struct by_count *sums, const struct ramp *ramp)
{
    struct corner point = {0};
    for (int bucket = sums->counts - 1; bucket >= 0; bucket--) {
        point.net += ramp->bet[bucket] * sums->net[bucket];
        point.squares += ramp->bet[bucket] * ramp->bet[bucket] * sums->squares[bucket];
    }
    return point;
}

struct corner rf_find_corner(struct priced_ramps *ramps, double price, struct ramp *ramp)
{
    const struct by_count *sums = ramps->sums;
    ramps->price = price;
    for (int bucket = sums->counts - 1; bucket >= 0; bucket--) {
        struct rest_of_ramp best = {.worth = -HUGE_VAL};
        for (int bet = ramps->spread.most; bet >= 0; bet--) {
            const double worth =
                rest_from(ramps, bucket + 1, least_after(ramps, bucket, bet)).worth +
                bet * (sums->net[bucket] - price * bet * sums->squares[bucket]);
            if (worth >= best.worth && may_bet(ramps, bucket, bet))
                best = (struct rest_of_ramp){worth, bet};
            ramps->rest[bucket * (ramps->spread.most + 1) + bet] = best;
        }
    }

    *ramp = (struct ramp){0};
    memcpy(ramp->more_hands, sums->more_hands, sizeof ramp->more_hands);
    for (int bucket = 0, least = 0; bucket < sums->counts; bucket++) {
        ramp->bet[bucket] = rest_from(ramps, bucket, least).bet;
        least = least_after(ramps, bucket, ramp->bet[bucket]);
    }
    struct corner corner = rf_point_of(sums, ramp);
    corner.price = price;
    return corner;
}
