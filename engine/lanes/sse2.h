/* The operations that generic.h defines, in SSE2. */
#pragma once

#define LANES 16
#define LANES_REGISTER "+v"
#include "lanes/types.h"

#include <emmintrin.h>

KERNEL_INLINE lanes lanes_select(lanes mask, lanes a, lanes b)
{
    return (mask & a) | (~mask & b);
}

KERNEL_INLINE lanes lanes_fill(lanes mask, lanes a, lanes b)
{
    return (mask & a) | b;
}

KERNEL_INLINE lanes lanes_min_unsigned(lanes a, lanes b)
{
    return (lanes)_mm_min_epu8((__m128i)a, (__m128i)b);
}

KERNEL_INLINE uint64_t lanes_bits(lanes mask)
{
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
}

KERNEL_INLINE lanes16 lanes_dot_pairs(lanes a, lanes b)
{
    lanes16 x = (lanes16)a, y = (lanes16)b;
    return (x & 0xFF) * (y & 0xFF) + (x >> 8) * (y >> 8);
}

KERNEL_INLINE lanes32 lanes16_dot_pairs(lanes16 a, lanes16 b)
{
    return (lanes32)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

KERNEL_INLINE lanes lanes16_narrow(lanes16 a, lanes16 b)
{
    return (lanes)_mm_packus_epi16((__m128i)a, (__m128i)b);
}

KERNEL_INLINE lanes16 lanes16_multiply_high(lanes16 a, lanes16 b)
{
    return (lanes16)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

KERNEL_INLINE lanes64 lanes64_multiply_low(lanes64 a, uint32_t b)
{
    return (lanes64)_mm_mul_epu32((__m128i)a, _mm_set1_epi64x(b));
}

KERNEL_INLINE lanes64 lanes64_is_zero(lanes64 a)
{
    __m128i halves = (__m128i)((lanes32)a == 0);
    return (lanes64)halves & (lanes64)_mm_shuffle_epi32(halves, 0xB1);
}

KERNEL_INLINE lanes lanes_zip_low(lanes a, lanes b)
{
    return (lanes)_mm_unpacklo_epi8((__m128i)a, (__m128i)b);
}

KERNEL_INLINE lanes lanes_zip_high(lanes a, lanes b)
{
    return (lanes)_mm_unpackhi_epi8((__m128i)a, (__m128i)b);
}

KERNEL_INLINE lanes lanes_load_rows(const char *const rows[], int at)
{
    return (lanes)_mm_loadu_si128((const void *)(rows[0] + at));
}

KERNEL_INLINE lanes16 lanes16_running_xor(lanes16 a, lanes16 *so_far)
{
    a ^= (lanes16)_mm_slli_si128((__m128i)a, 2);
    a ^= (lanes16)_mm_slli_si128((__m128i)a, 4);
    a ^= (lanes16)_mm_slli_si128((__m128i)a, 8);
    const __m128i last = _mm_shufflehi_epi16((__m128i)a, 0xFF);
    a ^= *so_far;
    *so_far ^= (lanes16)_mm_shuffle_epi32(last, 0xFF);
    return a;
}
