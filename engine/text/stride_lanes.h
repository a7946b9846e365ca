/* Finds the words and lines in a stride of text, a bit for each byte. To the games' fast
 * paths, this makes blanks, blank lines and both kinds of line end all alike. */
#pragma once

#include "text/lines.h"
#include "text/text_lanes.h"

_Static_assert(2 * (REACH + STRIDE) <= MAX_LINE,
               "a line and its indent, each in reach, are not too long");

struct stride {
    uint64_t gaps, newlines, beyond_ascii, refused;
};

/* Blanks, line ends and DELETE. So a byte is refused if it is either known or a gap, but not both.
 */
KERNEL_INLINE flags are_known(lanes bytes, lanes next)
{
    enum { DELETE = 127 };
#ifdef LANES_HAVE_LOOKUP
    /* A CR is known by the byte after it. */
    static const uint8_t KNOWN[16] = {' ', ['\t'] = '\t', ['\n'] = '\n', ['\r'] = '\n',
                                      [DELETE % 16] = DELETE};
    return flags_equal(lanes_lookup_or_zero(KNOWN, bytes),
                       flags_select(are_byte(bytes, '\r'), next, bytes));
#else
    return are_byte(bytes, ' ') | are_byte(bytes, '\t') | are_byte(bytes, '\n') |
           are_byte(bytes, DELETE) | (are_byte(bytes, '\r') & are_byte(next, '\n'));
#endif
}

/* Control characters and bare CRs are refused. It reads one byte past the stride. */
KERNEL_INLINE struct stride classify(const char *text, bool refuses_beyond_ascii)
{
    struct stride stride = {0};
    UNROLL
    for (size_t lane = 0; lane < STRIDE; lane += LANES) {
        const lanes bytes = lanes_load(text + lane);
        const flags is_gap = refuses_beyond_ascii ? are_ascii_gaps(bytes) : are_gaps(bytes);
        stride.gaps |= flags_bits(is_gap) << lane;
        stride.newlines |= flags_bits(are_byte(bytes, '\n')) << lane;
        stride.beyond_ascii |= flags_bits(flags_above(lanes_of(0), bytes)) << lane;
        stride.refused |= flags_bits(is_gap ^ are_known(bytes, lanes_load(text + lane + 1)))
                          << lane;
    }
    return stride;
}

/* Added to the gaps, a newline carries through them and into the next word. */
KERNEL_INLINE uint64_t open_lines(struct stride stride, bool *is_line_due)
{
    uint64_t carried;
    *is_line_due = __builtin_add_overflow(stride.gaps, stride.newlines | *is_line_due, &carried);
    return carried & ~stride.gaps;
}

KERNEL_INLINE uint64_t word_starts(uint64_t in_word, uint64_t in_word_before)
{
    return in_word & ~(in_word << 1 | in_word_before >> (STRIDE - 1));
}
