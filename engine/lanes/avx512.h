/* The operations that generic.h defines, in AVX-512 as Skylake has it. */
#pragma once

#define LANES 64
#define LANES_REGISTER "+v"
#define LANES_HAVE_LOOKUP
#define LANES_HAVE_FLAGS
#include "lanes/types.h"

#include <immintrin.h>

KERNEL_INLINE lanes lanes_select(lanes mask, lanes a, lanes b)
{
    enum { SECOND_IF_FIRST_ELSE_THIRD = 0xCA };
    return (lanes)_mm512_ternarylogic_epi32((__m512i)mask, (__m512i)a, (__m512i)b,
                                            SECOND_IF_FIRST_ELSE_THIRD);
}

KERNEL_INLINE lanes lanes_fill(lanes mask, lanes a, lanes b)
{
    return lanes_select(mask, a, b);
}

KERNEL_INLINE lanes lanes_min_unsigned(lanes a, lanes b)
{
    return (lanes)_mm512_min_epu8((__m512i)a, (__m512i)b);
}

KERNEL_INLINE uint64_t lanes_bits(lanes mask)
{
    return _mm512_movepi8_mask((__m512i)mask);
}

KERNEL_INLINE lanes16 lanes_dot_pairs(lanes a, lanes b)
{
    return (lanes16)_mm512_maddubs_epi16((__m512i)a, (__m512i)b);
}

KERNEL_INLINE lanes32 lanes16_dot_pairs(lanes16 a, lanes16 b)
{
    return (lanes32)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

KERNEL_INLINE lanes lanes16_narrow(lanes16 a, lanes16 b)
{
    return (lanes)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7),
                                           _mm512_packus_epi16((__m512i)a, (__m512i)b));
}

KERNEL_INLINE lanes16 lanes16_multiply_high(lanes16 a, lanes16 b)
{
    return (lanes16)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

KERNEL_INLINE lanes64 lanes64_multiply_low(lanes64 a, uint32_t b)
{
    return (lanes64)_mm512_mul_epu32((__m512i)a, _mm512_set1_epi64(b));
}

KERNEL_INLINE lanes64 lanes64_is_zero(lanes64 a)
{
    return (lanes64)(a == 0);
}

KERNEL_INLINE lanes lanes_zip_low(lanes a, lanes b)
{
    return (lanes)_mm512_unpacklo_epi8((__m512i)a, (__m512i)b);
}

KERNEL_INLINE lanes lanes_zip_high(lanes a, lanes b)
{
    return (lanes)_mm512_unpackhi_epi8((__m512i)a, (__m512i)b);
}

KERNEL_INLINE lanes lanes_load_rows(const char *const rows[], int at)
{
    __m512i all = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(rows[0] + at)));
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const void *)(rows[16] + at)), 1);
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const void *)(rows[32] + at)), 2);
    return (lanes)_mm512_inserti32x4(all, _mm_loadu_si128((const void *)(rows[48] + at)), 3);
}

KERNEL_INLINE lanes lanes_lookup(const uint8_t table[16], lanes index)
{
    __m512i tables = _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)table));
    return (lanes)_mm512_shuffle_epi8(tables, (__m512i)index);
}

KERNEL_INLINE lanes lanes_lookup_or_zero(const uint8_t table[16], lanes index)
{
    return lanes_lookup(table, index);
}

/* The operations that flags.h defines. */
typedef __mmask64 flags;

KERNEL_INLINE flags flags_above(lanes a, lanes b)
{
    return _mm512_cmpgt_epi8_mask((__m512i)a, (__m512i)b);
}

KERNEL_INLINE flags flags_equal(lanes a, lanes b)
{
    return _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b);
}

KERNEL_INLINE flags flags_has_bit(lanes a, lanes bit)
{
    return _mm512_test_epi8_mask((__m512i)a, (__m512i)bit);
}

KERNEL_INLINE flags flags_at_most_unsigned(lanes a, lanes b)
{
    return _mm512_cmple_epu8_mask((__m512i)a, (__m512i)b);
}

KERNEL_INLINE uint64_t flags_bits(flags where)
{
    return where;
}

KERNEL_INLINE lanes flags_select(flags where, lanes a, lanes b)
{
    return (lanes)_mm512_mask_mov_epi8((__m512i)b, where, (__m512i)a);
}

KERNEL_INLINE lanes flags_add(flags where, lanes a, lanes b)
{
    return (lanes)_mm512_mask_add_epi8((__m512i)a, where, (__m512i)a, (__m512i)b);
}

KERNEL_INLINE lanes flags_clear(flags where, lanes a)
{
    return (lanes)_mm512_mask_sub_epi8((__m512i)a, where, (__m512i)a, (__m512i)a);
}

KERNEL_INLINE lanes flags_increment(flags where, lanes a)
{
    return flags_add(where, a, (lanes){0} + 1);
}

KERNEL_INLINE lanes flags_decrement(flags where, lanes a)
{
    return flags_add(where, a, (lanes){0} - 1);
}

/* A shuffle spreads the sign sooner than a flag could be made from it. */
#define LANES_HAVE_SELECT_BY_SIGN
KERNEL_INLINE lanes select_by_sign(lanes sign, lanes a, lanes b)
{
    return lanes_select((lanes)_mm512_shuffle_epi8(_mm512_set1_epi8(-1), (__m512i)sign), b, a);
}

KERNEL_INLINE lanes16 lanes16_running_xor(lanes16 a, lanes16 *so_far)
{
    a ^= (lanes16)_mm512_bslli_epi128((__m512i)a, 2);
    a ^= (lanes16)_mm512_bslli_epi128((__m512i)a, 4);
    a ^= (lanes16)_mm512_bslli_epi128((__m512i)a, 8);
    const __m512i zeros = _mm512_setzero_si512();
    const __m512i rows = _mm512_shuffle_epi8((__m512i)a, _mm512_set1_epi16(0x0F0E));
    __m512i running = rows ^ _mm512_alignr_epi64(rows, zeros, 8 - 2);
    running ^= _mm512_alignr_epi64(running, zeros, 8 - 4);
    a ^= (lanes16)(running ^ rows) ^ *so_far;
    *so_far ^= (lanes16)_mm512_shuffle_i64x2(running, running, 0xFF);
    return a;
}

#ifdef __AVX512VBMI__
#define LANES_HAVE_ASCII_LOOKUP
KERNEL_INLINE lanes lanes_lookup_ascii(const uint8_t table[128], lanes bytes)
{
    return (lanes)_mm512_maskz_permutex2var_epi8(flags_above(bytes, (lanes){0} - 1),
                                                 _mm512_loadu_si512(table), (__m512i)bytes,
                                                 _mm512_loadu_si512(table + LANES));
}
#endif

#ifdef __AVX512VBMI2__
#define LANES_HAVE_COMPRESS
/* On Zen, the form that stores is very slow, and the one that zeroes waits for its register. */
KERNEL_INLINE __m512i compress(__m512i all, uint64_t kept)
{
    return _mm512_mask_compress_epi8(all, kept, all);
}

KERNEL_INLINE void lanes_store_compressed(void *bytes, lanes all, uint64_t kept)
{
    _mm512_storeu_si512(bytes, compress((__m512i)all, kept));
}

/* Few are the rule, and a whole vector's store would cross two cache lines. */
KERNEL_INLINE void lanes16_store_positions(uint16_t *to, uint16_t first, uint64_t bits)
{
    const lanes64 each =
        (lanes64){0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808 + 0x0706050403020100;
    const __m256i positions = _mm512_castsi512_si256(compress((__m512i)each, bits));
    const lanes16 all = (lanes16)_mm512_cvtepu8_epi16(positions) + first;
    _mm_storeu_si128((void *)to, _mm512_castsi512_si128((__m512i)all));
    if (__builtin_expect(__builtin_popcountll(bits) > 8, 0))
        _mm512_storeu_si512(to, (__m512i)all);
}
#endif
