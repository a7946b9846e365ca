/* Casino rules and strategies: from options, to and from settings, and in words. */
#pragma once

#include "blackjack/strategies.h"
#include "casino/rules.h"
#include "hands/dealer.h"

#include <riffle/casino.h>

/* Refuses rules that are out of range or contradict each other. */
bool rf_casino_rules(const riffle_casino_options *options, struct casino_rules *rules,
                     riffle_error *error);

/* Copies the options and reads their rules. Refuses what a solver has no use for. */
bool rf_take_solver_options(const riffle_casino_options *options, int most_strategies,
                            riffle_casino_options *given, struct casino_rules *rules,
                            riffle_error *error);

/* Without `of_shoe`, these leave out the players and the cut, which the solver has no use for. */
json_t *rf_rules_json(const struct casino_rules *rules, bool of_shoe);
void rf_title_rules(const struct casino_rules *rules, bool of_shoe, struct report *report);

bool rf_rules_from_json(json_t *settings, struct casino_rules *rules, riffle_error *error);

bool rf_add_casino_strategy(struct strategies *list, const struct casino_rules *rules,
                            const char *name, riffle_error *error);

/* Reads "10,6", "T 6" or "A7". `what` names them in a message. */
bool rf_read_cards(const char *text, const char *what, struct cards *cards, riffle_error *error);
