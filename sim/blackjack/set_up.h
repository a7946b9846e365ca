/* Seating the strategies of a Black Jack study, with the charts that are best at its table. */
#pragma once

#include "blackjack/best_at_table.h"

/* From the settings "players", "seat" and "others". With no seat, all are chosen. */
bool rf_read_seats(riffle_study *study, struct seats *seats, riffle_error *error);

/* For a table with a strategy for each seat. The seats that ask for the best chart for one
 * objective share the one that is best for them together. */
bool rf_fit_seats(const riffle_study *study, struct strategies *list, struct table *table,
                  riffle_error *error);
