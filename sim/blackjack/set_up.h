/* Seating the strategies of a Black Jack study, with the charts that are best at its table. */
#pragma once

#include "blackjack/best_at_table.h"
#include "blackjack/perfect.h"

struct seated_table {
    riffle_study base;
    struct strategies strategies; /* one a seat */
    struct table table;
    struct perfect_tables *perfect; /* or NULL */
};

/* Sets such a study up, with one strategy for all or one for each seat. */
bool rf_seat_players(riffle_study *study, riffle_settings *settings, riffle_error *error);

/* From the settings "players", "seat" and "others". With no seat, all are chosen. */
bool rf_read_seats(riffle_study *study, struct seats *seats, riffle_error *error);

/* Frees what that took. */
void rf_clear_table(riffle_study *study);

/* If a seat is perfect, this gives the table its tables, which it makes unless they are there, and
 * the study a shorter run. It comes after any search for a chart, which would be far too slow. */
bool rf_allow_for_perfect_play(riffle_study *study, struct table *table,
                               struct perfect_tables **tables, riffle_error *error);
