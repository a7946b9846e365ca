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

/* For a seat that has more than one legal card. */
typedef riffle_cards heuristic_fn(const riffle_gongzhu_view *view);
/* Returns 0 if it was stopped. */
typedef riffle_cards search_fn(const riffle_gongzhu_view *view, const struct player *player);
KERNEL_DECLARE(heuristic_fn, rf_heuristic);
KERNEL_DECLARE(search_fn, rf_search);

/* Kernels may fill the columns past those that were asked for. */
struct span_piles {
    alignas(BLOCK_PACKS) riffle_pile of[GONGZHU_SEATS][SPAN_PACKS];
};

struct open_deal {
    riffle_cards hands[GONGZHU_SEATS];
    riffle_cards card;     /* the next to be played */
    unsigned random_seats; /* a bit for each seat that plays more or less at random instead */
    uint64_t luck;         /* not 0, if any does */
};

/* Finishes up to a span of deals from one position: `seat` plays each deal's card, and then four
 * heuristic players go on. */
typedef void play_out_fn(const riffle_gongzhu_table *start, int seat,
                         const struct open_deal deals[], int count, struct span_piles *piles);
KERNEL_DECLARE(play_out_fn, rf_play_out);

/* Plays up to a span of seeded packs. A seat without a bit in `random_seats` is heuristic. */
typedef void play_span_fn(riffle_gongzhu_rules rules, unsigned random_seats, uint64_t seed,
                          uint64_t first, int packs, struct span_piles *piles);
KERNEL_DECLARE(play_span_fn, rf_play_span);

/* Plays up to a span of seeded packs by the quickest path that suits the players. */
bool rf_play_deals(enum kernel kernel, riffle_gongzhu_rules rules,
                   const struct player players[GONGZHU_SEATS], uint64_t seed, uint64_t first,
                   int packs, struct span_piles *piles, riffle_error *error);
