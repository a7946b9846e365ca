/* A table of win-count Black Jack, and the kernels that play blocks of packs at it. */
#pragma once

#include "blackjack/strategy.h"
#include "core/kernel.h"

#include <riffle/blackjack.h>

enum {
    MAX_PLAYERS = RIFFLE_BLACKJACK_MAX_PLAYERS,
    MAX_SEATS = MAX_PLAYERS + 1, /* the dealer sits last */
    MAX_GAMES = PACK_SIZE / 4,   /* in a pack */
};

struct table {
    int players;
    int max_games; /* a pack stops after this many */
    struct strategy strategy[MAX_PLAYERS];
};

/* A table at which everyone plays as the dealer does, through the whole pack. */
struct table rf_contest_table(int players);

bool rf_check_players(int players, riffle_error *error);

/* What each pack of a span came to. Only scored games count. */
struct pack_counts {
    struct column games, dealer_wins;
    struct seat_counts {
        struct column wins, losses, ties, busts;
    } seat[MAX_PLAYERS];
};

/* Turns dice into the values of the cards that they draw, with the ace as 1. */
typedef void draw_values_fn(const struct block *dice, struct block *values);
KERNEL_DECLARE(draw_values_fn, rf_draw_values);

/* Plays a block of packs into rows `row` to `row` + 31 of the counts. */
typedef void play_block_fn(const struct table *table, const struct block *values,
                           struct pack_counts *counts, int row);
KERNEL_DECLARE(play_block_fn, rf_play_block);
