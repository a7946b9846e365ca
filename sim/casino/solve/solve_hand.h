/* The value of each action for one hand. */
#pragma once

#include "casino/setup/house_rules.h"
#include "hands/dealer.h"

struct solved_hand {
    struct cards hand, up, shoe;
    int up_card;
    double values[ACTIONS];
};

/* From the settings "hand" and "up", and those of the shoe. */
bool rf_solve_named_hand(riffle_settings *settings, const struct casino_rules *rules,
                         struct solved_hand *asked, riffle_error *error);

/* It adds to the title. */
void rf_report_hand(const struct casino_rules *rules, const struct solved_hand *asked,
                    struct report *report);
