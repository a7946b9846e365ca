/* One player's rounds as a table of states, which each card moves on by one look-up. */
#pragma once

#include "casino/round.h"

enum { MAX_STATES = 8192, LONGEST_SKIP = 256 };

/* What happens on coming into a state. */
struct arrival {
    int8_t action, then, result; /* -1 for none; the second action is a stand */
};

/* Each thread has its own, as it counts in it. */
struct machine {
    const struct casino_rules *rules;
    const struct chart *chart;
    int states; /* 0 if these rules are always played card by card */
    struct state {
        alignas(32) uint16_t next[TEN];
        uint32_t visits;
        int64_t gain; /* a round in its low half, and units in its high half */
    } state[MAX_STATES];
    struct arrival arrival[MAX_STATES];
};

/* States that have fixed places. Those from SKIPPING on pass over 1, 2 and more cards; those from
 * FIRST_RESTING are between rounds. A split is played card by card, since it has too many states.
 */
enum {
    FINISHED,
    SPLITTING,
    FIRST_RESTING,
    SKIPPING = FIRST_RESTING + 2 * (ACTIONS + 1) * 8,
    FIRST_IN_PLAY = SKIPPING + LONGEST_SKIP
};

/* The rules and the chart must outlive it. */
bool rf_build_machine(struct machine *machine, const struct casino_rules *rules,
                      const struct chart *chart, riffle_error *error);

/* Plays the first `count` of the shoes. Some of its counts stay in the machine until they are
 * collected. */
void rf_play_shoes(struct machine *machine, struct shoes *shoes, int count,
                   struct round_counts *counts, struct shoe_total totals[SHOE_LANES]);

/* It must be called at least every million shoes. */
void rf_collect_counts(struct machine *machine, struct round_counts *counts);
