/* Answering each of a round's questions both ways, on the same cards. */
#pragma once

#include "casino/play/sitting.h"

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

enum { MOST_TRIED = 320 };

/* The questions whose answer a count can change. */
struct tried_decisions {
    int count;
    int16_t slot[DECISIONS]; /* among them, or -1 */
};

void rf_list_tried_decisions(const struct casino_rules *rules, struct tried_decisions *decisions);

/* What a question of the counter's is weighed by, for each count before the round. */
struct trial_stakes {
    int weight[MAX_COUNTS], most;
};

/* Every seat stands for the counter. Only the first can spread, so then it stands for them all. */
struct trial_stakes rf_weigh_trials(const struct casino_rules *rules,
                                    const struct studied_seat *studied, const int bet[MAX_COUNTS]);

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

struct shoe_gains {
    int32_t times, gains;
    int64_t squares;
};

/* Room to work in. It must start as zeros. */
struct trier {
    struct sitting sitting;
    struct rounds again;
    struct trial trial;
    int fineness;
    uint64_t is_asked[SHOE_LANES][MOST_TRIED / 64]; /* a bit for each slot */
    struct decision_gains {
        struct shoe_gains gains, raw, staked;
    } in_shoe[SHOE_LANES][MOST_TRIED];
};

/* Plays the first `count` of the shoes into the sums. The plan's seats are all alike, and it has
 * forks for the decisions. Returns the rounds. */
int rf_try_shoes(struct trier *trier, const struct table_plan *plan,
                 const struct tried_decisions *decisions, struct shoes *shoes, int count,
                 const struct trial_sums *sums);
