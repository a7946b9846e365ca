/* The value of each action for one hand, as a result. */
#pragma once

#include "casino/settings.h"

riffle_result *rf_solve_hand_again(const struct casino_rules *rules, json_t *settings,
                                   riffle_error *error);
