/* Finds the ramp with the highest SCORE, or with the least risk of ruin, exactly. The level curves
 * of either are concave, so that ramp is a corner of the hull. */
#include "casino/bets/best_ramp.h"

#include <math.h>
#include <stdlib.h>

typedef double merit_fn(double net, double squares);

struct search {
    struct priced_ramps *ramps;
    merit_fn *merit_of;
    struct ramp *best;
    double best_merit;
};

static double net_over_deviation(double net, double squares)
{
    return squares > 0 ? net / sqrt(squares) : 0;
}

static double net_over_variance(double net, double squares)
{
    return squares > net * net ? net / (squares - net * net) : HUGE_VAL;
}

static struct corner try_price(struct search *search, double price)
{
    struct ramp ramp;
    const struct corner corner = rf_find_corner(search->ramps, price, &ramp);
    const double merit = search->merit_of(corner.net, corner.squares);
    if (price == 0 || (corner.net > 0 && merit > search->best_merit)) {
        *search->best = ramp;
        search->best_merit = merit;
    }
    return corner;
}

/* Corners between two others lie under both of their tangents, so none beats the point where those
 * meet. */
static void search_between(struct search *search, struct corner timid, struct corner bold)
{
    double height = timid.net - timid.price * timid.squares;
    double squares = (bold.net - bold.price * bold.squares - height) / (timid.price - bold.price);
    if (!(bold.squares > timid.squares && timid.price > bold.price) ||
        (squares > 0 &&
         search->merit_of(height + timid.price * squares, squares) <= search->best_merit))
        return;
    const struct corner middle = try_price(search, slope_between(timid, bold));
    if (lies_between(middle, timid, bold)) {
        search_between(search, timid, middle);
        search_between(search, middle, bold);
    }
}

static bool search_hull(const struct by_count *sums, struct spread spread, merit_fn *merit_of,
                        struct ramp *ramp, riffle_error *error)
{
    /* No round's result is so near zero that a bet would be raised at this price. */
    static const double PROHIBITIVE = 1000;
    struct search search = {rf_new_priced_ramps(sums, spread, error), merit_of, .best = ramp};
    if (!search.ramps)
        return false;
    const struct corner bold = try_price(&search, 0);
    if (bold.net > 0)
        search_between(&search, try_price(&search, PROHIBITIVE), bold);
    free(search.ramps);
    return true;
}

bool rf_best_ramp(const struct by_count *sums, struct spread spread, struct ramp *ramp,
                  riffle_error *error)
{
    return search_hull(sums, spread, net_over_deviation, ramp, error);
}

bool rf_safest_ramp(const struct by_count *sums, struct spread spread, struct ramp *ramp,
                    riffle_error *error)
{
    return search_hull(sums, spread, net_over_variance, ramp, error);
}
