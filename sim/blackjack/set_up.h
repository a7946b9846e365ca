/* Seating the strategies of a Black Jack study, with the charts that are best at its table. */
#pragma once

#include "blackjack/best_at_table.h"

struct seated_table {
    riffle_study base;
    struct strategies strategies; /* one a seat */
    struct table table;
};

/* Sets such a study up, with one strategy for all or one for each seat. */
bool rf_seat_players(riffle_study *study, riffle_settings *settings, riffle_error *error);

/* From the settings "players", "seat" and "others". With no seat, all are chosen. */
bool rf_read_seats(riffle_study *study, struct seats *seats, riffle_error *error);
