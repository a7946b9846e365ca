/* Finds the words and lines of a text, with no branch that depends on them. */
#include "lanes/lanes.h"
#include "text/lines.h"
#include "text/survey.h"
#include "text/text_lanes.h"

_Static_assert(2 * SURVEY_BYTES <= MAX_LINE, "a line that spans two surveys is not too long");

struct stride {
    uint64_t gaps, newlines, beyond_ascii, refused;
};

/* Control characters, but for tabs and line ends. */
KERNEL_INLINE flags are_refused(lanes bytes, lanes next)
{
    enum { DELETE = 127 };
#ifdef LANES_HAVE_LOOKUP
    static const uint8_t ALLOWED[16] = {' ', ['\t'] = '\t', ['\n'] = '\n', ['\r'] = '\r'};
    const flags is_allowed = flags_equal(lanes_lookup_or_zero(ALLOWED, bytes), bytes);
#else
    const flags is_allowed = are_byte(bytes, ' ') | are_byte(bytes, '\t') | are_byte(bytes, '\n') |
                             are_byte(bytes, '\r');
#endif
    return (are_gaps(bytes) ^ is_allowed) | are_byte(bytes, DELETE) |
           (are_byte(bytes, '\r') & ~are_byte(next, '\n'));
}

KERNEL_INLINE struct stride classify(const char *text)
{
    struct stride stride = {0};
    UNROLL
    for (size_t lane = 0; lane < STRIDE; lane += LANES) {
        const lanes bytes = lanes_load(text + lane);
        stride.gaps |= flags_bits(are_gaps(bytes)) << lane;
        stride.newlines |= flags_bits(are_byte(bytes, '\n')) << lane;
        stride.beyond_ascii |= flags_bits(flags_above(lanes_of(0), bytes)) << lane;
        stride.refused |= flags_bits(are_refused(bytes, lanes_load(text + lane + 1))) << lane;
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

void KERNEL_BUILD(rf_survey)(const char *text, size_t size, struct survey *survey)
{
    bool is_line_due = true;
    size_t strides = 0;
    for (size_t at = 0; at < size; at += STRIDE, strides++) {
        const struct stride stride = classify(text + at);
        survey->in_word[strides] = ~stride.gaps;
        survey->beyond_ascii[strides] = stride.beyond_ascii;
        survey->opens_line[strides] = open_lines(stride, &is_line_due);
        if (__builtin_expect(stride.refused != 0, 0) && at + lowest_bit(stride.refused) < size)
            size = at + lowest_bit(stride.refused);
    }
    strides = survey->strides = (size + STRIDE - 1) / STRIDE;
    if (size % STRIDE) {
        survey->in_word[strides - 1] &= low_bits(size % STRIDE);
        survey->opens_line[strides - 1] &= low_bits(size % STRIDE);
    }
    for (size_t i = strides; i < strides + 2; i++)
        survey->in_word[i] = survey->beyond_ascii[i] = survey->opens_line[i] = 0;
}

uint64_t KERNEL_BUILD(rf_count_lines)(struct text text)
{
    enum { VECTORS = 64 }; /* few enough for a lane to count */
    uint64_t lines = 0;
    const char *at = text.start;
    for (; text.end - at >= LANES;) {
        lanes counts = {0};
        for (int i = 0; i < VECTORS && text.end - at >= LANES; i++, at += LANES)
            counts = flags_increment(are_byte(lanes_load(at), '\n'), counts);
        const lanes16 pairs = lanes_dot_pairs(counts, lanes_of(1));
        uint16_t sum = 0;
        for (int i = 0; i < LANES / 2; i++)
            sum += pairs[i];
        lines += sum;
    }
    for (; at < text.end; at++)
        lines += *at == '\n';
    return lines;
}

KERNEL_INLINE void count_stride(const char *text, bool *is_line_due, struct line_count *count)
{
    const struct stride stride = classify(text);
    count->all += count_bits(stride.newlines);
    count->filled += count_bits(open_lines(stride, is_line_due));
}

struct line_count KERNEL_BUILD(rf_count_filled_lines)(struct text text)
{
    struct line_count count = {0};
    bool is_line_due = true;
    for (; text_size(text) > STRIDE; text.start += STRIDE)
        count_stride(text.start, &is_line_due, &count);
    char last[STRIDE + 1] = {0};
    count_stride(memcpy(last, text.start, text_size(text)), &is_line_due, &count);
    return count;
}
