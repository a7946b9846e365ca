/* The ramps that have the most net - price × squares, from each count up. Seen as points of squares
 * and net, all ramps have an upper hull, and such a ramp is the corner that has that slope. */
#pragma once

#include "casino/bets/ramp.h"

/* What bets of 1 make at each count: the sums of the rounds' results, and of their squares. Where
 * risk is concerned, they are in bets and divided by all the rounds. */
struct by_count {
    int counts;
    double net[MAX_COUNTS], squares[MAX_COUNTS];
    uint8_t more_hands[MAX_BUCKETS];
};

struct corner {
    double price, net, squares;
};

struct priced_ramps {
    const struct by_count *sums;
    struct spread spread;
    double price;
    struct rest_of_ramp {
        double worth;
        int bet;
    } rest[]; /* by a bucket, up to one past the last, and the least that may be bet there */
};

/* free() releases them. */
struct priced_ramps *rf_new_priced_ramps(const struct by_count *sums, struct spread spread,
                                         riffle_error *error);

/* Fills them in for a price. Among equals, the ramp has the lowest bets. */
struct corner rf_find_corner(struct priced_ramps *ramps, double price, struct ramp *ramp);

/* Where a ramp lies. It has no price. */
struct corner rf_point_of(const struct by_count *sums, const struct ramp *ramp);

static inline struct rest_of_ramp rest_from(const struct priced_ramps *ramps, int bucket, int least)
{
    return ramps->rest[bucket * (ramps->spread.most + 1) + least];
}

/* Several hands are never dealt for nothing. */
static inline bool may_bet(const struct priced_ramps *ramps, int bucket, int bet)
{
    return bet ? bet >= ramps->spread.least
               : (ramps->spread.may_pass || !ramps->spread.least) &&
                     !ramps->sums->more_hands[bucket];
}

/* The least bet at the next count that stakes as much in all. */
static inline int least_after(const struct priced_ramps *ramps, int bucket, int bet)
{
    const uint8_t *more = &ramps->sums->more_hands[bucket];
    const int least = more[0] == more[1] ? bet : (bet * (1 + more[0]) + more[1]) / (1 + more[1]);
    return least < ramps->spread.most ? least : ramps->spread.most;
}

static inline double slope_between(struct corner timid, struct corner bold)
{
    return (bold.net - timid.net) / (bold.squares - timid.squares);
}

static inline bool lies_between(struct corner middle, struct corner timid, struct corner bold)
{
    return middle.squares > timid.squares && middle.squares < bold.squares;
}
