/* Pricing a ramp from a tally by count. */
#pragma once

#include "casino/setup/casino.h"

/* Adds the finding, the tables "bets" and "steps", and any that money, time or a risk call for. */
void rf_report_bets(const struct casino *casino, const struct sample *whole, struct report *report);
