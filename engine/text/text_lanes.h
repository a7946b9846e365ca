/* What both games' kernels do with text. */
#pragma once

#include "lanes/flags.h"
#include "text/stride.h"

/* `count` is less than 64. */
KERNEL_INLINE uint64_t low_bits(size_t count)
{
    return (UINT64_C(1) << count) - 1;
}

/* The same as an AND with those, which gcc would not always make one step. */
KERNEL_INLINE uint64_t keep_low_bits(uint64_t bits, size_t count)
{
#ifdef __BMI2__
    return __builtin_ia32_bzhi_di(bits, count);
#else
    return bits & low_bits(count);
#endif
}

KERNEL_INLINE size_t count_bits(uint64_t bits)
{
#if defined(__x86_64__) && !defined(__POPCNT__) /* where the builtin is a call */
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
#else
    return (size_t)__builtin_popcountll(bits);
#endif
}

/* Short of registers, gcc 12 builds a vector that it knows afresh for each use, in three steps. */
KERNEL_INLINE lanes constant(int value)
{
    return lanes_opaque(lanes_of(value));
}

/* Lanes are signed, so their own + and - must not overflow, as they could with any bytes. */
KERNEL_INLINE lanes add_wrapping(lanes a, lanes b)
{
    typedef uint8_t unsigned_lanes __attribute__((vector_size(LANES)));
    return (lanes)((unsigned_lanes)a + (unsigned_lanes)b);
}

/* Blanks and line ends, once other control characters have been refused. */
KERNEL_INLINE flags are_gaps(lanes bytes)
{
    return flags_at_most_unsigned(bytes, constant(' '));
}

/* The same in one step, but every byte beyond ASCII is among them. */
KERNEL_INLINE flags are_ascii_gaps(lanes bytes)
{
    return flags_under(bytes, ' ' + 1);
}

KERNEL_INLINE flags are_byte(lanes bytes, int byte)
{
    return flags_equal(bytes, constant(byte));
}

/* Digits stay as they are, and only control characters become digits or letters. */
KERNEL_INLINE lanes in_lower_case(lanes bytes)
{
    return bytes | constant('a' - 'A');
}

/* 1 to 13 for A, 2 to 9, T, J, Q and K in either case, and 0 for any other byte but a control
 * character. */
KERNEL_INLINE lanes ranks_of_letters(lanes bytes)
{
#if defined(LANES_HAVE_ASCII_LOOKUP)
    static const uint8_t RANK[128] = {
        ['2'] = 2,  3,         4,          5,          6,          7,
        8,          9,         ['A'] = 1,  ['T'] = 10, ['J'] = 11, ['Q'] = 12,
        ['K'] = 13, ['a'] = 1, ['t'] = 10, ['j'] = 11, ['q'] = 12, ['k'] = 13};
    return lanes_lookup_ascii(RANK, bytes);
#elif defined(LANES_HAVE_LOOKUP)
    const lanes letters = in_lower_case(bytes);
    /* The low four bits tell them apart, once q and t are moved clear of a and 4. */
    static const uint8_t LETTER[16] = {0,   'a', '2', '3', '4', '5', '6', '7',
                                       '8', '9', 'j', 'k', 'q', 0,   0,   't'};
    static const uint8_t RANK[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 12, 0, 0, 10};
    const lanes moved = lanes_above(letters, constant('p')) & constant(12 - 'q' % 16);
    const lanes slot = add_wrapping(letters, moved);
    return lanes_opaque(lanes_lookup_or_zero(LETTER, slot) == letters) &
           lanes_lookup_or_zero(RANK, slot);
#else
    const lanes letters = in_lower_case(bytes);
    lanes ranks =
        (letters > constant('1')) & (letters < constant('9' + 1)) & letters & constant(15);
    ranks = lanes_count(ranks, letters == constant('a'));
    UNROLL
    for (int rank = 10; rank <= RANKS; rank++)
        ranks |= (letters == constant("tjqk"[rank - 10])) & constant(rank);
    return ranks;
#endif
}

/* Or gcc packs neighbours into one wide store, which takes more steps. */
KERNEL_INLINE void keep_stores_apart(void)
{
    __asm__("" ::: "memory");
}

/* Lists the positions of the bits, from `first`, and returns how many there are. It always lists
 * the `usual` number, so that the loop's end can be foreseen, and may write half a stride of them.
 * No two bits are neighbours. */
KERNEL_INLINE size_t list_marked(uint16_t *to, size_t first, uint64_t marks, int usual)
{
    const size_t count = count_bits(marks);
#ifdef LANES_HAVE_COMPRESS
    (void)usual;
    lanes16_store_positions(to, (uint16_t)first, marks);
#else
    UNROLL
    for (int i = 0; i < usual; i++, marks &= marks - 1) {
        *to++ = (uint16_t)(first + lowest_bit(marks));
        keep_stores_apart();
    }
    for (; marks; marks &= marks - 1)
        *to++ = (uint16_t)(first + lowest_bit(marks));
#endif
    return count;
}

/* Likewise copies the marked bytes of a stride. It may read just past that, and write a whole one.
 */
KERNEL_INLINE size_t squeeze(char *to, const char *from, uint64_t marks, int usual)
{
    const size_t count = count_bits(marks);
#ifdef LANES_HAVE_COMPRESS
    _Static_assert(LANES == STRIDE, "one vector holds a stride");
    (void)usual;
    lanes_store_compressed(to, lanes_load(from), marks);
#else
    UNROLL
    for (int i = 0; i < usual; i++, marks &= marks - 1)
        *to++ = from[lowest_bit(marks)];
    for (; marks; marks &= marks - 1)
        *to++ = from[lowest_bit(marks)];
#endif
    return count;
}
