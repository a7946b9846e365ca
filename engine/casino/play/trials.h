/* Answering each of a round's questions both ways, on the same cards. */
#pragma once

#include "casino/play/round.h"

/* What is summed for each question at each count. A gain is the units that yes makes over no, and a
 * level is the count before it is made whole, in sixteenths. */
enum { TIMES, LEVELS, GAINS, GAIN_SQUARES, TRIAL_SUMS };
enum { LEVELS_A_COUNT = 16 };

/* What is summed for each question over all counts: the moments of a shoe's times and gains, as
 * core/moments.h lays them out, and the squares of the single gains. */
enum { SHOE_TIMES, SHOE_GAINS, TIMES_BY_TIMES, TIMES_BY_GAINS, GAINS_BY_GAINS };
enum { SINGLE_SQUARES = GAINS_BY_GAINS + 1, SHOE_SUMS };

/* With guesses, a gain is less its luck and in finer units: this many to one. */
static inline int fineness_of(const struct casino_rules *rules, bool subtracts_luck)
{
    enum { FINEST_A_BET = 40 };
    return subtracts_luck ? FINEST_A_BET / units_a_bet(rules) : 1;
}

/* Generous bounds on a gain: in units, and in the finer ones. */
enum { MOST_GAIN = 700, MOST_FINE_GAIN = 3 * MOST_GAIN };

/* The questions whose answer a count can change. */
struct tried_decisions {
    int count;
    int16_t slot[DECISIONS]; /* among them, or -1 */
};

void rf_list_tried_decisions(const struct casino_rules *rules, struct tried_decisions *decisions);

struct trial_stakes {
    int bet[MAX_COUNTS];      /* on each hand, by the count before the round */
    int most;                 /* that a question is weighed by */
    struct studied_seat seat; /* for its hands and its back-counting */
};

/* What is also summed for each question at each count, with stakes. */
enum { STAKED_GAINS, STAKE_SQUARES, STAKED_SUMS };

struct trial_sums {
    int64_t *by_count;    /* [decision's slot][count's bucket][TRIAL_SUMS] */
    int64_t *by_shoe;     /* [decision's slot][SHOE_SUMS] */
    int64_t *raw_by_shoe; /* with guesses: the same, in units, with the luck left in */

    const struct trial_stakes *stakes; /* or NULL, and the rest are not used */
    int64_t *staked_by_count;          /* [decision's slot][count's bucket][STAKED_SUMS] */
    int64_t *staked_by_shoe;           /* of each gain times its share of the largest stake */
};

/* Plays a counted shoe into the sums, with every seat alike. Returns the rounds. */
int rf_try_shoe(const struct casino_strategy *strategy, const struct tried_decisions *decisions,
                struct shoe shoe, struct trial_sums sums);
