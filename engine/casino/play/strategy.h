/* What a player does: the chart's play, unless an index says otherwise. */
#pragma once

#include "casino/count/count.h"
#include "casino/count/indices.h"

struct casino_strategy {
    const struct casino_rules *rules;
    const struct chart *chart;
    const struct indices *indices;     /* or NULL */
    const struct count_system *system; /* or NULL, if there are no indices and no guesses */
    const struct guesses *guesses;     /* or NULL, to take no note of luck */
};

/* Each of 56 hands is asked at most three questions, and one more for each card that it draws. */
enum { MAX_ASKED = MAX_CASINO_PLAYERS * MAX_HANDS * (QUESTIONS + BEST_TOTAL) };

/* Notes a round's questions, or has one of them answered the other way. */
struct trial {
    int asked, reversed; /* the last is a place in the list, or -1 to take notes */
    struct asking {
        int decision, seat;
        struct exact_count exact;
        bool answer;
        int hole_luck; /* for what was then played, of a hole card that was lying unseen */
    } list[MAX_ASKED];
    int reversed_hole_luck;
};

/* What a counter knows at a decision. */
struct counter {
    int seat;
    struct exact_count exact;
    struct trial *trial; /* or NULL */
};

struct choice {
    struct hand hand;
    int up;
    int pair; /* its card, if the hand is a pair as dealt */
    bool may_surrender, may_double;
};

/* A NULL counter plays by the chart alone. */
bool rf_insures(const struct casino_strategy *strategy, const struct counter *counter);
bool rf_surrenders(const struct casino_strategy *strategy, const struct counter *counter,
                   struct choice choice);
enum action rf_decide(const struct casino_strategy *strategy, const struct counter *counter,
                      struct choice choice);

/* What the chart alone says to a question. */
bool rf_usual_answer(const struct casino_strategy *strategy, struct decision decision);

static inline struct choice first_choice(const struct casino_rules *rules, struct hand hand,
                                         int pair, int up)
{
    return (struct choice){hand, up, pair, may_surrender(rules, up), may_double(rules, hand)};
}

static inline struct hand hand_of(int first, int second)
{
    return hand_with(hand_with((struct hand){0}, first), second);
}

static inline struct choice choice_as_dealt(const struct casino_rules *rules, int first, int second,
                                            int up)
{
    return first_choice(rules, hand_of(first, second), first == second ? first : 0, up);
}

static inline struct choice choice_after_peek(const struct casino_rules *rules, int first,
                                              int second, int up)
{
    struct choice choice = choice_as_dealt(rules, first, second, up);
    choice.may_surrender = rules->surrender == LATE_SURRENDER;
    return choice;
}

static inline struct choice choice_after_split(const struct casino_rules *rules, int pair,
                                               int second, int up)
{
    const struct hand hand = hand_of(pair, second);
    return (struct choice){hand, up,
                           .may_double = rules->doubles_after_split && may_double(rules, hand)};
}
