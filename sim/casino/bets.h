/* Pricing a ramp from a tally by count. docs/counting.md gives the formulas. */
#pragma once

#include "casino/casino.h"

/* Adds the tables "bets" and "steps", and the finding. */
void rf_report_bets(const struct casino *casino, const struct sample *whole, struct report *report);
