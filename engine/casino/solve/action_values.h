/* The exact value of each action, splits and surrender among them. */
#pragma once

#include "casino/solve/values.h"

/* The holding must be possible. After the action, it is played by the plan. */
double rf_action_value(struct valuer *valuer, int holding, enum action action);

/* Whether a split's exact value is above `rival`. It is quicker than finding that value. */
bool rf_split_beats(struct valuer *valuer, int pair, double rival);

/* Given the chance of a natural that values leave out. */
double rf_surrender_value(const struct casino_rules *rules, struct hand_state hand, int up,
                          double natural);

/* That a pair can become; 1 if it may not be split. */
int rf_most_hands_from(const struct casino_rules *rules, int pair, int up);

/* A split into at most so many hands is worth the sum of the weighted hands, each times these. */
struct weighted_hands rf_split_coefficients(int most);
