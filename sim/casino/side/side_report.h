/* Side bets in a result: the solver's tables, and what a simulation shares with them. */
#pragma once

#include "casino/side/side_bets.h"
#include "result/report/report.h"

void rf_title_side_bets(const struct side_bets *side, struct report *report);

/* Of the table "side_bets", with the bet's name and pays. */
void rf_start_side_row(const struct side_bet *bet, struct report *report);

/* Of a bet's expectation. A sweep compares the one that `leads`. */
struct metric rf_side_metric(bool leads, unsigned style);

void rf_tell_paying_count(const struct side_bets *side, struct report *report);

void rf_report_side_outcomes(const struct side_bets *side, const struct side_chances chances[],
                             struct metric of_chance, struct report *report);

void rf_report_side_solution(const struct casino_rules *rules, const struct side_bets *side,
                             struct report *report);
