/* The exact value of each action, splits and surrender among them. */
#pragma once

#include "casino/solve/values.h"

/* The holding must be possible. After the action, it is played by the plan. */
double rf_action_value(struct valuer *valuer, int holding, enum action action);

/* Whether a split's exact value is above `rival`. It is quicker than finding that value. */
bool rf_split_beats(struct valuer *valuer, int pair, double rival);
