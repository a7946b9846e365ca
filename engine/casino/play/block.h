/* A block of rounds while the kernel plays it. */
#pragma once

#include "casino/play/table.h"

/* Every walk takes this many cards. They finish 97 hands in 100, and 99 of the dealer's. */
enum { HAND_STEPS = 2, DEALER_STEPS = 3 };

typedef uint32_t column[BLOCK_ROUNDS];

/* A loop of a fixed length is done in lanes. Rows past the last hold leftovers. */
#define ALL_ROWS(row) for (size_t(row) = 0; (row) < BLOCK_ROUNDS; (row)++)

/* A path has the move before each step, or 0 if that drew no card; and then the last move. */
struct spot {
    alignas(BLOCK_PACKS) column first_card;
    column dealt; /* the move before the peek */
    column path[HAND_STEPS + 1];
    column first_drawn; /* a cursor */
    const struct moves *moves;
    const struct guesses *guesses;
};

/* A spot's stakes beyond its first: its insurance, and the hands of a split. */
struct side_stake {
    uint16_t row, spot;
    move stake;
};

struct block_in_play {
    struct spot spot[MAX_CASINO_PLAYERS];
    column up, hole;                 /* the latter may be NO_HOLE_CARD */
    column next;                     /* after the hands so far */
    column neediest;                 /* of the stakes */
    column before_hole;              /* the dealer's move */
    column dealer[DEALER_STEPS + 1]; /* the path from there */
    column dealers_end, asked;

    const struct shoes *shoes;
    struct rounds *rounds;
    struct trial *trial;
    size_t rows, spots;
    bool peeks;

    size_t side_stakes;
    struct side_stake side_stake[BLOCK_ROUNDS * MAX_CASINO_PLAYERS * 2 * MAX_HANDS];
};

/* The first cards, the up card, the second cards and the hole card lie in that order. */
static inline size_t to_second_card(const struct block_in_play *block)
{
    return block->spots + 1;
}

static inline size_t to_hole_card(const struct block_in_play *block)
{
    return 2 * block->spots + 1;
}
