/* The built-in players, and playing a deal with any players. */
#pragma once

#include "core/dice.h"
#include "core/error.h"
#include "core/stop.h"
#include "gongzhu/players/exposure.h"
#include "gongzhu/rules/match.h"

enum player_kind { RANDOM_PLAYER, HEURISTIC_PLAYER, SEARCH_PLAYER, EXPERT_PLAYER, OUTSIDE_PLAYER };

static const char *const PLAYER_NAMES[OUTSIDE_PLAYER] = {"random", "heuristic", "search", "expert"};

/* Results record these. Raise one whenever that player's choices change. */
static const int PLAYER_VERSIONS[OUTSIDE_PLAYER] = {1, 1, 1, 1};

struct player {
    enum player_kind kind;
    int samples; /* of a search or an expert */

    /* An outside player returns 0 when it fails. */
    riffle_cards (*choose)(void *context, const riffle_gongzhu_view *view, riffle_error *error);
    void *context;

    /* Asked before each move of an outside player, and within a search. */
    riffle_stop stop;

    /* An outside player may lack these. The first takes cards out of `*cards`, which may all be
     * exposed; the view is of the hand before the first lead. */
    bool (*expose)(void *context, const riffle_gongzhu_view *view, riffle_cards *cards,
                   riffle_error *error);
    bool (*hear_end)(void *context, const riffle_gongzhu_view *view, riffle_error *error);

    const char *name; /* for messages, where its seat would not tell; or NULL */

    bool exposes_by_length; /* and not by the tuned rule, if it is a skilled one */
};

static inline const struct exposure_rule *exposure_of(const struct player *player)
{
    return player->exposes_by_length       ? &RF_EXPOSURE_BY_LENGTH
           : player->kind >= SEARCH_PLAYER ? &RF_POLICY_EXPOSURE
                                           : &RF_HEURISTIC_EXPOSURE;
}

struct deal {
    uint64_t seed, number;
    riffle_cards hands[GONGZHU_SEATS];
    const struct match *match; /* as it stood before this deal; or NULL */
};

struct deal rf_seeded_deal(uint64_t seed, uint64_t number);
struct deal rf_next_in_match(uint64_t seed, uint64_t number, const struct match *match);
struct deal rf_deal_of_pack(uint64_t seed, uint64_t number, const riffle_card cards[PACK_SIZE]);

/* Plays all 13 tricks onto `table`. An error names the pack and the move. */
bool rf_play_deal(enum kernel kernel, riffle_gongzhu_rules rules,
                  const struct player players[GONGZHU_SEATS], struct deal deal,
                  riffle_gongzhu_table *table, riffle_error *error);

/* The same for a table at which the exposing is over. */
bool rf_finish_deal(enum kernel kernel, const struct player players[GONGZHU_SEATS],
                    const struct deal *deal, riffle_gongzhu_table *table, riffle_error *error);

int rf_first_leader(riffle_lead lead, const struct deal *deal);

/* Which of `count` legal cards, from the lowest bit, a random seat plays. See docs/shuffle.md. */
int rf_random_index(uint64_t seed, uint64_t number, int seat, int trick, int count);

/* The cards that a random seat exposes if it holds them. See docs/shuffle.md. */
riffle_cards rf_random_exposure(uint64_t seed, uint64_t number);

/* What a player that is not an outside one exposes. */
riffle_cards rf_built_in_exposure(const struct player *player, bool teams, const struct deal *deal,
                                  int seat);

struct deal_in_play {
    struct deal deal;
    riffle_gongzhu_table table;
};

/* The heuristic player makes this many moves for little more than one costs. */
enum { HEURISTIC_BATCH = 256 };

/* Plays up to that many deals on, with built-in players, until it is `seat`'s turn or they are
 * over. It leaves nothing of use in the array. */
void rf_play_until(enum kernel kernel, const struct player players[GONGZHU_SEATS], int seat,
                   struct deal_in_play *deals[], int count);

/* For seats that have more than one legal card. */
typedef void heuristic_fn(const riffle_gongzhu_view views[], int count, riffle_cards cards[]);
/* Returns 0 if it was stopped. */
typedef riffle_cards search_fn(const riffle_gongzhu_view *view, const struct player *player);
KERNEL_DECLARE(heuristic_fn, rf_heuristic);
KERNEL_DECLARE(search_fn, rf_search);
riffle_cards rf_expert(enum kernel kernel, const riffle_gongzhu_view *view,
                       const struct player *player);

/* Of cards that are worth the same and have no other live card between them, the lowest stands for
 * all. */
riffle_cards rf_distinct_choices(const riffle_gongzhu_view *view);

/* Kernels may fill the columns past those that were asked for. */
struct span_piles {
    alignas(BLOCK_PACKS) riffle_pile of[GONGZHU_SEATS][SPAN_PACKS];
    riffle_pile exposed[SPAN_PACKS]; /* only whole deals fill it in, and only if the rules expose */
};

/* outcome_for_seat, in each of up to a span of deals that were played on from one table. */
void rf_score_outcomes(enum kernel kernel, const riffle_gongzhu_table *start, int seat,
                       const struct span_piles *piles, int count, int16_t outcomes[SPAN_PACKS]);

struct open_deal {
    riffle_cards hands[GONGZHU_SEATS];
    riffle_cards card;     /* the next to be played */
    unsigned random_seats; /* a bit for each seat that plays more or less at random instead */
    uint64_t luck;         /* not 0, if any does */
};

/* A search does not know how good its opponents are, so in three samples of four they are playing
 * at random. */
static inline unsigned random_seats_in_search(const riffle_gongzhu_view *view, uint64_t sample)
{
    return sample % 4 ? opponents_of(view->table->rules, view->seat) : 0;
}

/* Finishes up to a span of deals from one position: `seat` plays each deal's card, and then four
 * heuristic players go on. */
typedef void play_out_fn(const riffle_gongzhu_table *start, int seat,
                         const struct open_deal deals[], int count, struct span_piles *piles);
KERNEL_DECLARE(play_out_fn, rf_play_out);

/* A seat without a bit in `random_seats` is heuristic. */
struct quick_players {
    unsigned random_seats;
    const struct exposure_rule *exposure;
};

/* Plays up to a span of seeded packs. With `matches`, each is the next deal of one of those, of
 * which the seed and the rules must already take account. */
typedef void play_span_fn(riffle_gongzhu_rules rules, struct quick_players players, uint64_t seed,
                          uint64_t first, int packs, const struct match matches[],
                          struct span_piles *piles);
KERNEL_DECLARE(play_span_fn, rf_play_span);

/* The same by the quickest path that suits the players. A match that is over may be left out. */
bool rf_play_deals(enum kernel kernel, riffle_gongzhu_rules rules,
                   const struct player players[GONGZHU_SEATS], uint64_t seed, uint64_t first,
                   int packs, const struct match matches[], struct span_piles *piles,
                   riffle_error *error);

/* Plays one deal into a column of the piles. */
bool rf_play_column(enum kernel kernel, riffle_gongzhu_rules rules,
                    const struct player players[GONGZHU_SEATS], struct deal deal, int column,
                    struct span_piles *piles, riffle_error *error);
