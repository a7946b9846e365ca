/* The operations that lanes.h lists, in AVX2. */
#pragma once

#include <immintrin.h>

KERNEL_INLINE lanes lanes_select(lanes mask, lanes a, lanes b)
{
    return (lanes)_mm256_blendv_epi8((__m256i)b, (__m256i)a, (__m256i)mask);
}

KERNEL_INLINE lanes lanes_fill(lanes mask, lanes a, lanes b)
{
    return lanes_select(mask, a, b);
}

KERNEL_INLINE lanes lanes_min_unsigned(lanes a, lanes b)
{
    return (lanes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

KERNEL_INLINE uint32_t lanes_bits(lanes mask)
{
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
}

KERNEL_INLINE lanes16 lanes_dot_pairs(lanes a, lanes b)
{
    return (lanes16)_mm256_maddubs_epi16((__m256i)a, (__m256i)b);
}

KERNEL_INLINE lanes16 lanes16_multiply_high(lanes16 a, lanes16 b)
{
    return (lanes16)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

KERNEL_INLINE lanes64 lanes64_multiply_low(lanes64 a, uint32_t b)
{
    return (lanes64)_mm256_mul_epu32((__m256i)a, _mm256_set1_epi64x(b));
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
