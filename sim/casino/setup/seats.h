/* Who sits at a casino's table, and which seat is studied: from settings, and in words. */
#pragma once

#include "casino/bets/ramp.h"
#include "casino/play/seating.h"
#include "result/report/report.h"
#include "settings/strategies.h"

struct casino_seats {
    bool has_studied;
    struct studied_seat studied;
    bool has_one_each; /* of the strategies, which otherwise take turns at all the seats */
    int own_strategy;  /* the studied seat's among those */
    bool has_others;
    struct named_strategy others;
};

/* The system may be NULL. Only the ramp's hands are read. It may add to the note. */
bool rf_read_casino_seats(riffle_settings *settings, const struct casino_rules *rules,
                          const struct count_system *system, const struct ramp *ramp,
                          struct casino_seats *seats, char note[NOTE_SIZE], riffle_error *error);

/* Adds a sentence to the title, if a seat is studied. */
void rf_title_casino_seats(const riffle_settings *settings, const struct casino_seats *seats,
                           struct report *report);
