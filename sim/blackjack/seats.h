/* Seats that play one strategy at a table where the others play theirs: what they win together. */
#pragma once

#include "blackjack/strategies.h"
#include "blackjack/table.h"

struct seats {
    struct table table;
    unsigned chosen; /* a bit for each */
};

/* "seat 3 of 5; the others stick at 17" */
void rf_title_seats(const riffle_study *study, const char *all_play, struct report *report);

/* The table when the chosen seats play this. */
struct table rf_table_with(const struct seats *seats, struct strategy strategy);

/* Of each pack. Wins and losses are summed over the chosen seats. */
enum { SEATS_GAMES, SEATS_WINS, SEATS_LOSSES, SEATS_VARIABLES };

void rf_keep_counts(const struct seats *seats, const struct pack_counts *counts,
                    struct column column[SEATS_VARIABLES]);

/* For one chosen seat, on average. */
struct standing {
    struct measure wins_per_pack, win_rate, margin;
};

/* From the variables that start `at`. */
struct standing rf_standing_of(const struct seats *seats, const struct sample *sample, int at);

static inline struct measure merit_of(struct standing standing, enum objective objective)
{
    return objective == MOST_WINS ? standing.win_rate : standing.margin;
}
