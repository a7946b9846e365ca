/* The shoes that a seed and numbers stand for. This is a stored format: see docs/shuffle.md. */
#pragma once

#include "casino/count/count.h"
#include "casino/luck/luck.h"
#include "core/dice.h"
#include "hands/dealer.h"

enum {
    SHOE_LANES = BLOCK_PACKS,
    CARDS_A_BLOCK = 2 * PHILOX_WORDS,
    MOST_CARDS_A_ROUND = 448, /* 56 hands and the dealer's, of the lowest cards, take fewer */

    /* Past the cards that are dealt, a round finds old ones and then zeros, which end its hands. */
    LAST_POSITION = MAX_SHOE + MOST_CARDS_A_ROUND,
    SHOE_ROWS = LAST_POSITION + 8 * (MAX_CASINO_PLAYERS + 1),
};

/* A card among a batch of shoes: its position in its shoe, and that shoe's lane. */
typedef uint32_t cursor;
enum { NEXT_CARD = SHOE_LANES };

static inline cursor cursor_at(int position, int lane)
{
    return (cursor)(position * NEXT_CARD + lane);
}

static inline int position_of(cursor at)
{
    return (int)(at / NEXT_CARD);
}

static inline size_t lane_of(cursor at)
{
    return at % SHOE_LANES;
}

/* Two cards in a byte. */
enum { PAIR_RADIX = TEN + 1, PAIR_SLOTS = 128 };

/* A die's card is above a value if it reaches the cards left of that value or less. So that those
 * fit a byte, the higher values count the cards above them, and a die from the top. */
enum { HIGHEST_FROM_BOTTOM = 5 };

/* Consecutive shoes, dealt only as far as they are needed. */
struct shoes {
    alignas(BLOCK_PACKS) uint8_t value[SHOE_ROWS][SHOE_LANES];
    uint8_t pair[SHOE_ROWS + 1][SHOE_LANES]; /* of the card before each, and itself */
    uint8_t edge[TEN][SHOE_LANES];           /* those counts, less 128, to be compared with signs */

    /* With suits: each card, and how many are left of each card or an earlier one. */
    riffle_card card[SHOE_ROWS][SHOE_LANES];
    int16_t card_edge[RIFFLE_PACK_SIZE][SHOE_LANES];

    /* With a system, and before each card: the running count, and the betting count's bucket. */
    int16_t running[SHOE_ROWS][SHOE_LANES];
    uint8_t bucket[SHOE_ROWS][SHOE_LANES];

    int16_t with_aces_left[SHOE_ROWS][SHOE_LANES]; /* a side count's, added to the running count */

    /* The same two, with a side system. */
    int16_t side_running[SHOE_ROWS][SHOE_LANES];
    uint8_t side_bucket[SHOE_ROWS][SHOE_LANES];

    /* Past a shoe's end, and before each card: how many of the reshuffled ones are left. */
    uint16_t reshuffled[SHOE_ROWS][SHOE_LANES];

    /* With `keeps_cards_left`, and before each card: the cards left, times weight_among them. */
    alignas(BLOCK_PACKS) struct by_card weighted_left[SHOE_LANES][SHOE_ROWS];
    struct by_card left[SHOE_LANES]; /* after the last that is dealt */

    uint64_t seed, first;
    struct cards whole;
    uint8_t copies[RIFFLE_PACK_SIZE]; /* of each card, with suits */
    bool has_suits;
    int size, burn, dealt;
    enum kernel kernel;
    const struct count_system *system, *side_system; /* either may be NULL */
    bool keeps_cards_left;                           /* which needs a system */
    struct analyser *analyser; /* if a player or the count is perfect; or NULL */
};

/* The shoes start as zeros. Set their last five fields beforehand. */
void rf_start_shoes(struct shoes *shoes, const struct casino_rules *rules, uint64_t seed,
                    uint64_t first);

/* Deals and counts whole blocks, until at least `cards` are there or the shoes end. */
void rf_deal_to(struct shoes *shoes, int cards);

typedef void deal_shoes_fn(struct shoes *shoes, int cards);
KERNEL_DECLARE(deal_shoes_fn, rf_deal_shoes);

/* Counts the cards that have been dealt, from card `from` on. */
typedef void count_shoes_fn(struct shoes *shoes, int from);
KERNEL_DECLARE(count_shoes_fn, rf_count_shoes);

/* The die for card `t` of `size`. Each word rolls two. */
int rf_shoe_die(uint64_t seed, uint64_t number, uint16_t stream, int size, int t);

/* One shoe, drawn a card at a time. It starts with its seed and number, and is otherwise zero. */
struct lone_shoe {
    uint64_t seed, number;
    int shuffles, size;
    struct cards left;
    uint8_t ahead[4 * CARDS_A_BLOCK]; /* cards are found this many at a time */
    uint64_t up_to[2]; /* of the cards after those, how many are of each value or less */
};

/* Once none are left: shuffles the discards, or if those have been used or there are none, new
 * decks. The first shuffle is the shoe's own. */
void rf_shuffle_again(struct lone_shoe *shoe, const struct cards *discards,
                      const struct cards *whole);

void rf_draw_ahead(struct lone_shoe *shoe);

static inline int draw_from(struct lone_shoe *shoe)
{
    const unsigned t = (unsigned)(shoe->size - shoe->left.count) % sizeof shoe->ahead;
    if (!t)
        rf_draw_ahead(shoe);
    shoe->left.of[shoe->ahead[t]]--;
    shoe->left.count--;
    return shoe->ahead[t];
}

/* For a round that runs out of cards: deals and counts on past the shoe's end, up to position
 * `cards`. Their buckets are a fresh shoe's. */
void rf_reshuffle(struct shoes *shoes, cursor round_start, int cards);

/* By cursor. */
static inline const uint8_t *dealt_cards(const struct shoes *shoes)
{
    return (const uint8_t *)shoes->value;
}

/* By the cursor of the first. */
static inline const uint8_t *pairs_from(const struct shoes *shoes)
{
    return (const uint8_t *)shoes->pair + NEXT_CARD;
}

static inline void set_card(struct shoes *shoes, int position, size_t lane, int card)
{
    shoes->value[position][lane] = (uint8_t)card;
    shoes->pair[position][lane] =
        (uint8_t)((position ? shoes->value[position - 1][lane] * PAIR_RADIX : 0) + card);
    shoes->pair[position + 1][lane] = (uint8_t)(card * PAIR_RADIX + TEN);
}

static inline size_t dealt_card(const struct shoes *shoes, cursor at)
{
    return dealt_cards(shoes)[at];
}

static inline size_t bucket_at(const struct shoes *shoes, cursor at)
{
    return ((const uint8_t *)shoes->bucket)[at];
}

static inline riffle_card suited_card(const struct shoes *shoes, cursor at)
{
    return ((const riffle_card *)shoes->card)[at];
}

/* Those that have been dealt, and that a seat has not seen: the hole card, and others' hands. */
struct hidden_cards {
    int count;
    cursor at[2 * MAX_CASINO_PLAYERS];
};

/* Of every card before this one but a few, whose tags have this sum. */
static inline struct exact_count count_without(const struct shoes *shoes, cursor at, int cards,
                                               int tags)
{
    const int left = shoes->size - position_of(at);
    return exact_count(shoes->system, ((const int16_t *)shoes->running)[at] - tags,
                       (left < 0 ? ((const uint16_t *)shoes->reshuffled)[at] : left) + cards);
}

static inline struct exact_count count_before(const struct shoes *shoes, cursor at,
                                              const struct hidden_cards *hidden)
{
    const struct count_system *system = shoes->system;
    int tags = 0;
    for (const cursor *its = hidden->at; its < hidden->at + hidden->count; its++)
        tags += system->has_red_sevens ? tag_of_card(system, suited_card(shoes, *its))
                                       : system->tag[dealt_card(shoes, *its)];
    return count_without(shoes, at, hidden->count, tags);
}
