/* How the side bets fared, in all and by their count. */
#pragma once

#include "casino/setup/casino.h"

/* The first bet's figure is the one that a sweep compares, if it `leads`. */
void rf_report_side_play(const struct casino *casino, const struct sample *whole, bool leads,
                         struct report *report);
