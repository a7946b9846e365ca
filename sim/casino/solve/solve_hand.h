/* The value of each action for one hand. */
#pragma once

#include "casino/setup/house_rules.h"
#include "hands/dealer.h"

struct solved_hand {
    struct cards hand, up, removed, shoe;
    int up_card;
    double values[ACTIONS];
};

/* From the settings "hand", "up" and "removed". */
bool rf_solve_named_hand(riffle_settings *settings, const struct casino_rules *rules,
                         struct solved_hand *asked, riffle_error *error);

/* It adds to the title. */
void rf_report_hand(const struct casino_rules *rules, const struct solved_hand *asked,
                    struct report *report);

/* Adds "10,6", "T 6" or "A7" to the cards. `what` names them in a message. */
bool rf_read_cards(const char *text, const char *what, struct cards *cards, riffle_error *error);
