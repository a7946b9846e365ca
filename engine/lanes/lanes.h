/* Vectors one register wide, for kernel sources, which must be right for any LANES from 16 to 64.
 *
 * Operators do most of the work. Each instruction set's header adds the few operations that
 * compilers turn into slow code when they are written generically. generic.h defines them. */
#pragma once

/* The build names the kernel, and the header of its operations. */
#define KERNEL_JOIN(name, kernel) name##_##kernel
#define KERNEL_NAME_IN(name, kernel) KERNEL_JOIN(name, kernel)
#define KERNEL_BUILD(name) KERNEL_NAME_IN(name, THIS_KERNEL)

/* A source that 512 bits would slow defines AT_MOST_32_LANES. It keeps the other new instructions.
 */
#if defined(AT_MOST_32_LANES) && defined(__AVX512F__)
#include "lanes/avx2.h"
#elif defined(KERNEL_OPERATIONS)
#include KERNEL_OPERATIONS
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
#if defined(LANES_REGISTER) && !defined(__clang__)
    __asm__("" : LANES_REGISTER(vector));
#endif
    return vector;
}

KERNEL_INLINE lanes lanes_above(lanes a, lanes b)
{
    return lanes_opaque(a > lanes_opaque(b));
}

/* 1 << (position % 8), where bytes have no shift of their own. */
KERNEL_INLINE lanes lanes_bit(lanes position)
{
#ifdef LANES_HAVE_LOOKUP
    static const uint8_t BITS[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    return lanes_lookup(BITS, position & lanes_of(7));
#else
    lanes bit = lanes_of(1) + (position & lanes_of(1));
    bit = lanes_select((position & lanes_of(2)) == lanes_of(0), bit, (lanes)((lanes16)bit << 2));
    return lanes_select((position & lanes_of(4)) == lanes_of(0), bit, (lanes)((lanes16)bit << 4));
#endif
}

/* The position of the lowest bit, or 64, without a branch. */
KERNEL_INLINE uint64_t lowest_bit(uint64_t bits)
{
#ifdef __BMI__
    return __builtin_ia32_tzcnt_u64(bits);
#else
    return (uint64_t)__builtin_ctzll(bits | UINT64_C(1) << 63) + !bits;
#endif
}

/* Adding a true mask subtracts one. */
KERNEL_INLINE lanes lanes_count(lanes count, lanes mask)
{
    return count - mask;
}
