/* Pricing a ramp from a tally by count. docs/counting.md gives the formulas. */
#pragma once

#include "casino/casino.h"

/* The casino's count must be set. */
bool rf_take_betting(struct casino *casino, const riffle_casino_bets_options *options,
                     riffle_error *error);

/* Returns the settings with the betting's added, or NULL. */
json_t *rf_with_betting(json_t *settings, const struct casino *casino);
bool rf_betting_from_json(json_t *settings, struct casino *casino, riffle_error *error);

/* Adds the tables "bets" and "steps", and the finding. */
void rf_report_bets(const struct casino *casino, const struct sample *whole, struct report *report);
