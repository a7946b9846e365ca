/* Finds the ramp with the highest SCORE, exactly.
 *
 * A ramp is a point: its summed net, over its summed squares. SCORE rises with net² / squares,
 * whose level curves are concave, so the best ramp is a corner of the points' upper hull. Each
 * corner has the most net - price × squares at some price, which one pass over the counts finds. */
#include "casino/ramp.h"

#include <math.h>
#include <stdlib.h>

struct corner {
    double price, net, squares;
};

struct search {
    const struct by_count *sums;
    struct spread spread;
    struct ramp *best;
    double best_merit;
    uint16_t before[MAX_COUNTS][MOST_SPREAD + 1]; /* the best bet one count lower, by this one's */
};

static double merit_of(double net, double squares)
{
    return squares > 0 ? net / sqrt(squares) : 0;
}

static struct corner find_corner(struct search *search, double price)
{
    const struct by_count *sums = search->sums;
    const struct spread spread = search->spread;
    double worth[MOST_SPREAD + 1] = {0};
    int top = spread.least;
    for (int bucket = 0; bucket < sums->counts; bucket++) {
        double most = -HUGE_VAL;
        for (int bet = top = spread.least, lower = bet; bet <= spread.most; bet++) {
            lower = worth[bet] > most ? bet : lower;
            most = fmax(worth[bet], most);
            search->before[bucket][bet] = (uint16_t)lower;
            worth[bet] = most + bet * (sums->net[bucket] - price * bet * sums->squares[bucket]);
            top = worth[bet] > worth[top] ? bet : top;
        }
    }

    struct ramp ramp = {0};
    struct corner corner = {.price = price};
    for (int bucket = sums->counts - 1, bet = top; bucket >= 0;
         bet = search->before[bucket--][bet]) {
        ramp.bet[bucket] = bet;
        corner.net += bet * sums->net[bucket];
        corner.squares += bet * bet * sums->squares[bucket];
    }
    if (price == 0 ||
        (corner.net > 0 && merit_of(corner.net, corner.squares) > search->best_merit)) {
        *search->best = ramp;
        search->best_merit = merit_of(corner.net, corner.squares);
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
        (squares > 0 && merit_of(height + timid.price * squares, squares) <= search->best_merit))
        return;
    struct corner middle =
        find_corner(search, (bold.net - timid.net) / (bold.squares - timid.squares));
    if (middle.squares > timid.squares && middle.squares < bold.squares) {
        search_between(search, timid, middle);
        search_between(search, middle, bold);
    }
}

bool rf_best_ramp(const struct by_count *sums, struct spread spread, struct ramp *ramp,
                  riffle_error *error)
{
    /* No round's result is so near zero that a bet would be raised at this price. */
    static const double PROHIBITIVE = 1000;
    struct search *search = rf_allocate(sizeof *search, error);
    if (!search)
        return false;
    search->sums = sums;
    search->spread = spread;
    search->best = ramp;
    struct corner bold = find_corner(search, 0);
    if (bold.net > 0)
        search_between(search, find_corner(search, PROHIBITIVE), bold);
    free(search);
    return true;
}
