/* What the solver says of an index play, at a low count and at a high one. */
#include "casino/indices/index_gain.h"

#include "casino/solve/solver.h"

#include <math.h>

/* The most heavily tagged cards are a fifth more or fewer: in Hi-Lo, a true count of 8. */
static struct cards tilted_shoe(struct casino_rules rules, const int tag[TEN + 1], int sign)
{
    rules.decks = MAX_DECKS - 1;
    struct cards shoe = shoe_of(&rules);
    double mean = 0, most = 1;
    for (int value = ACE; value <= TEN; value++)
        mean += (double)shoe.of[value] * tag[value] / shoe.count;
    /* With fmax, this loop crashes gcc 12 for Arm. */
    for (int value = ACE; value <= TEN; value++)
        if (fabs(tag[value] - mean) > most)
            most = fabs(tag[value] - mean);
    for (int value = ACE; value <= TEN; value++) {
        int gone = (int)lround(shoe.of[value] * sign * (tag[value] - mean) / most / 5);
        shoe.of[value] -= gone;
        shoe.count -= gone;
    }
    return shoe;
}

static struct cards typical_hand(struct chart_row row)
{
    struct cards hand = {.count = 2};
    if (row.kind == PAIR) {
        hand.of[row.total > TEN ? ACE : row.total] = 2;
        return hand;
    }
    int first = row.kind == SOFT ? ACE : row.total >= TEN + 2 ? TEN : 2;
    hand.of[first]++;
    hand.of[row.total - first - (row.kind == SOFT ? ACE_BONUS : 0)]++;
    return hand;
}

static bool gain_in(const struct casino_rules *rules, struct cards shoe, struct decision decision,
                    double *gain, riffle_error *error)
{
    static const enum action YES[QUESTIONS] = {[ASK_SURRENDER] = SURRENDERS,
                                               [ASK_SPLIT] = SPLITS,
                                               [ASK_DOUBLE] = DOUBLES,
                                               [ASK_STAND] = STANDS};
    if (decision.question == ASK_INSURE) {
        *gain = (3.0 * shoe.of[TEN] / shoe.count - 1) / 2;
        return true;
    }
    /* Resplits would take most of the time, and do not change which way a play leans. */
    struct casino_rules quick = *rules;
    quick.max_hands = decision.row.kind == PAIR && rules->max_hands > 1 ? 2 : 1;
    const struct cards hand = typical_hand(decision.row);
    double values[ACTIONS];
    if (!rf_solve_hand(&quick, shoe, &hand, decision.up, values, error))
        return false;
    double otherwise = values[HITS];
    for (int later = (int)decision.question + 1; later < QUESTIONS; later++)
        otherwise = fmax(otherwise, values[YES[later]]);
    *gain = values[YES[decision.question]] - otherwise;
    return true;
}

bool rf_index_gain(const struct casino_rules *rules, const int tag[TEN + 1],
                   struct decision decision, struct index_gain *gain, riffle_error *error)
{
    return gain_in(rules, tilted_shoe(*rules, tag, -1), decision, &gain->low, error) &&
           gain_in(rules, tilted_shoe(*rules, tag, 1), decision, &gain->high, error);
}
