/* The operations that generic.h defines, in AVX2. */
#pragma once

#define LANES 32
#define LANES_REGISTER "+v"
#define LANES_HAVE_LOOKUP
#include "lanes/types.h"

#include <immintrin.h>

KERNEL_INLINE lanes lanes_select(lanes mask, lanes a, lanes b)
{
    return (lanes)_mm256_blendv_epi8((__m256i)b, (__m256i)a, (__m256i)mask);
}

/* As flags.h defines it. Given the intrinsic, gcc 12 would first spread the sign. */
#define LANES_HAVE_SELECT_BY_SIGN
KERNEL_INLINE lanes select_by_sign(lanes sign, lanes a, lanes b)
{
    lanes chosen;
    __asm__("vpblendvb %3, %2, %1, %0" : "=x"(chosen) : "x"(b), "xm"(a), "x"(sign));
    return chosen;
}

KERNEL_INLINE lanes lanes_fill(lanes mask, lanes a, lanes b)
{
    return lanes_select(mask, a, b);
}

KERNEL_INLINE lanes lanes_min_unsigned(lanes a, lanes b)
{
    return (lanes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

KERNEL_INLINE uint64_t lanes_bits(lanes mask)
{
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
}

KERNEL_INLINE lanes16 lanes_dot_pairs(lanes a, lanes b)
{
    return (lanes16)_mm256_maddubs_epi16((__m256i)a, (__m256i)b);
}

KERNEL_INLINE lanes32 lanes16_dot_pairs(lanes16 a, lanes16 b)
{
    return (lanes32)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

KERNEL_INLINE lanes lanes16_narrow(lanes16 a, lanes16 b)
{
    return (lanes)_mm256_permute4x64_epi64(_mm256_packus_epi16((__m256i)a, (__m256i)b), 0xD8);
}

KERNEL_INLINE lanes16 lanes16_multiply_high(lanes16 a, lanes16 b)
{
    return (lanes16)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

KERNEL_INLINE lanes64 lanes64_multiply_low(lanes64 a, uint32_t b)
{
    return (lanes64)_mm256_mul_epu32((__m256i)a, _mm256_set1_epi64x(b));
}

KERNEL_INLINE lanes64 lanes64_is_zero(lanes64 a)
{
    return (lanes64)(a == 0);
}

KERNEL_INLINE lanes lanes_zip_low(lanes a, lanes b)
{
    return (lanes)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b);
}

KERNEL_INLINE lanes lanes_zip_high(lanes a, lanes b)
{
    return (lanes)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b);
}

KERNEL_INLINE lanes lanes_load_rows(const char *const rows[], int at)
{
    return (lanes)_mm256_loadu2_m128i((const void *)(rows[16] + at), (const void *)(rows[0] + at));
}

KERNEL_INLINE lanes lanes_lookup(const uint8_t table[16], lanes index)
{
    __m256i tables = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
    return (lanes)_mm256_shuffle_epi8(tables, (__m256i)index);
}

KERNEL_INLINE lanes lanes_lookup_or_zero(const uint8_t table[16], lanes index)
{
    return lanes_lookup(table, index);
}

KERNEL_INLINE lanes16 lanes16_running_xor(lanes16 a, lanes16 *so_far)
{
    a ^= (lanes16)_mm256_slli_si256((__m256i)a, 2);
    a ^= (lanes16)_mm256_slli_si256((__m256i)a, 4);
    a ^= (lanes16)_mm256_slli_si256((__m256i)a, 8);
    const __m256i rows = _mm256_shuffle_epi8((__m256i)a, _mm256_set1_epi16(0x0F0E));
    const __m256i swapped = _mm256_permute2x128_si256(rows, rows, 1);
    a ^= (lanes16)_mm256_blend_epi32(_mm256_setzero_si256(), swapped, 0xF0) ^ *so_far;
    *so_far ^= (lanes16)(rows ^ swapped);
    return a;
}
