/* The operations that generic.h defines, in NEON. */
#pragma once

#define LANES 16
#define LANES_HAVE_LOOKUP
#include "lanes/types.h"

#include <arm_neon.h>

KERNEL_INLINE lanes lanes_select(lanes mask, lanes a, lanes b)
{
    return (lanes)vbslq_s8((uint8x16_t)mask, (int8x16_t)a, (int8x16_t)b);
}

KERNEL_INLINE lanes lanes_fill(lanes mask, lanes a, lanes b)
{
    return lanes_select(mask, a, b);
}

KERNEL_INLINE lanes lanes_min_unsigned(lanes a, lanes b)
{
    return (lanes)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

KERNEL_INLINE uint64_t lanes_bits(lanes mask)
{
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits = (uint8x16_t)mask & weights;
    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

KERNEL_INLINE lanes16 lanes_dot_pairs(lanes a, lanes b)
{
    uint8x16_t x = (uint8x16_t)a, y = (uint8x16_t)b;
    return (lanes16)vpaddq_u16(vmull_u8(vget_low_u8(x), vget_low_u8(y)), vmull_high_u8(x, y));
}

KERNEL_INLINE lanes32 lanes16_dot_pairs(lanes16 a, lanes16 b)
{
    int16x8_t x = (int16x8_t)a, y = (int16x8_t)b;
    return (lanes32)vpaddq_s32(vmull_s16(vget_low_s16(x), vget_low_s16(y)), vmull_high_s16(x, y));
}

KERNEL_INLINE lanes lanes16_narrow(lanes16 a, lanes16 b)
{
    return (lanes)vqmovun_high_s16(vqmovun_s16((int16x8_t)a), (int16x8_t)b);
}

KERNEL_INLINE lanes16 lanes16_multiply_high(lanes16 a, lanes16 b)
{
    uint16x8_t x = (uint16x8_t)a, y = (uint16x8_t)b;
    uint32x4_t low = vmull_u16(vget_low_u16(x), vget_low_u16(y)), high = vmull_high_u16(x, y);
    return (lanes16)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
}

KERNEL_INLINE lanes64 lanes64_multiply_low(lanes64 a, uint32_t b)
{
    return (lanes64)vmull_n_u32(vmovn_u64((uint64x2_t)a), b);
}

KERNEL_INLINE lanes64 lanes64_is_zero(lanes64 a)
{
    return (lanes64)(a == 0);
}

KERNEL_INLINE lanes lanes_zip_low(lanes a, lanes b)
{
    return (lanes)vzip1q_s8((int8x16_t)a, (int8x16_t)b);
}

KERNEL_INLINE lanes lanes_zip_high(lanes a, lanes b)
{
    return (lanes)vzip2q_s8((int8x16_t)a, (int8x16_t)b);
}

KERNEL_INLINE lanes lanes_load_rows(const char *const rows[], int at)
{
    return (lanes)vld1q_s8((const int8_t *)rows[0] + at);
}

KERNEL_INLINE lanes lanes_lookup(const uint8_t table[16], lanes index)
{
    return (lanes)vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)index);
}

KERNEL_INLINE lanes lanes_lookup_or_zero(const uint8_t table[16], lanes index)
{
    return lanes_lookup(table, index & (INT8_MIN | 15));
}

KERNEL_INLINE lanes16 lanes16_running_xor(lanes16 a, lanes16 *so_far)
{
    const int8x16_t zeros = vdupq_n_s8(0);
    a ^= (lanes16)vextq_s8(zeros, (int8x16_t)a, 16 - 2);
    a ^= (lanes16)vextq_s8(zeros, (int8x16_t)a, 16 - 4);
    a ^= (lanes16)vextq_s8(zeros, (int8x16_t)a, 16 - 8) ^ *so_far;
    *so_far = (lanes16)vdupq_laneq_u16((uint16x8_t)a, 7);
    return a;
}
