/* What both games' kernels do with surveyed text. */
#pragma once

#include "lanes/flags.h"
#include "text/survey.h"

/* `count` is less than 64. */
KERNEL_INLINE uint64_t low_bits(size_t count)
{
    return (UINT64_C(1) << count) - 1;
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

/* Lanes are signed, so their own + and - must not overflow, as they could with any bytes. */
KERNEL_INLINE lanes add_wrapping(lanes a, lanes b)
{
    typedef uint8_t unsigned_lanes __attribute__((vector_size(LANES)));
    return (lanes)((unsigned_lanes)a + (unsigned_lanes)b);
}

/* A survey lets no control character through, so these are blanks and line ends. */
KERNEL_INLINE flags are_gaps(lanes bytes)
{
    return flags_at_most_unsigned(bytes, lanes_of(' '));
}

KERNEL_INLINE flags are_byte(lanes bytes, int byte)
{
    return flags_equal(bytes, lanes_of(byte));
}

/* Digits stay as they are, and nothing else becomes a digit or a letter. */
KERNEL_INLINE lanes in_lower_case(lanes bytes)
{
    return bytes | ((lanes)((lanes16)bytes >> 1) & lanes_of('a' - 'A'));
}

/* 1 to 13 for A, 2 to 9, T, J, Q and K in either case, and 0 for any other byte. */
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
    const lanes moved = lanes_above(letters, lanes_of('p')) & lanes_of(12 - 'q' % 16);
    const lanes slot = add_wrapping(letters, moved) & lanes_of(15);
    return lanes_opaque(lanes_lookup(LETTER, slot) == letters) & lanes_lookup(RANK, slot);
#else
    const lanes letters = in_lower_case(bytes);
    lanes ranks =
        (letters > lanes_of('1')) & (letters < lanes_of('9' + 1)) & letters & lanes_of(15);
    ranks = lanes_count(ranks, letters == lanes_of('a'));
    UNROLL
    for (int rank = 10; rank <= RANKS; rank++)
        ranks |= (letters == lanes_of("tjqk"[rank - 10])) & lanes_of(rank);
    return ranks;
#endif
}

/* For each bit, copies `size` bytes from that offset in a stride. Returns how many bits there are.
 * It always makes the `usual` number of copies, so that the loop's end can be foreseen: the spare
 * ones read just past the stride, and write past the others. */
KERNEL_INLINE size_t copy_marked(char *to, const char *from, uint64_t marks, size_t size, int usual)
{
    const size_t count = count_bits(marks);
    UNROLL
    for (int i = 0; i < usual; i++, marks &= marks - 1, to += size)
        memcpy(to, from + lowest_bit(marks), size);
    for (; marks; marks &= marks - 1, to += size)
        memcpy(to, from + lowest_bit(marks), size);
    return count;
}

/* The same for single bytes. It may write a whole stride. */
KERNEL_INLINE size_t squeeze(void *to, const void *from, uint64_t marks, int usual)
{
#ifdef LANES_HAVE_COMPRESS
    _Static_assert(LANES == STRIDE, "one vector holds a stride");
    (void)usual;
    lanes_store_compressed(to, lanes_load(from), marks);
    return count_bits(marks);
#else
    return copy_marked(to, from, marks, 1, usual);
#endif
}
