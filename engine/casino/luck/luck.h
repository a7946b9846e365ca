/* The luck of a card: how much better a guess at the round's result is for that card than for the
 * average of those that could have come. Its expectation is zero, however poor the guess. This is a
 * martingale control variate, as in Burch and others, "AIVAT" (2018).
 *
 * To a player, the hole card is any unseen card that makes no natural. So its luck is taken in two
 * parts: at the peek, and when it is turned over. */
#pragma once

#include "core/error.h"

/* In integers: guesses are in 128ths of a bet, and weights are 2^14 over the cards. */
enum {
    GUESS_A_BET = 128,
    MOST_GUESS = 4 * GUESS_A_BET,
    WHOLE_WEIGHT = 1 << 14,
    LUCK_A_BET = GUESS_A_BET * WHOLE_WEIGHT
};

/* A number for each card value: a guess, or how many are left. The spare ones fill a vector. */
struct by_card {
    int16_t of[16];
};

/* Any weight that is fixed before the draw leaves the expectation at exactly zero. */
static inline int weight_among(int cards)
{
    return cards ? (WHOLE_WEIGHT + cards / 2) / cards : 0;
}

/* Luck is rounded once for each shoe, after adding this fraction of LUCK_A_BET. It is spread evenly
 * and knows nothing of the cards, so the rounding has no bias. */
static inline int64_t dither_of(uint64_t seed, uint64_t number)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    return (int64_t)((seed + number) * golden_ratio / (UINT64_MAX / LUCK_A_BET + 1));
}

/* In `parts` of a bet, and within `most` of them, which no real shoe comes near. */
static inline int rounded_luck(int64_t luck, int parts, int most, int64_t dither)
{
    const int64_t rounded = (luck * parts + dither) >> __builtin_ctz(LUCK_A_BET);
    return (int)(rounded < -most ? -most : rounded > most ? most : rounded);
}
