/* Many packs of the contest game, in each of which one seat is a learner's. */
#pragma once

#include "blackjack/seat_moves.h"
#include "blackjack/solver.h"
#include "blackjack/table.h"

/* A block of them. Before a move that DEALS, the caller puts the pack's values here. */
struct stepped_packs {
    struct block values;
    alignas(BLOCK_PACKS) uint8_t state[32][BLOCK_PACKS];
};

/* The fields of an observation. */
enum {
    SHOWN_TOTAL,
    SHOWN_UP,
    SHOWN_SOFT,
    SHOWN_GAMES,
    SHOWN_SEEN,
    SHOWN_FIELDS = SHOWN_SEEN + TEN
};

/* The moves, and whether each pack is over, are as long as the blocks. */
struct contest_step {
    size_t count;
    const struct table *table;
    int seat;
    enum objective objective;
    struct stepped_packs *packs;
    const uint8_t *move;
    int16_t *shown; /* a field of every pack, and then the next */
    double *reward;
    uint8_t *is_over; /* a pack that waits keeps this */
};

/* Makes each move, and plays on until the seat may draw again. What it wins before its first choice
 * is the first move's, and so is the end of a pack that leaves it no choice. */
typedef void step_contest_fn(const struct contest_step *step);
KERNEL_DECLARE(step_contest_fn, rf_step_contest);
