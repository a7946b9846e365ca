/* The cards that a solver's question names: a hand's, or those of a depleted shoe. */
#pragma once

#include "casino/setup/house_rules.h"

/* Adds "10,6", "T 6" or "A7" to the cards. `what` names them in a message. */
bool rf_read_cards(const char *text, const char *what, struct cards *cards, riffle_error *error);

/* The same for all of a setting's values. */
bool rf_read_cards_named(const riffle_settings *settings, const char *name, const char *what,
                         struct cards *cards, riffle_error *error);

json_t *rf_cards_json(const struct cards *cards);

/* Ten counts, from the aces to the tens. */
bool rf_parse_shoe(const char *text, struct cards *shoe, riffle_error *error);

/* Refuses a count that no shoe has. `where` starts the message. */
bool rf_check_shoe(const struct cards *shoe, const char *where, riffle_error *error);

/* Refuses cards that might not last, as rf_can_finish has it. */
bool rf_check_cards_last(const struct cards *left, int points, int most_hands, const char *where,
                         riffle_error *error);

/* The shoe before the deal, from the settings "shoe" and "removed", which it resolves. */
bool rf_read_shoe(riffle_settings *settings, const struct casino_rules *rules, struct cards *shoe,
                  riffle_error *error);

/* These add to the title. The second says nothing of a fresh shoe. */
void rf_title_cards(const char *label, const struct cards *cards, struct report *report);
void rf_title_shoe(const struct casino_rules *rules, const struct cards *shoe,
                   struct report *report);
