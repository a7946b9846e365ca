/* What a player does: the chart's play, unless an index says otherwise. */
#pragma once

#include "casino/count/count.h"
#include "casino/count/indices.h"
#include "casino/rules/hand_state.h"

struct casino_strategy {
    const struct casino_rules *rules;
    const struct chart *chart;
    const struct indices *indices;     /* or NULL */
    const struct count_system *system; /* or NULL, if nothing goes by the count */
    bool is_perfect; /* then the chart is only a guess at its play, and its last resort */
};

/* By the chart's rows for its total, for a hand that has not doubled. */
static inline enum play play_for(const struct chart *chart, struct hand_state hand, int up)
{
    const enum play if_free =
        hand.marks & HAS_FREE_BET ? special_play(chart, points_of(hand), FREE_HANDS, up) : NO_PLAY;
    return if_free ? if_free : play_with_cards(chart, points_of(hand), hand.cards, up);
}

static inline bool chart_rescues(const struct chart *chart, struct hand hand, int up)
{
    return action_of(special_play(chart, hand, DOUBLED_HANDS, up), false, true) == SURRENDERS;
}

/* A question that a hand is asked. */
struct query {
    int decision;       /* its number; or NO_DECISION, where no index has a say */
    bool usual;         /* the chart's answer */
    bool is_early;      /* it comes before the peek, and before any seat plays */
    enum action action; /* on a yes */
};

enum { NO_DECISION = -1 };

/* For a hand that is DECIDING. The first yes decides, and a hand that says no to all hits. Returns
 * how many there are. */
int rf_list_queries(const struct casino_strategy *strategy, struct hand_state hand, int up,
                    struct query queries[QUESTIONS]);

static inline struct query insurance_query(void)
{
    return (struct query){decision_number(INSURANCE), .is_early = true, NO_ACTION};
}

/* Or NULL. */
static inline const struct index *index_for(const struct casino_strategy *strategy, int decision)
{
    return strategy->indices && decision != NO_DECISION && strategy->indices->at[decision].is_set
               ? &strategy->indices->at[decision]
               : NULL;
}

/* With a NULL count, these play by the chart alone. */
bool rf_answer(const struct casino_strategy *strategy, const struct exact_count *count,
               struct query query);
enum action rf_decide(const struct casino_strategy *strategy, const struct exact_count *count,
                      struct hand_state hand, int up);

/* What the chart alone says to a question. */
bool rf_usual_answer(const struct casino_strategy *strategy, struct decision decision);
