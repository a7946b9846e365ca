/* The sums that a study adds its rounds into. */
#pragma once

#include "casino/play/table.h"
#include "casino/side/play_side.h"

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

/* Each player's round counts as one. With a studied seat, all but `by_seat` are of that seat alone:
 * its round is the sum of its hands, and its outcomes and actions are of the hands that it stakes.
 * If it back-counts, the last bucket has the rounds of time in which it stakes none. */
struct winnings {
    struct wide_column *column;
    int first; /* where lane 0 is in a column */
    int64_t *outcomes, *actions;
    int64_t *squares;            /* of the rounds' units, by count */
    struct wide_column *by_seat; /* the same variables for each seat; NULL at a table of one */
    int buckets, variables;      /* one bucket takes every count */

    /* If these are only up to an earlier cut, the table that has it. Winnings for a later cut
     * then follow in the array. Their outcomes and actions are only those since this cut. */
    const struct table_plan *earlier;

    int64_t
        *departures; /* from a shoe before its cut; as with outcomes, only since an earlier one */

    struct side_sums side; /* it has no plan without side bets, and none with an earlier cut */
};

/* Plays the first `count` of the shoes, which have been started. The winnings' columns must be zero
 * for the others. Winnings for several cuts come earliest first. */
typedef void play_shoes_fn(const struct table_plan *plan, struct shoes *shoes, int count,
                           const struct winnings *winnings);
KERNEL_DECLARE(play_shoes_fn, rf_play_shoes);

/* Each shoe's weighted sum of the columns, over its rounds. The sum is exact below 2^24. */
typedef void weigh_winnings_fn(const struct wide_column columns[], int buckets, int variables,
                               const float weights[], struct ratio_columns *ratio);
KERNEL_DECLARE(weigh_winnings_fn, rf_weigh_winnings);
