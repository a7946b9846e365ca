/* What a study gives the runner if a learner can take a seat at its table. */
#pragma once

#include "core/kernel.h"

#include <riffle/envs.h>
#include <string.h>

/* A move is an action, or one of these. */
enum { KEEPS_STILL = 0xFE, BEGINS_EPISODE = 0xFF };

/* The arrays that the runner keeps are as long as whole blocks of games. */
struct env_batch {
    size_t count, first, end; /* all the games, and those that are to be stepped now */
    enum kernel kernel;
    void *states; /* they start as zeros, and hold no pointer */
    const uint8_t *move;
    const uint64_t *seed;
    uint64_t *number; /* of the next pack; it is 0 after each new seed */

    /* A form sets one: a bit for each legal action, with none at an episode's end; or, if every
     * action is always legal, just whether it has ended. */
    uint64_t *legal;
    uint8_t *is_over;

    void *observations;
    double *rewards;
};

/* For a bit for each of up to 64 games that are being stepped. */
#define EACH_GAME_IN(game, bits, batch)                                                            \
    for (uint64_t left = (bits), (game);                                                           \
         left && ((game) = (batch)->first + (uint64_t)__builtin_ctzll(left), true);                \
         left &= left - 1)

struct env_form {
    size_t state_size;
    size_t at_once;    /* the most games that are stepped together, which stay in the cache */
    bool is_in_blocks; /* its states are kept a block of games at a time */
    bool allows_all;
    void (*describe)(const riffle_study *study, riffle_env_shape *shape);

    /* Makes each game's move, and then shows it. */
    void (*step)(const riffle_study *study, const struct env_batch *batch);
};

void rf_add_field(riffle_env_shape *shape, const char *name, int most);
void rf_add_action(riffle_env_shape *shape, const char *name);

/* A byte for each of the low `count` bits. */
static inline void spread_bits(uint64_t bits, int count, int8_t *bytes)
{
    for (int bit = 0; count < 8 && bit < count; bit++)
        bytes[bit] = (int8_t)(bits >> bit & 1);
    for (int next = 0; count >= 8 && next < count; next += 8) {
        /* The last eight may overlap those before. The top bit would carry, so it goes apart. */
        const int at = next + 8 <= count ? next : count - 8;
        const uint64_t eight = ((bits >> at & 0x7F) * 0x0002040810204081 & 0x0101010101010101) |
                               (bits >> at & 0x80) << 49;
        memcpy(bytes + at, &eight, sizeof eight);
    }
}

/* A kernel deals a block of packs in less time than one takes alone, so a game keeps a few. */
enum { PACKS_AHEAD = 32 };

struct packs_ahead {
    riffle_card pack[PACKS_AHEAD][PACK_SIZE];
};

/* A game asks for each number in turn, from 0. */
static inline const riffle_card *pack_ahead(struct packs_ahead *ahead, uint64_t seed,
                                            uint64_t number)
{
    if (number % PACKS_AHEAD == 0)
        riffle_packs(seed, number, PACKS_AHEAD, (riffle_card *)ahead->pack, NULL);
    return ahead->pack[number % PACKS_AHEAD];
}
