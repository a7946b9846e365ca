/* One player's rounds as a table of states, which each card moves on by one look-up. */
#pragma once

#include "casino/round.h"

enum { MAX_STATES = 6500, LONGEST_SKIP = 256 };

/* What a card brings about: in its low bits the place of a round's result in PLAIN_RESULTS. A split
 * has too many states, so it is played card by card. */
enum { ENDING_BITS = 7, DID_HIT = 8, DID_DOUBLE = 16, DID_STAND = 32, WILL_SPLIT = 128 };

static const int PLAIN_RESULTS[ENDING_BITS + 1] = {-1,
                                                   EVEN_RESULT - 2,
                                                   EVEN_RESULT - 1,
                                                   EVEN_RESULT,
                                                   EVEN_RESULT + 1,
                                                   EVEN_RESULT + 2,
                                                   SURRENDER_RESULT,
                                                   NATURAL_RESULT};

/* States that have fixed places. RESTING + n passes over n cards before the next round. */
enum { FINISHED, RESTING, FIRST_IN_PLAY = RESTING + LONGEST_SKIP };

struct machine {
    const struct casino_rules *rules;
    const struct chart *chart;
    int states; /* 0 if these rules are always played card by card */

    /* By ten times the state, plus the card: the event, and from bit 16 ten times the next state.
     */
    uint32_t step[MAX_STATES * TEN + 1];
};

/* The rules and the chart must outlive it. */
bool rf_build_machine(struct machine *machine, const struct casino_rules *rules,
                      const struct chart *chart, riffle_error *error);

/* Plays the first `count` of the shoes. */
void rf_play_shoes(const struct machine *machine, struct shoes *shoes, int count,
                   struct round_counts *counts, struct shoe_total totals[SHOE_LANES]);
