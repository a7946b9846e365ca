/* Rules, a chart and its indices, compiled into tables that a card moves on by one look-up. */
#pragma once

#include "casino/play/situations.h"
#include "casino/play/strategy.h"
#include "casino/play/winnings.h"

/* A move is the next situation; or a fork's number with IS_FORK; or the end of a hand. A player's
 * hand ends in a stake with these flags, and the dealer's in a dealer_end. */
enum { IS_LIVE = 32, WAITS_FOR_HOLE = 64, IS_INSURED = 128, IS_SPLIT = 256, IS_FORK = 1 << 15 };
enum {
    STAKE_BITS = IS_LIVE - 1,
    ENDING_BITS = IS_SPLIT - 1,
    LIVE_AND_WAITING = (IS_LIVE | WAITS_FOR_HOLE) / IS_LIVE
};

/* Between the first two are the totals from 17 to 21. */
enum dealers_end { DID_NOT_DRAW, BUSTED = LIVE_TOTALS, HAD_NATURAL, DEALERS_ENDS };

/* A move that depends on the count. */
struct fork {
    int16_t edge, shortfall; /* the index's count_edge */
    uint16_t move[2];        /* below the index, and at or above it */
};

/* A move forks at most once for each question. Its hand is dealt, split, or has hit. */
enum { MAX_FORKS = 1 + TEN * (3 * TEN * TEN + DRAWING_HANDS) * QUESTIONS };
_Static_assert((SITUATION_SLOTS | MAX_FORKS) < IS_FORK, "a move has 16 bits");

/* An ending is a round's outcome in its low byte. Above that, it counts these. */
enum { STOOD = 1 << 8, HAS_DOUBLED = 1 << 16, HAS_SURRENDERED = 1 << 24 };

/* So that one add takes a round in 16 bits, its units in 16 and their square in 32. */
static inline uint64_t packed_round(int units)
{
    return 1 + ((uint64_t)units << 16) + ((uint64_t)(units * units) << 32);
}

static inline int units_in(uint64_t packed)
{
    return (int16_t)(packed >> 16);
}

struct moves {
    struct casino_strategy strategy;

    /* By situation plus card. An up card of 0 stands for a dealer who has shown a natural. A card
     * of 0, past the end of a shoe, ends any hand. */
    uint16_t after[SITUATION_SLOTS];

    /* Before the peek. Each leads to 0 for no. */
    uint16_t insurance, early_surrender[CARDS][CARDS][CARDS]; /* by up, first and second card */

    /* By up card and hole card; the dealer's first move also by the table's flags, from IS_LIVE. */
    uint16_t opening[CARDS][16], dealer[CARDS][16][LIVE_AND_WAITING + 1];
    uint32_t ending[ENDING_BITS + 1][DEALERS_ENDS];
    uint64_t packed[OUTCOMES];

    int forks;
    struct fork fork[];
};

/* free() releases them. What the strategy points to must outlive them. */
struct moves *rf_compile_moves(struct casino_strategy strategy, riffle_error *error);
