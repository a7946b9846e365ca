/* The built-in players, and playing a deal with any players. */
#pragma once

#include "core/dice.h"
#include "core/error.h"
#include "core/stop.h"
#include "gongzhu/trick.h"

enum player_kind { RANDOM_PLAYER, HEURISTIC_PLAYER, SEARCH_PLAYER, OUTSIDE_PLAYER };

/* Results record these. Raise one whenever that player's choices change. */
static const int PLAYER_VERSIONS[OUTSIDE_PLAYER] = {1, 1, 1};

struct player {
    enum player_kind kind;
    int samples; /* of a search */

    /* An outside player returns 0 when it fails. */
    riffle_cards (*choose)(void *context, const riffle_gongzhu_view *view, riffle_error *error);
    void *context;

    riffle_stop
        stop; /* asked before each move of a search or an outside player, and within a search */
};

struct deal {
    uint64_t seed, number;
    riffle_cards hands[GONGZHU_SEATS];
};

struct deal rf_seeded_deal(uint64_t seed, uint64_t number);

/* Plays all 13 tricks onto `table`. An error names the pack and the move. */
bool rf_play_deal(enum kernel kernel, riffle_gongzhu_rules rules,
                  const struct player players[GONGZHU_SEATS], struct deal deal,
                  riffle_gongzhu_table *table, riffle_error *error);

int rf_first_leader(riffle_lead lead, const struct deal *deal);

/* Which of `count` legal cards, from the lowest bit, a random seat plays. See docs/shuffle.md. */
int rf_random_place(uint64_t seed, uint64_t number, int seat, int trick, int count);

typedef riffle_cards heuristic_fn(const riffle_gongzhu_view *view);
/* Returns 0 if it was stopped. */
typedef riffle_cards search_fn(const riffle_gongzhu_view *view, const struct player *player);
KERNEL_DECLARE(heuristic_fn, rf_heuristic);
KERNEL_DECLARE(search_fn, rf_search);

struct open_deal {
    riffle_cards hands[GONGZHU_SEATS];
    int leader;            /* of the trick that is being played */
    unsigned random_seats; /* a bit for each seat that plays more or less at random instead */
    uint64_t luck;         /* not 0, if any does */
    riffle_pile piles[GONGZHU_SEATS];
};

/* Four heuristic players finish several deals from one position, and fill in their piles. */
typedef void play_out_fn(const riffle_gongzhu_table *start, struct open_deal deals[], int count);
KERNEL_DECLARE(play_out_fn, rf_play_out);

struct block_piles {
    riffle_pile of[GONGZHU_SEATS][BLOCK_PACKS];
};

/* Four random players play a block of packs from `first`. Returns a bit for each pack in which
 * a draw may be biased: those must be played again by rf_play_deal. */
typedef pack_bits play_randomly_fn(riffle_lead lead, uint64_t seed, uint64_t first,
                                   const struct block *cards, struct block_piles *piles);
KERNEL_DECLARE(play_randomly_fn, rf_play_randomly);

/* Plays up to a block of seeded packs by the quickest path that suits the players. */
bool rf_play_deals(enum kernel kernel, riffle_gongzhu_rules rules,
                   const struct player players[GONGZHU_SEATS], uint64_t seed, uint64_t first,
                   int packs, struct block_piles *piles, riffle_error *error);
