/* Rounds as rows. The kernel emits them, and tallies, trials and transcripts consume them. */
#pragma once

#include "casino/play/seating.h"
#include "casino/shoe/shoes.h"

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
    const int bet = units_a_bet(rules), result = outcome % RESULTS;
    const int insurance =
        outcome < INSURANCE_LOST
            ? 0
            : insurance_payout(rules, outcome >= INSURANCE_WON ? DEALER_NATURAL : DEALER_17);
    if (result == NATURAL_RESULT)
        return insurance + natural_units(rules);
    return insurance + (result == SURRENDER_RESULT ? -bet / 2 : (result - EVEN_RESULT) * bet);
}

/* An ending is an outcome in its top byte, and below that how often each action was taken. One add
 * then counts the actions of a block's rounds. */
typedef uint64_t ending;

enum { OUTCOME_SHIFT = 56 };
static const int ACTION_SHIFT[ACTIONS + 1] = {0, 10, 26, 36, 46, OUTCOME_SHIFT};

static inline ending one_action(enum action action)
{
    return (ending)1 << ACTION_SHIFT[action];
}

static inline int times_taken(ending sum, enum action action)
{
    return (int)(sum % one_action(action + 1) / one_action(action));
}

static inline size_t outcome_of(ending its)
{
    return its >> OUTCOME_SHIFT;
}

enum { BLOCK_ROUNDS = SHOE_LANES };

/* A block of rounds in which as many hands are dealt. A row is a round, and a column is an
 * array. */
struct rounds {
    alignas(BLOCK_PACKS) cursor start[BLOCK_ROUNDS]; /* its first card */
    cursor end[BLOCK_ROUNDS];                        /* and the next round's */
    cursor dealers_draws[BLOCK_ROUNDS];              /* which run from here to the end */
    uint32_t bucket[BLOCK_ROUNDS];                   /* of the count before it, if there is one */
    uint32_t presence[BLOCK_ROUNDS];                 /* the studied seat's */

    /* By spot. */
    ending ending[MAX_CASINO_PLAYERS][BLOCK_ROUNDS];
    int32_t luck[MAX_CASINO_PLAYERS][BLOCK_ROUNDS]; /* only with guesses */

    int count;
    int more_hands;  /* than one, that the studied seat is dealt */
    cursor last_end; /* the furthest */
    bool has_left; /* the studied seat leaves these shoes at their starts, and nothing is played */
};

#define EACH_ROUND(row, rounds)                                                                    \
    _Pragma("GCC unroll 4") for (size_t(row) = 0, count_of_##row = (size_t)(rounds)->count;        \
                                 (row) < count_of_##row; (row)++)

/* In a round, a hand is asked at most three questions at first, and two after each card. */
enum { MAX_ASKED = 3 * MAX_CASINO_PLAYERS + 2 * MOST_CARDS_A_ROUND };

/* Notes the questions of a block's rounds, or has one of each round's answered the other way. */
struct trial {
    bool reverses;
    int reversed[BLOCK_ROUNDS]; /* by its number within the round */
    int count;
    struct asking {
        int16_t row, number, spot, decision;
        struct exact_count exact;
        bool answer;
    } asked[BLOCK_ROUNDS * MAX_ASKED];
};
