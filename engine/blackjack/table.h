/* A table of win-count Black Jack, and the kernels that play blocks of packs at it. */
#pragma once

#include "blackjack/strategy.h"
#include "core/dice.h"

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
    const struct perfect_tables *perfect; /* without these, perfect seats follow their charts */
};

/* The most games that a pack can hold, if nobody draws. */
static inline int most_games(int players)
{
    return PACK_SIZE / (2 * (players + 1));
}

/* A table at which everyone plays as the dealer does, through the whole pack. */
struct table rf_contest_table(int players);

bool rf_check_players(int players, riffle_error *error);

/* The games of a block, by the window of cards in which each ended. */
struct game_log {
    int windows;
    struct logged_games {
        alignas(BLOCK_PACKS) uint8_t scored[BLOCK_PACKS]; /* a mask */
        uint8_t up_card[BLOCK_PACKS];
        uint8_t total[MAX_SEATS][BLOCK_PACKS];
    } window[MAX_GAMES];
};

/* What each pack of a span came to. Only scored games count. */
struct pack_counts {
    struct column games, dealer_wins;
    struct seat_counts {
        struct column wins, losses, ties, busts;
    } seat[MAX_PLAYERS];
    struct game_log *log; /* if not NULL, it gets the games of the last block played */
};

/* Turns dice into the values of the cards that they draw, with the ace as 1. It may work in place.
 */
typedef void draw_values_fn(const struct block dice[], int blocks, struct block values[]);
KERNEL_DECLARE(draw_values_fn, rf_draw_values);

/* Fills the blocks that hold `packs` packs, from number `first`. */
static inline void deal_values(enum kernel kernel, uint64_t seed, uint64_t first, int packs,
                               struct block values[])
{
    int blocks = 0;
    for (int row = 0; row < packs; row += BLOCK_PACKS)
        KERNEL_PICK(kernel, rf_roll_dice)(seed, first + (uint64_t)row, &values[blocks++]);
    KERNEL_PICK(kernel, rf_draw_values)(values, blocks, values);
}

/* Plays the vectors that hold the first `packs` of an array of blocks into the counts, from row
 * `row`. A whole span at once is fastest, but a log has room for only one block. */
typedef void play_packs_fn(const struct table *table, const struct block *values, int packs,
                           struct pack_counts *counts, int row);
KERNEL_DECLARE(play_packs_fn, rf_play_packs);

/* The same a card at a time, which is how it plays perfect seats. */
play_packs_fn rf_play_packs_in_turn;

/* Whether a lone player sticks at one total, hard or soft, through the whole pack. */
static inline bool sticks_alone(const struct table *table)
{
    return table->players == 1 && table->max_games >= MAX_GAMES && !table->strategy->limits &&
           table->strategy->stick_hard == table->strategy->stick_soft;
}

/* The same as rf_play_packs for several such tables, which share the dealing. It keeps no log. */
typedef void play_alone_fn(const struct table tables[], int count, const struct block *values,
                           int packs, struct pack_counts counts[], int row);
KERNEL_DECLARE(play_alone_fn, rf_play_alone);
