/* A stream's first eight words for each pack of a vector, cut into 16-bit lanes. */
#pragma once

#include "core/philox_lanes.h"

/* One word of each of LANES / 2 packs, read as a fraction of 2^32. */
struct fraction {
    lanes16 high, low;
};

/* Each halving of the lane width interleaves two vectors, so a 64-bit lane starts with every
 * eighth pack and the bytes end in order. This gives the words of packs first, first + 4, ... */
KERNEL_INLINE void draw_every_fourth(const struct philox_keys *keys, uint64_t first,
                                     uint16_t stream, lanes32 words[PACK_WORDS])
{
    lanes64 number;
    for (int lane = 0; lane < LANES / 8; lane++)
        number[lane] = 8 * (uint64_t)lane;
    number += first;

    struct philox_lanes states[4] = {
        philox_counter(number, 0, stream), philox_counter(number + 4, 0, stream),
        philox_counter(number, 1, stream), philox_counter(number + 4, 1, stream)};
    philox_encrypt(keys, states, 4);
    UNROLL
    for (int i = 0; i < PHILOX_WORDS; i++) {
        words[i] = philox_interleave(states[0].word[i], states[1].word[i]);
        words[PHILOX_WORDS + i] = philox_interleave(states[2].word[i], states[3].word[i]);
    }
}

KERNEL_INLINE struct fraction fraction_of(lanes32 even, lanes32 odd)
{
    const lanes lows = (lanes)((lanes32){0} + UINT16_MAX);
    return (struct fraction){.high = (lanes16)lanes_fill(~lows, (lanes)odd, (lanes)(even >> 16)),
                             .low = (lanes16)lanes_fill(lows, (lanes)even, (lanes)(odd << 16))};
}

KERNEL_INLINE lanes interleave_bytes(lanes16 even, lanes16 odd)
{
    return (lanes)(even | odd << 8);
}
