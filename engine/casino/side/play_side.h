/* Side bets through the shoe: each shoe's count of every outcome, from the rounds' rows. */
#pragma once

#include "casino/play/rounds.h"
#include "casino/side/side_bet.h"
#include "core/moments.h"

/* Threads share this, and only read it. */
struct side_plan {
    int bets;
    int staked_from; /* a bucket of the side count, if the shoes have one */
    struct planned_side_bet {
        const struct side_kind *kind;
        uint8_t outcome[RIFFLE_PACK_SIZE][RIFFLE_PACK_SIZE]
                       [RIFFLE_PACK_SIZE]; /* first by up card */
    } bet[];
};

/* free() releases it. */
struct side_plan *rf_plan_side_bets(const struct side_bet bets[], int count, int staked_from,
                                    riffle_error *error);

/* A bet has a column for each outcome. With a side count, those of rounds in which it was not
 * staked follow. */
struct side_sums {
    const struct side_plan *plan;
    struct wide_column (*column)[2 * SIDE_OUTCOMES];
    int64_t *by_count; /* by bucket and outcome, with a side count */
};

/* For the studied seat's first hand, or seat 1's, in the rounds that it plays. `first` is where
 * lane 0 is in a column. */
void rf_add_side_bets(const struct side_sums *sums, const struct seating *seating,
                      const struct shoes *shoes, const struct rounds *rounds, int first);
