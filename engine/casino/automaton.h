/* One player's rounds as a table of states, which each card moves on by one look-up. */
#pragma once

#include "casino/round.h"

enum { MAX_STATES = 6500, LONGEST_SKIP = 256 };

/* A step is what a card brings about. Its low byte is these events, starting with the place of a
 * round's result in PLAIN_RESULTS. From bit 16 it has ten times the next state, or for the slow
 * path the number of a fork. */
enum {
    ENDING_BITS = 7,
    DID_HIT = 8,
    DID_DOUBLE = 16,
    DID_STAND = 32,
    BEGINS = 64,
    SLOW_PATH = 128
};

/* Splits and insurance have too many states, so their rounds are played card by card. */
enum { CARD_BY_CARD = SLOW_PATH };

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

/* A step that depends on the count. */
struct fork {
    int16_t edge, offset; /* the index's count_edge; its offset also takes the hole card back out */
    uint32_t step[2];     /* below the index, and at or above it */
};

struct automaton {
    struct casino_strategy strategy;
    int states;                          /* 0 if these rules are always played card by card */
    uint32_t step[MAX_STATES * TEN + 1]; /* by ten times the state, plus the card */
    struct fork fork[];
};

/* free() releases it. What the strategy point to must outlive it.  */
struct automaton *rf_build_automaton(struct casino_strategy strategy, riffle_error *error);

/* Plays the first `count` of the shoes. */
typedef void play_shoes_fn(const struct automaton *automaton, struct shoes *shoes, int count,
                           const struct winnings *winnings);
KERNEL_DECLARE(play_shoes_fn, rf_play_shoes);
