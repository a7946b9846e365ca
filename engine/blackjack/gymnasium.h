/* Gymnasium's Blackjack-v1: the contest's game for one player, from an endless shoe, where a hand
 * may draw on 21 and a natural may be special. */
#pragma once

#include "blackjack/seat_moves.h"
#include "core/kernel.h"
#include "hands/chart_costs.h"

enum natural_rule { PLAIN_NATURAL, NATURAL_PAYS_MORE, SUTTON_AND_BARTO, NATURAL_RULES };

/* In halves, what a natural that sticks wins: against a natural, another 21, and anything else. */
enum { AGAINST_NATURAL, AGAINST_21, AGAINST_LESS };
static const int8_t NATURAL_WINS[NATURAL_RULES][AGAINST_LESS + 1] = {
    [PLAIN_NATURAL] = {0, 0, 2}, [NATURAL_PAYS_MORE] = {0, 0, 3}, [SUTTON_AND_BARTO] = {0, 2, 2}};

/* A block of games. The dealer's second card is not drawn until the player has stuck. */
struct gymnasium_games {
    alignas(BLOCK_PACKS) uint8_t hand[BLOCK_PACKS], up[BLOCK_PACKS], is_natural[BLOCK_PACKS];
};

/* The arrays that are read, and the moves made, are as long as the blocks. */
struct gymnasium_step {
    size_t count;
    enum natural_rule rule;
    struct gymnasium_games *games;
    const uint8_t *move;
    const uint64_t *seed;
    uint64_t *moves_made; /* with the seed, this decides a move's cards: see docs/shuffle.md */
    int64_t *total, *up, *soft;
    double *reward;
    uint8_t *is_over; /* a game that waits keeps this */
};

typedef void step_gymnasium_fn(const struct gymnasium_step *step);
KERNEL_DECLARE(step_gymnasium_fn, rf_step_gymnasium);

/* Finds the best chart, and the costs of the one given if that is not NULL. Returns the exact
 * reward of an episode by the given chart, or else by the best. */
double rf_solve_gymnasium(enum natural_rule rule, const struct chart *given,
                          struct chart_costs *costs);
