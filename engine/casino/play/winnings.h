/* How rounds end, and the sums that they are added into. */
#pragma once

#include "casino/rules/rules.h"
#include "core/moments.h"

/* A round's result is whole bets from -16 to 16, or one of these. */
enum {
    EVEN_RESULT = 2 * MAX_HANDS,
    SURRENDER_RESULT = 2 * EVEN_RESULT + 1,
    NATURAL_RESULT,
    RESULTS
};

/* Its outcome is its result, plus one of these if it was insured. */
enum { INSURANCE_LOST = RESULTS, INSURANCE_WON = 2 * RESULTS, OUTCOMES = 3 * RESULTS };

static inline int units_of_outcome(const struct casino_rules *rules, int outcome)
{
    int bet = units_a_bet(rules), result = outcome % RESULTS;
    int insurance = outcome >= INSURANCE_WON ? bet : outcome >= INSURANCE_LOST ? -bet / 2 : 0;
    if (result == NATURAL_RESULT)
        return insurance + natural_units(rules);
    return insurance + (result == SURRENDER_RESULT ? -bet / 2 : (result - EVEN_RESULT) * bet);
}

/* A hand takes two cards or more, and wins or loses at most three bets. The last round may run on
 * into a reshuffle, for at most 56 hands. This is below 2^15. */
static inline int most_units_a_shoe(const struct casino_rules *rules)
{
    return 3 * units_a_bet(rules) * (rules->decks * PACK_SIZE / 2 + MAX_CASINO_PLAYERS * MAX_HANDS);
}

/* Each shoe's sums of these are kept for each count, or without a count just once. */
enum { ROUNDS, UNITS, LUCK, MOST_SHOE_VARIABLES };

/* LUCK is there only with variance reduction. It is in these parts of a bet. */
enum { LUCK_PARTS = 64, MOST_LUCK = 30000 };

struct casino_strategy;

/* Each player's round counts as one. With a studied seat, all but `by_seat` are of that seat alone:
 * its round is the sum of its hands, and its outcomes and actions are of the hands that it stakes.
 * If it back-counts, the last bucket has the rounds of time in which it stakes none. */
struct winnings {
    struct wide_column *column;
    int first; /* the place of lane 0 in a column */
    int64_t *outcomes, *actions;
    int64_t *squares;            /* of the rounds' units, by count */
    struct wide_column *by_seat; /* the same variables for each seat; NULL at a table of one */
    int buckets, variables;      /* one bucket takes every count */

    /* If these are only up to an earlier cut, the strategy that has it. Winnings for a later cut
     * then follow in the array. Their outcomes and actions are only those since this cut. */
    const struct casino_strategy *earlier;

    int64_t
        *departures; /* from a shoe before its cut; as with outcomes, only since an earlier one */
};

/* Each shoe's weighted sum of the columns, over its rounds. The sum is exact below 2^24. */
typedef void weigh_winnings_fn(const struct wide_column columns[], int buckets, int variables,
                               const float weights[], struct ratio_columns *ratio);
KERNEL_DECLARE(weigh_winnings_fn, rf_weigh_winnings);
