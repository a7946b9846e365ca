/* Vectors one register wide, for kernel sources.
 *
 * Operators do most of the work. Each instruction set adds the few operations that compilers turn
 * into slow code when they are written generically:
 *
 *   lanes_select(mask, a, b)    a where the mask is set, else b
 *   lanes_fill(mask, a, b)      the same, given that b is zero where the mask is set
 *   lanes_min_unsigned(a, b)
 *   lanes_bits(mask)            one bit a lane, the first lane lowest
 *   lanes_zip_low(a, b)         within each 16 lanes, the first 8 of a and of b, alternating
 *   lanes_zip_high(a, b)        the same for the last 8
 *   lanes_load_rows(rows, at)   16 bytes from rows[0] + at; lanes past those come from rows[16]
 *   lanes_dot_pairs(a, b)       each two neighbouring products added; lanes are below 128
 *   lanes16_multiply_high(a, b)
 *   lanes64_multiply_low(a, b)  the whole product of each lane's low 32
 * bits and b */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef KERNEL_IS_AVX2
#define LANES 32
#define KERNEL_BUILD(name) name##_avx2
#else
#define LANES 16
#define KERNEL_BUILD(name) name##_portable
#endif

#if defined(KERNEL_KEEPS_LOOPS)
#define UNROLL
#elif defined(__clang__)
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define UNROLL _Pragma("GCC unroll 64")
#endif

/* Kernels are specialised by constant arguments, which only works if they are inlined. */
#define KERNEL_INLINE static inline __attribute__((always_inline))

/* One signed byte a pack. As a mask, -1 is true and 0 is false. */
typedef int8_t lanes __attribute__((vector_size(LANES)));
typedef uint16_t lanes16 __attribute__((vector_size(LANES)));
typedef uint32_t lanes32 __attribute__((vector_size(LANES)));
typedef uint64_t lanes64 __attribute__((vector_size(LANES)));

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "narrow lanes are cut from wide ones");

#if defined(KERNEL_IS_AVX2)
#include "lanes/avx2.h"
#elif defined(__SSE2__)
#include "lanes/sse2.h"
#elif defined(__aarch64__)
#include "lanes/neon.h"
#else
#error "riffle's kernels need x86-64 or 64-bit Arm"
#endif

KERNEL_INLINE lanes lanes_of(int value)
{
    return (lanes){0} + (int8_t)value;
}

KERNEL_INLINE lanes16 lanes16_of(uint32_t value)
{
    return (lanes16){0} + (uint16_t)value;
}

KERNEL_INLINE lanes lanes_load(const void *bytes)
{
    lanes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

KERNEL_INLINE void lanes_store(void *bytes, lanes stored)
{
    memcpy(bytes, &stored, sizeof stored);
}

/* Hides where a vector came from. Left to see a comparison, gcc 12 turns each AND with it into a
 * blend; left to see a constant, it compares in two steps and multiplies by shifts and adds. */
KERNEL_INLINE lanes lanes_opaque(lanes vector)
{
#if defined(__x86_64__) && !defined(__clang__)
    __asm__("" : "+x"(vector));
#endif
    return vector;
}

KERNEL_INLINE lanes lanes_above(lanes a, lanes b)
{
    return lanes_opaque(a > lanes_opaque(b));
}

/* 1 << (place % 8), where bytes have no shift of their own. */
KERNEL_INLINE lanes lanes_bit(lanes place)
{
    lanes bit = lanes_of(1) + (place & lanes_of(1));
    bit = lanes_select((place & lanes_of(2)) == lanes_of(0), bit, (lanes)((lanes16)bit << 2));
    return lanes_select((place & lanes_of(4)) == lanes_of(0), bit, (lanes)((lanes16)bit << 4));
}

/* The place of the lowest bit, or 64, without a branch. */
KERNEL_INLINE uint64_t lowest_bit(uint64_t bits)
{
#ifdef KERNEL_IS_AVX2
    return _tzcnt_u64(bits);
#else
    return (uint64_t)__builtin_ctzll(bits | UINT64_C(1) << 63) + !bits;
#endif
}

/* Adding a true mask subtracts one. */
KERNEL_INLINE lanes lanes_count(lanes count, lanes mask)
{
    return count - mask;
}
