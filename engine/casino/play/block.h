/* A block of rounds while the kernel plays it. */
#pragma once

#include "casino/play/table.h"
#include "lanes/lanes.h"

typedef uint32_t column[BLOCK_ROUNDS];

/* A loop of a fixed length is done in lanes. Rows past the last hold leftovers. */
#define ALL_ROWS(row) for (size_t(row) = 0; (row) < BLOCK_ROUNDS; (row)++)

#define EACH_ROW(row, block)                                                                       \
    _Pragma("GCC unroll 4") for (size_t(row) = 0, rows = (block)->rows; (row) < rows; (row)++)

/* Each stage is out of line, so that it has the registers to itself. */
#define STAGE static __attribute__((noinline)) void

struct spot {
    alignas(BLOCK_PACKS) column dealt; /* the move before the peek */
    column opening;                    /* and that before the first draw */
    column stake;
    column first_drawn; /* a cursor */
    column drawn;       /* how many */
    const struct moves *moves;
    const struct guesses *guesses;
};

/* A spot's stakes beyond its first: its insurance, and the hands of a split. */
struct side_stake {
    uint16_t row, spot;
    move stake;
    cursor next; /* card, when it was left */
};

struct block_in_play {
    struct spot spot[MAX_CASINO_PLAYERS];
    column card[2 * MAX_CASINO_PLAYERS + 2]; /* as they are dealt */
    column up, hole;                         /* the latter may be NO_HOLE_CARD */
    column next;                             /* after the hands so far */
    column neediest;                         /* of the stakes */
    column before_hole, dealer;              /* the dealer's moves before and after the hole card */
    column dealers_end, asked;

    const struct seating *seating;
    const struct shoes *shoes;
    struct rounds *rounds;
    struct trial *trial;
    size_t rows, spots;
    bool hides_only_hole; /* and its value tells its tag */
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

/* A bit for each round whose mask is set. */
KERNEL_INLINE uint64_t rows_in(const struct block_in_play *block, const int8_t masks[BLOCK_ROUNDS])
{
    uint64_t bits = 0;
    UNROLL
    for (int row = 0; row < BLOCK_ROUNDS; row += LANES)
        bits |= lanes_bits(lanes_load(&masks[row])) << row;
    return bits & UINT64_MAX >> (64 - block->rows);
}

/* Those whose move is of that kind, or with `is_kind` false is not. */
KERNEL_INLINE uint64_t rows_where(const struct block_in_play *block, const column moves,
                                  enum move_kind kind, bool is_kind)
{
    int8_t masks[BLOCK_ROUNDS];
    ALL_ROWS (row)
        masks[row] = (int8_t) - (((int8_t)kind_of(moves[row]) == (int8_t)kind) == is_kind);
    return rows_in(block, masks);
}
