/* A casino's rules: from settings, and in words. */
#pragma once

#include "casino/count/count.h"
#include "result/report/report.h"
#include "settings/asking.h"

/* Only the rules that a row of settings gives as they are, and unchecked. */
struct casino_rules rf_rules_of_rows(const riffle_settings *settings);

/* Puts a named game's rules in its place: those that were not given, and contradict none that was.
 */
void rf_resolve_game(riffle_settings *settings);

/* Refuses rules that contradict each other. */
bool rf_read_house_rules(riffle_settings *settings, struct casino_rules *rules,
                         riffle_error *error);

/* It names the players and the cut if the settings have them. */
void rf_title_rules(const riffle_settings *settings, const struct casino_rules *rules,
                    struct report *report);

/* Seats count from 1 here. */
bool rf_check_seat(int seat, const struct casino_rules *rules, riffle_error *error);

/* For a caller's function. Its chart is asked for at a fresh shoe's count; `system` may be NULL. */
struct asked_hands rf_hands_under(const struct casino_rules *rules,
                                  const struct count_system *system);
