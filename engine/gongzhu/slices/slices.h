/* Bit slices: a vector holds one fact about many deals, a bit for each, so that one logical
 * operation advances them all. See Biham, "A Fast New DES Implementation in Software". */
#pragma once

#include "lanes/lanes.h"

#include <stddef.h>

/* Deal d is in byte d % LANES, at bit d / LANES. */
typedef lanes64 slice;

enum { SLICE_DEALS = 8 * LANES, SLICE_WORDS = LANES / 8, WORD_BITS = 64 };

/* A loop that is unrolled, so that whatever depends only on its counter is folded away. */
#define EACH(i, count) UNROLL for (int(i) = 0; (i) < (count); (i)++)

#define NEVER ((slice){0})
#define ALWAYS (~NEVER)

KERNEL_INLINE slice slice_of(bool holds)
{
    return NEVER - (uint64_t)holds;
}

KERNEL_INLINE slice either(slice condition, slice a, slice b)
{
    return b ^ (condition & (a ^ b));
}

/* The deal at a bit of one of a slice's 64-bit words. */
KERNEL_INLINE int deal_at(int word, int bit)
{
    return bit % 8 * LANES + 8 * word + bit / 8;
}

/* Transposes squares of 2^levels cells a side, each `width` bits wide, in rows `width` apart. */
KERNEL_INLINE void transpose_cells(slice *rows, int levels, ptrdiff_t width)
{
    slice row[8];
    EACH (i, 1 << levels)
        row[i] = rows[i * width];
    EACH (level, levels) {
        const int step = 1 << level, shift = step * (int)width;
        const slice low_halves = NEVER + UINT64_MAX / ((UINT64_C(1) << shift) + 1);
        EACH (i, 1 << levels) {
            if (i & step)
                continue;
            slice differ = (row[i] >> shift ^ row[i + step]) & low_halves;
            row[i] ^= differ << shift;
            row[i + step] ^= differ;
        }
    }
    EACH (i, 1 << levels)
        rows[i * width] = row[i];
}

/* Turns a byte for each deal, in order, into a slice for each of its bits; or back. */
KERNEL_INLINE void transpose_bytes(slice rows[8])
{
    transpose_cells(rows, 3, 1);
}

/* The same for four bits. Those of the deal at bit b are in rows[b % 4], from bit b - b % 4. */
KERNEL_INLINE void transpose_nibbles(slice rows[4])
{
    transpose_cells(rows, 2, 1);
}

/* The same for 64 bits a deal, where rows[bit][word] belongs to deal_at(word, bit). */
static __attribute__((unused)) void transpose_words(slice rows[WORD_BITS])
{
    for (int i = 0; i < 8; i++)
        transpose_cells(&rows[i], 3, 8);
    for (int i = 0; i < WORD_BITS; i += 8)
        transpose_bytes(&rows[i]);
}

/* A number below 16 for each deal, the lowest bit first. */
enum { COUNT_BITS = 4 };
struct count {
    slice bit[COUNT_BITS];
};

/* Returns the sum's bit, and leaves what it carries. */
KERNEL_INLINE slice add_bits(slice a, slice b, slice *carry)
{
    slice sum = a ^ b ^ *carry;
    *carry = either(a ^ b, *carry, a);
    return sum;
}

KERNEL_INLINE struct count add_counts(struct count a, struct count b)
{
    slice carry = NEVER;
    EACH (i, COUNT_BITS)
        a.bit[i] = add_bits(a.bit[i], b.bit[i], &carry);
    return a;
}

/* Subtracts modulo 16. Returns where that went below zero. */
KERNEL_INLINE slice count_down(struct count *count, struct count by)
{
    slice borrow = NEVER;
    EACH (i, COUNT_BITS)
        count->bit[i] = ~add_bits(~count->bit[i], by.bit[i], &borrow);
    return borrow;
}
