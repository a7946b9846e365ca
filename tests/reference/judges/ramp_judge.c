/* Sets the searches for a ramp beside trying every ramp. */
#include "reference/judges/ramp_judge.h"

#include <math.h>

struct ramp_case {
    struct by_count sums;
    struct spread spread;
    double tolerance;
};

/* Each is 0 for a ramp that does not win, and the last also for one that is too risky. */
struct merits {
    double score, safety, win_within_risk;
};

static bool is_allowed(const struct ramp_case *its, const int bet[], int count)
{
    const uint8_t *more = its->sums.more_hands;
    if (!bet[count] ? more[count] || (its->spread.least && !its->spread.may_pass)
                    : bet[count] < its->spread.least || bet[count] > its->spread.most)
        return false;
    return !count || bet[count] == its->spread.most ||
           bet[count] * (1 + more[count]) >= bet[count - 1] * (1 + more[count - 1]);
}

static struct merits merits_of(const struct ramp_case *its, const int bet[])
{
    double win = 0, squares = 0;
    for (int count = 0; count < its->sums.counts; count++) {
        if (!is_allowed(its, bet, count))
            return (struct merits){NAN, NAN, NAN};
        win += bet[count] * its->sums.net[count];
        squares += bet[count] * bet[count] * its->sums.squares[count];
    }
    const double variance = squares - win * win;
    return win > 0 ? (struct merits){win * win / variance, win / variance,
                                     variance <= its->tolerance * win ? win : 0}
                   : (struct merits){0};
}

static void try_all(const struct ramp_case *its, int bet[], int count, struct merits *best)
{
    if (count == its->sums.counts) {
        const struct merits merits = merits_of(its, bet);
        *best = (struct merits){fmax(best->score, merits.score), fmax(best->safety, merits.safety),
                                fmax(best->win_within_risk, merits.win_within_risk)};
        return;
    }
    for (bet[count] = 0; bet[count] <= its->spread.most; bet[count]++)
        if (is_allowed(its, bet, count))
            try_all(its, bet, count + 1, best);
}

static struct ramp_case pick_case(pick_fn *pick, void *source)
{
    struct ramp_case its = {.sums.counts = 2 + pick(source, 5), .spread.least = pick(source, 3)};
    its.spread.most = its.spread.least + 1 + pick(source, 6);
    its.spread.may_pass = pick(source, 4) == 3;
    const int turn = pick(source, its.sums.counts), most_hands = 1 + pick(source, 3);
    for (int count = 0; count < its.sums.counts; count++) {
        const double share = pick(source, 8) ? (1 + pick(source, 250)) / 1500.0 : 0;
        its.sums.more_hands[count] = (uint8_t)pick(source, most_hands);
        its.sums.squares[count] = share * (1.3 + its.sums.more_hands[count]);
        its.sums.net[count] = share * (count - turn - 1.003 + pick(source, 256) / 80.0) / 100;
    }
    its.tolerance = 20.01 * (1 + pick(source, 60));
    return its;
}

static bool is_near(double got, double best, double share)
{
    return fabs(got - best) <= share * best + 1e-15;
}

bool ramps_agree(pick_fn *pick, void *source, struct ramp_cases *cases)
{
    const struct ramp_case its = pick_case(pick, source);
    struct merits best = {0};
    struct ramp scoring, safest, within;
    enum ramp_verdict verdict;
    try_all(&its, (int[MAX_COUNTS]){0}, 0, &best);
    if (!rf_best_ramp(&its.sums, its.spread, &scoring, NULL) ||
        !rf_safest_ramp(&its.sums, its.spread, &safest, NULL) ||
        !rf_ramp_within_risk(&its.sums, its.spread, its.tolerance, &within, &verdict, NULL))
        return false;
    const bool is_met = best.win_within_risk > 0;
    cases->winning += best.score > 0;
    cases->too_risky += best.score > 0 && !is_met;
    cases->held_back += is_met && !(merits_of(&its, scoring.bet).win_within_risk > 0);
    return is_near(merits_of(&its, scoring.bet).score, best.score, 1e-9) &&
           is_near(merits_of(&its, safest.bet).safety, best.safety, 1e-9) &&
           verdict == (is_met ? WINS_MOST : NONE_IS_SAFE_ENOUGH) &&
           (is_met
                ? is_near(merits_of(&its, within.bet).win_within_risk, best.win_within_risk, 2e-5)
                : is_near(merits_of(&its, within.bet).safety, best.safety, 1e-9));
}
