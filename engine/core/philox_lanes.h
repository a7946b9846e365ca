/* Philox4x32-10 in lanes: Salmon, Moraes, Dror and Shaw, "Parallel Random Numbers: As Easy as
 * 1, 2, 3". Random123's scalar code judges it.
 *
 * A word lives in the low half of a 64-bit lane. The multiply ignores the high half, so no round
 * has to clear or shuffle it. */
#pragma once

#include "core/dice.h"
#include "lanes/lanes.h"

enum { PHILOX_ROUNDS = 10 };

struct philox_keys {
    lanes64 round[PHILOX_ROUNDS][2];
};

struct philox_lanes {
    lanes64 word[PHILOX_WORDS];
};

KERNEL_INLINE void philox_schedule_each(lanes64 seeds, struct philox_keys *keys)
{
    const lanes64 low = seeds, high = seeds >> 32;
    UNROLL
    for (int round = 0; round < PHILOX_ROUNDS; round++) {
        keys->round[round][0] = low + (uint64_t)round * 0x9E3779B9;
        keys->round[round][1] = high + (uint64_t)round * 0xBB67AE85;
    }
}

KERNEL_INLINE void philox_schedule(uint64_t seed, struct philox_keys *keys)
{
    philox_schedule_each((lanes64){0} + seed, keys);
}

KERNEL_INLINE struct philox_lanes philox_counter(lanes64 number, uint32_t block, uint16_t stream)
{
    const lanes64 zero = {0};
    return (struct philox_lanes){{number, number >> 32, zero + block, zero + stream}};
}

/* Takes several counters through each round together, which hides the multiply's latency. */
KERNEL_INLINE void philox_encrypt(const struct philox_keys *keys, struct philox_lanes *states,
                                  int count)
{
    UNROLL
    for (int round = 0; round < PHILOX_ROUNDS; round++) {
        UNROLL
        for (int i = 0; i < count; i++) {
            lanes64 *word = states[i].word;
            lanes64 first = lanes64_multiply_low(word[0], 0xD2511F53);
            lanes64 second = lanes64_multiply_low(word[2], 0xCD9E8D57);
            word[0] = (second >> 32) ^ (word[1] ^ keys->round[round][0]);
            word[2] = (first >> 32) ^ (word[3] ^ keys->round[round][1]);
            word[1] = second;
            word[3] = first;
        }
    }
}

/* The words of two vectors in one, alternating. */
KERNEL_INLINE lanes32 philox_interleave(lanes64 even, lanes64 odd)
{
    const lanes lows = (lanes)((lanes64){0} + UINT32_MAX);
    return (lanes32)lanes_fill(lows, (lanes)even, (lanes)(odd << 32));
}
