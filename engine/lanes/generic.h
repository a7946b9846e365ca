/* The operations that each instruction set provides, in plain C. This is their definition, and it
 * lets tests run the widest lanes on any processor. */
#pragma once

#ifdef AT_MOST_32_LANES
#define LANES 32
#else
#define LANES 64
#endif
#define LANES_HAVE_LOOKUP
/* Vectors this wide compile a lane at a time, so each function is compiled only once. */
#define KERNEL_INLINE static __attribute__((noinline, unused))
#include "lanes/types.h"

/* a where the mask is set, else b. */
KERNEL_INLINE lanes lanes_select(lanes mask, lanes a, lanes b)
{
    return (mask & a) | (~mask & b);
}

/* The same, given that b is zero where the mask is set. */
KERNEL_INLINE lanes lanes_fill(lanes mask, lanes a, lanes b)
{
    return (mask & a) | b;
}

KERNEL_INLINE lanes lanes_min_unsigned(lanes a, lanes b)
{
    for (int i = 0; i < LANES; i++)
        a[i] = (int8_t)((uint8_t)a[i] < (uint8_t)b[i] ? a[i] : b[i]);
    return a;
}

/* One bit a lane, the first lane lowest. Bits past the last lane are zero. */
KERNEL_INLINE uint64_t lanes_bits(lanes mask)
{
    uint64_t bits = 0;
    for (int i = 0; i < LANES; i++)
        bits |= (uint64_t)(mask[i] < 0) << i;
    return bits;
}

/* Each two neighbouring products, added. Lanes are from 0 to 127. */
KERNEL_INLINE lanes16 lanes_dot_pairs(lanes a, lanes b)
{
    lanes16 x = (lanes16)a, y = (lanes16)b;
    return (x & 0xFF) * (y & 0xFF) + (x >> 8) * (y >> 8);
}

/* The same in 16 bits, with signs. */
KERNEL_INLINE lanes32 lanes16_dot_pairs(lanes16 a, lanes16 b)
{
    lanes32 sums = {0};
    for (int i = 0; i < LANES / 2; i++)
        sums[i / 2] += (uint32_t)((int16_t)a[i] * (int16_t)b[i]);
    return sums;
}

/* Those of a and then of b, taken with signs and kept from 0 to 255. */
KERNEL_INLINE lanes lanes16_narrow(lanes16 a, lanes16 b)
{
    lanes bytes = {0};
    for (int i = 0; i < LANES; i++) {
        const int16_t wide = (int16_t)(i < LANES / 2 ? a : b)[i % (LANES / 2)];
        bytes[i] = (int8_t)(wide < 0 ? 0 : wide > 255 ? 255 : wide);
    }
    return bytes;
}

KERNEL_INLINE lanes16 lanes16_multiply_high(lanes16 a, lanes16 b)
{
    for (int i = 0; i < LANES / 2; i++)
        a[i] = (uint16_t)((uint32_t)a[i] * b[i] >> 16);
    return a;
}

/* The whole product of each lane's low 32 bits and b. */
KERNEL_INLINE lanes64 lanes64_multiply_low(lanes64 a, uint32_t b)
{
    return (a & UINT32_MAX) * b;
}

KERNEL_INLINE lanes64 lanes64_is_zero(lanes64 a)
{
    return (lanes64)(a == 0);
}

KERNEL_INLINE lanes zip_from(int first, lanes a, lanes b)
{
    lanes zipped = {0};
    for (int i = 0; i < LANES; i++)
        zipped[i] = (i % 2 ? b : a)[i / 16 * 16 + first + i % 16 / 2];
    return zipped;
}

/* Within each 16 lanes, the first 8 of a and of b, alternating. With b zero, this widens them. */
KERNEL_INLINE lanes lanes_zip_low(lanes a, lanes b)
{
    return zip_from(0, a, b);
}

/* The same for the last 8. */
KERNEL_INLINE lanes lanes_zip_high(lanes a, lanes b)
{
    return zip_from(8, a, b);
}

/* 16 bytes from rows[0] + at, then 16 from rows[16] + at, and so on. */
KERNEL_INLINE lanes lanes_load_rows(const char *const rows[], int at)
{
    lanes loaded;
    for (int i = 0; i < LANES; i += 16)
        memcpy((char *)&loaded + i, rows[i] + at, 16);
    return loaded;
}

/* Indices are from 0 to 15. SSE2 has no such instruction, so ask LANES_HAVE_LOOKUP first. */
KERNEL_INLINE lanes lanes_lookup(const uint8_t table[16], lanes index)
{
    for (int i = 0; i < LANES; i++)
        index[i] = (int8_t)table[index[i]];
    return index;
}

/* The same by each index's low four bits, but zero where the index is negative. */
KERNEL_INLINE lanes lanes_lookup_or_zero(const uint8_t table[16], lanes index)
{
    return lanes_lookup(table, index & 15) & (index >= 0);
}

/* Each lane with all those before it. Every lane of `so_far` holds the same for earlier vectors. */
KERNEL_INLINE lanes16 lanes16_running_xor(lanes16 a, lanes16 *so_far)
{
    for (int i = 0; i < LANES / 2; i++)
        a[i] ^= i ? a[i - 1] : (*so_far)[0];
    *so_far = (lanes16){0} + a[LANES / 2 - 1];
    return a;
}

/* Any byte beyond ASCII gives zero. */
#define LANES_HAVE_ASCII_LOOKUP
KERNEL_INLINE lanes lanes_lookup_ascii(const uint8_t table[128], lanes bytes)
{
    for (int i = 0; i < LANES; i++)
        bytes[i] = (int8_t)(bytes[i] < 0 ? 0 : table[bytes[i]]);
    return bytes;
}

/* Stores the lanes whose bits are set, side by side, and then anything up to a vector's length. */
#define LANES_HAVE_COMPRESS
KERNEL_INLINE void lanes_store_compressed(void *bytes, lanes all, uint64_t kept)
{
    lanes compressed = {0};
    for (int i = 0, count = 0; i < LANES; i++)
        if (kept >> i & 1)
            compressed[count++] = all[i];
    memcpy(bytes, &compressed, sizeof compressed);
}

/* Likewise stores `first` plus the position of each bit. There are no more bits than lanes. */
KERNEL_INLINE void lanes16_store_positions(uint16_t *to, uint16_t first, uint64_t bits)
{
    lanes16 positions = {0};
    for (int i = 0; bits; i++, bits &= bits - 1)
        positions[i] = (uint16_t)(first + __builtin_ctzll(bits));
    memcpy(to, &positions, sizeof positions);
}
