/* Finds the ramp that wins most within a risk, by branch and bound.
 *
 * It need not be a corner of the hull, as whole bets leave room under the limit. But a ramp within
 * the risk has squares ≤ (tolerance + net) × net, and so at any price some least worth. A ramp's
 * first bets are dropped once its best ending falls short of that at one of several prices. */
#include "casino/bets/best_ramp.h"

#include <stdlib.h>

/* Times the slope of the hull where it crosses the limit. */
static const double PRICES[] = {1, 0, 0.5, 0.85, 0.95, 1.05, 1.2, 2, 100};
static const double CLOSE_ENOUGH = 1e-5;

enum { MOST_TRIES = 20000000 }; /* about a tenth of a second */

struct search {
    struct priced_ramps *at[COUNT_OF(PRICES)];
    double tolerance, most_net;
    struct ramp tried, *best;
    double best_net;
    int tries;
};

static bool is_within(double tolerance, struct corner point)
{
    return point.net > 0 && point.squares <= (tolerance + point.net) * point.net;
}

static bool is_promising(const struct search *search, struct corner so_far, int bucket, int least)
{
    for (int i = 0; i < COUNT_OF(PRICES); i++) {
        const double price = search->at[i]->price,
                     worth_a_net = 1 - price * (search->tolerance + search->most_net),
                     net =
                         worth_a_net > 0 ? search->best_net * (1 + CLOSE_ENOUGH) : search->most_net;
        if (so_far.net - price * so_far.squares + rest_from(search->at[i], bucket, least).worth <
            worth_a_net * net)
            return false;
    }
    return true;
}

static void extend(struct search *search, struct corner so_far, int bucket, int least);

static void try_bet(struct search *search, struct corner so_far, int bucket, int bet)
{
    const struct priced_ramps *ramps = *search->at;
    const int least = least_after(ramps, bucket, bet);
    so_far.net += bet * ramps->sums->net[bucket];
    so_far.squares += bet * bet * ramps->sums->squares[bucket];
    search->tried.bet[bucket] = bet;
    search->tries++;
    if (may_bet(ramps, bucket, bet) && is_promising(search, so_far, bucket + 1, least))
        extend(search, so_far, bucket + 1, least);
}

/* The likeliest bet comes first, and then those on either side of it. */
static void extend(struct search *search, struct corner so_far, int bucket, int least)
{
    const struct priced_ramps *ramps = *search->at;
    if (bucket == ramps->sums->counts) {
        if (is_within(search->tolerance, so_far) && so_far.net > search->best_net) {
            *search->best = search->tried;
            search->best_net = so_far.net;
        }
        return;
    }
    const int likeliest = rest_from(ramps, bucket, least).bet,
              reach = ramps->sums->squares[bucket] > 0 ? ramps->spread.most - least : 0;
    for (int apart = 0; apart <= reach && search->tries < MOST_TRIES; apart++) {
        if (likeliest - apart >= least)
            try_bet(search, so_far, bucket, likeliest - apart);
        if (apart && likeliest + apart <= ramps->spread.most)
            try_bet(search, so_far, bucket, likeliest + apart);
    }
}

/* From the safest ramp, which is `best`, it finds the last corner within the risk. Returns the
 * slope from there to the next. */
static double walk_hull(struct search *search, struct corner timid)
{
    struct corner bold = rf_find_corner(*search->at, 0, &search->tried);
    if (is_within(search->tolerance, bold)) {
        *search->best = search->tried;
        timid = bold;
    }
    double slope = 0;
    while (bold.squares > timid.squares) {
        slope = slope_between(timid, bold);
        const struct corner middle = rf_find_corner(*search->at, slope, &search->tried);
        if (!lies_between(middle, timid, bold))
            break;
        if (is_within(search->tolerance, middle)) {
            *search->best = search->tried;
            timid = middle;
        } else {
            bold = middle;
        }
    }
    search->best_net = timid.net;
    search->most_net = bold.net;
    return slope;
}

bool rf_ramp_within_risk(const struct by_count *sums, struct spread spread, double tolerance,
                         struct ramp *ramp, enum ramp_verdict *verdict, riffle_error *error)
{
    struct search search = {.tolerance = tolerance, .best = ramp};
    *verdict = NONE_IS_SAFE_ENOUGH;
    if (!rf_safest_ramp(sums, spread, ramp, error))
        return false;
    const struct corner safest = rf_point_of(sums, ramp);
    if (!is_within(tolerance, safest))
        return true;
    bool has_room = true;
    for (int i = 0; has_room && i < COUNT_OF(PRICES); i++)
        has_room = (search.at[i] = rf_new_priced_ramps(sums, spread, error)) != NULL;
    if (has_room) {
        const double slope = walk_hull(&search, safest);
        for (int i = 0; i < COUNT_OF(PRICES); i++)
            rf_find_corner(search.at[i], slope * PRICES[i], &search.tried);
        extend(&search, (struct corner){0}, 0, 0);
        *verdict = search.tries < MOST_TRIES ? WINS_MOST : SEARCH_WAS_CUT_SHORT;
    }
    for (int i = 0; i < COUNT_OF(PRICES); i++)
        free(search.at[i]);
    return has_room;
}
