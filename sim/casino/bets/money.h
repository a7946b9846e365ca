/* A ramp's figures in money and hours. */
#pragma once

#include "casino/sim/tally.h"

/* The study's betting, with the rounds that an hour holds at its table. */
struct betting rf_at_pace_of_table(const struct casino *casino, const struct sample *whole);

/* Adds the risk of ruin, and the bankroll for a risk, to the last row. */
void rf_report_ruin(const struct betting *betting, struct round_stats stats, struct report *report);

/* These add the tables "money" and "over_time". The rounds' figures are in money. */
void rf_report_money(const struct betting *betting, struct round_stats stats,
                     struct report *report);
void rf_report_over_time(const struct betting *betting, struct round_stats stats,
                         const struct sample *whole, struct report *report);
