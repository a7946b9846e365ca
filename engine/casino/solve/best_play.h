/* The best play by the very cards held, and what a round or a hand is then worth. */
#pragma once

#include "casino/solve/action_values.h"

/* By whether it would otherwise hit. */
extern const uint8_t PLAY_OF[ACTIONS][2];

/* Without a split: the best action, the best but for a surrender, and whether to hit or stand. */
struct best_action {
    enum action action;
    double value, without_surrender;
    bool hits;
};

static inline enum play play_of(struct best_action best)
{
    return PLAY_OF[best.action][best.hits];
}

static inline bool is_allowed(const struct valuer *valuer, int holding, enum action action)
{
    return allows(terms_of(valuer, &valuer->whole, holding)->legal_actions, action);
}

/* The hands that it leads to follow the plan. */
struct best_action rf_best_action(struct valuer *valuer, int holding);
bool rf_holding_splits(struct valuer *valuer, int holding, double rival);

/* Gives every holding its best play, with a paid bet and with a free one. */
void rf_plan_by_cards(struct valuer *valuer);

/* The value of the up card. The first action is the chart's, or with none the best. */
double rf_column_value(struct valuer *valuer, const struct chart *chart);

/* Whether these cards are sure to last for a hand, split into at most so many, and for the dealer.
 * The two already have `points` between them. Nothing can be valued without that. */
bool rf_can_finish(const struct cards *left, int points, int most_hands);

/* The expectation of a round. The valuer must be one for any shoe. */
double rf_value_shoe(struct valuer *valuer, struct cards shoe, int most_hands);

/* All that decides a hand's values. Its own cards matter only in that they have been seen. */
struct seen_hand {
    struct hand_state hand;
    int up;
    struct cards unseen;
};

/* Finds the weighted values of a bit for each action, and NaN for the others. Returns the weight,
 * which is the chance that the dealer has no natural. */
double rf_value_actions(struct valuer *valuer, const struct seen_hand *seen, unsigned actions,
                        double values[ACTIONS]);

/* The best of those actions, and the first of any that are equal. It is quicker than the last. */
enum action rf_choose_action(struct valuer *valuer, const struct seen_hand *seen, unsigned actions);
