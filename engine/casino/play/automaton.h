/* One player's rounds as a table of states, which each card moves on by one look-up. */
#pragma once

#include "casino/play/round.h"

/* A step is what a card brings about. Its low byte is these events, starting with the place of a
 * round's result in PLAIN_RESULTS. From bit 16 it has ten times the next state, or for the slow
 * path the number of a fork. */
enum {
    RESULT_BITS = 7,
    DID_HIT = 8,
    DID_DOUBLE = 16,
    DID_STAND = 32,
    BEGINS = 64,
    SLOW_PATH = 128
};

/* Splits and insurance have too many states, so their rounds are played card by card. So are
 * doubles of which a natural would take only the first bet. */
enum { CARD_BY_CARD = SLOW_PATH };

static const int PLAIN_RESULTS[RESULT_BITS + 1] = {-1,
                                                   EVEN_RESULT - 2,
                                                   EVEN_RESULT - 1,
                                                   EVEN_RESULT,
                                                   EVEN_RESULT + 1,
                                                   EVEN_RESULT + 2,
                                                   SURRENDER_RESULT,
                                                   NATURAL_RESULT};

/* States that have fixed places. RESTING + n passes over n cards before the next round. */
enum { FINISHED, RESTING, FIRST_IN_PLAY = RESTING + MAX_SHOE };

/* Any other state is what its phase must remember, so whatever the rules and the strategy, there
 * are no more of them than these products. */
enum {
    DEALERS_HANDS = DRAWING_HANDS + 1,                /* or a natural */
    DEALT_HANDS = (19 - 5 + 1) + (21 - 13 + 1) + TEN, /* hard, soft and pairs */

    OPENING_STATES = TEN * TEN + DEALT_HANDS * TEN, /* before the second card, or the hole card */
    HITTING_STATES = DRAWING_HANDS * TEN * TEN,     /* by the up card and the hole card */
    DOUBLING_STATES = DRAWING_HANDS * DEALERS_HANDS,
    DEALING_STATES =
        2 * LIVE_TOTALS * (TEN + DEALERS_HANDS), /* before a late hole card, or a draw */
    CHARLIE_STATES = 2, /* before a late hole card that may make a natural */
    MAX_STATES = FIRST_IN_PLAY + TEN + OPENING_STATES + HITTING_STATES + DOUBLING_STATES +
                 DEALING_STATES + CHARLIE_STATES,

    /* A step forks at most once for each question that it asks. After a hit there is only one. */
    MAX_STEP_FORKS = TEN * (OPENING_STATES * QUESTIONS + HITTING_STATES),
};
_Static_assert(MAX_STATES *TEN <= UINT16_MAX && MAX_STEP_FORKS <= UINT16_MAX,
               "a step has 16 bits for its state's row or its fork");

/* A step that depends on the count. */
struct step_fork {
    int16_t edge, offset; /* the index's count_edge; its offset also takes the hole card back out */
    uint32_t step[2];     /* below the index, and at or above it */
};

struct automaton {
    struct casino_strategy strategy;
    int states;
    int forks;                           /* numbered from 1 */
    uint32_t step[MAX_STATES * TEN + 1]; /* by ten times the state, plus the card */
    uint32_t charlie[TEN + 1];           /* by up card: the step of the hit that makes one */
    struct step_fork fork[];
};

/* It has no states for a second seat, a reshuffle or luck. */
bool rf_suits_automaton(const struct casino_strategy *strategy);

/* free() releases it. */
struct automaton *rf_build_automaton(struct casino_strategy strategy, riffle_error *error);
