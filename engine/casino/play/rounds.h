/* Rounds as rows. The kernel emits them, and tallies, trials and transcripts consume them. */
#pragma once

#include "casino/play/seating.h"
#include "casino/shoe/shoes.h"

/* A round's result counts steps from a loss of 16 bets: whole ones up to a win of 16, or where
 * there are bonuses half bets up to a win of 24. A surrender and a natural follow those. Its
 * outcome is its result, plus the number of results if it lost an insurance, or twice that if it
 * won one. */
enum {
    MOST_BETS_LOST = 2 * MAX_HANDS,
    MOST_RESULTS = 2 * 5 * MAX_HANDS + 3,
    MOST_OUTCOMES = 3 * MOST_RESULTS
};

static inline int steps_a_bet(const struct casino_rules *rules)
{
    return rules->has_long_bonus || rules->has_three_card_bonus ? 2 : 1;
}

static inline int even_result(const struct casino_rules *rules)
{
    return MOST_BETS_LOST * steps_a_bet(rules);
}

static inline int results_of(const struct casino_rules *rules)
{
    return steps_a_bet(rules) > 1 ? MOST_RESULTS : 2 * MOST_BETS_LOST + 3;
}

static inline int outcomes_of(const struct casino_rules *rules)
{
    return 3 * results_of(rules);
}

static inline int units_of_outcome(const struct casino_rules *rules, int outcome)
{
    const int bet = units_a_bet(rules), results = results_of(rules), result = outcome % results;
    const int insurance =
        outcome < results
            ? 0
            : insurance_payout(rules, outcome >= 2 * results ? DEALER_NATURAL : DEALER_17);
    if (result == results - 1)
        return insurance + natural_units(rules);
    return insurance + (result == results - 2
                            ? -bet / 2
                            : (result - even_result(rules)) * bet / steps_a_bet(rules));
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
    cursor first_drawn[MAX_CASINO_PLAYERS]
                      [BLOCK_ROUNDS]; /* the next card at its turn; only with suits */

    int count;
    int more_hands;  /* than one, that the studied seat is dealt */
    cursor last_end; /* the furthest */
    bool has_left; /* the studied seat leaves these shoes at their starts, and nothing is played */
};

#define EACH_ROUND(row, rounds)                                                                    \
    _Pragma("GCC unroll 4") for (size_t(row) = 0, count_of_##row = (size_t)(rounds)->count;        \
                                 (row) < count_of_##row; (row)++)

/* What the spot cannot see of a round. `face_down` has a bit for each spot whose cards would not
 * yet have been shown in a hand-dealt game. */
static inline void hide_cards(const struct seating *seating, int more_hands, cursor start, int spot,
                              unsigned face_down, struct hidden_cards *hidden)
{
    const struct casino_rules *rules = rules_at(seating);
    const int spots = rules->players + more_hands;
    hidden->at[0] = start + cursor_at(2 * spots + 1, 0);
    hidden->count = rules->peeks;
    for (int other = 0; rules->is_face_down && other < spots; other++) {
        if (face_down >> other & 1 &&
            seat_at(seating, more_hands, other) != seat_at(seating, more_hands, spot)) {
            hidden->at[hidden->count++] = start + cursor_at(other, 0);
            hidden->at[hidden->count++] = start + cursor_at(spots + 1 + other, 0);
        }
    }
}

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
