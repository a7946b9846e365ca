/* From a seed and a pack's number to its dice. This is a stored format: see docs/shuffle.md.
 *
 * Several dice come from one word by repeated multiplication: Brackett-Rozinsky and Lemire,
 * "Batched Ranged Random Integer Generation". */
#pragma once

#include "core/kernel.h"

enum {
    PHILOX_WORDS = 4, /* in a block */
    PACK_WORDS = 8,
    HALF_DICE = 4,
    STREAM_PACK = 0,
    STREAM_CHOICES = 1,       /* to 4: each seat's random cards */
    STREAM_DECISIONS = 5,     /* to 8: the seeds that its other players are given */
    STREAM_EXPOSURE = 9,      /* the cards that random seats expose */
    STREAM_ADVICE = 10,       /* the seed of one sample of the hidden cards */
    STREAM_ENDLESS_SHOE = 11, /* the cards of one move in Gymnasium's game */
    STREAM_LABELS = 12,       /* the seed of one position's values */
    STREAM_CHECK = 15,        /* the players, names and piles of a check's shuffled case */
    STREAM_SHOE = 16,         /* and after it, one for each reshuffle */
};

/* The sides of the dice that each word rolls, in order; a die of n sides draws a card when n are
 * left. A pack needs 226 bits, so eight words have little to spare, and the dice are grouped to
 * make 2^32 nearly a multiple of each word's product: only 1 pack in 3,100 has a word redrawn.
 * The product of each half is below 2^16, so kernels roll it in 16-bit lanes. */
static const uint8_t WORD_DICE[PACK_WORDS][2][HALF_DICE] = {
    {{52, 50, 3}, {46, 45, 14}},      {{51, 44, 21}, {42, 35, 31}},
    {{49, 13, 10, 7}, {43, 40, 28}},  {{48, 37}, {24, 22, 20}},
    {{47, 36, 29}, {39, 17, 11, 6}},  {{41, 33, 4, 2}, {32, 25, 16}},
    {{38, 34, 27}, {19, 18, 15, 12}}, {{30, 9, 8}, {26, 23, 5}},
};

static inline uint32_t half_outcomes(int word, int half)
{
    const uint8_t *sides = WORD_DICE[word][half];
    return (uint32_t)sides[0] * sides[1] * (sides[2] ? sides[2] : 1U) * (sides[3] ? sides[3] : 1U);
}

/* What is left of a word after its dice must reach this, or some outcomes would be likelier. */
static inline uint32_t least_fair_remainder(int word)
{
    uint32_t outcomes = half_outcomes(word, 0) * half_outcomes(word, 1);
    return (uint32_t)((UINT64_C(1) << 32) % outcomes);
}

struct philox_block {
    uint32_t word[PHILOX_WORDS];
};

struct philox_block rf_philox(uint64_t seed, uint64_t number, uint32_t block, uint16_t stream,
                              uint16_t retry);

/* dice[t] is uniform below 52 - t. Returns how many words were drawn again. */
int rf_pack_dice(uint64_t seed, uint64_t number, uint8_t dice[PACK_SIZE]);

/* Card t is the dice[t]-th of those left, in sorted order. */
void rf_pack_from_dice(const uint8_t dice[PACK_SIZE], riffle_card cards[PACK_SIZE]);

/* Refuses a range that runs past the last pack. */
bool rf_check_range(uint64_t first, uint64_t packs, riffle_error *error);

/* The dice of a block of packs, from number `first`. */
typedef void roll_dice_fn(uint64_t seed, uint64_t first, struct block *dice);
KERNEL_DECLARE(roll_dice_fn, rf_roll_dice);

/* The same as rf_pack_from_dice, for a block. */
typedef void draw_cards_fn(const struct block *dice, struct block *cards);
KERNEL_DECLARE(draw_cards_fn, rf_draw_cards);

/* Gives each pack a row, which starts with its cards. */
typedef void turn_block_fn(const struct block *cards, riffle_card packs[BLOCK_PACKS][BLOCK_PACKS]);
KERNEL_DECLARE(turn_block_fn, rf_turn_block);
