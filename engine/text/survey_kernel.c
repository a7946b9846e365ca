/* Finds the words and lines of a text, with no branch that depends on them. */
#include "lanes/lanes.h"
#include "text/lines.h"
#include "text/survey.h"
#include "text/text_lanes.h"

_Static_assert(2 * SURVEY_BYTES <= MAX_LINE, "a line that spans two surveys is not too long");

/* Control characters, but for tabs and line ends. */
KERNEL_INLINE lanes are_refused(const char *at)
{
    enum { DELETE = 127 };
    const lanes bytes = lanes_load(at);
#ifdef LANES_HAVE_LOOKUP
    static const uint8_t ALLOWED[16] = {' ', ['\t'] = '\t', ['\n'] = '\n', ['\r'] = '\r'};
    const lanes is_allowed = lanes_lookup(ALLOWED, bytes & lanes_of(15)) == bytes;
#else
    const lanes is_allowed = (bytes == lanes_of(' ')) | (bytes == lanes_of('\t')) |
                             (bytes == lanes_of('\n')) | (bytes == lanes_of('\r'));
#endif
    return (are_gaps(bytes) & ~is_allowed) | (bytes == lanes_of(DELETE)) |
           ((bytes == lanes_of('\r')) & (lanes_load(at + 1) != lanes_of('\n')));
}

/* How much of the text comes before any character that is refused. */
KERNEL_INLINE size_t sound_size(const char *text, size_t size)
{
    enum { GROUP = 4 * STRIDE };
    size_t at = 0;
    for (; size - at >= GROUP; at += GROUP) {
        lanes refused = {0};
        UNROLL
        for (size_t lane = 0; lane < GROUP; lane += LANES)
            refused |= are_refused(text + at + lane);
        if (lanes_bits(refused))
            break;
    }
    for (; at < size; at += LANES) {
        const uint64_t refused = lanes_bits(are_refused(text + at));
        if (refused && at + lowest_bit(refused) < size)
            return at + lowest_bit(refused);
    }
    return size;
}

void KERNEL_BUILD(rf_survey)(const char *text, size_t size, struct survey *survey)
{
    size = sound_size(text, size);
    const size_t strides = survey->strides = (size + STRIDE - 1) / STRIDE;
    bool is_line_due = true;
    for (size_t i = 0; i < strides; i++) {
        uint64_t gaps = 0, newlines = 0, beyond_ascii = 0, carried;
        UNROLL
        for (size_t lane = 0; lane < STRIDE; lane += LANES) {
            const lanes bytes = lanes_load(text + i * STRIDE + lane);
            gaps |= gap_bits(bytes) << lane;
            newlines |= flags_bits(flags_equal(bytes, lanes_of('\n'))) << lane;
            beyond_ascii |= lanes_bits(bytes < lanes_of(0)) << lane;
        }
        /* Added to the gaps, a newline carries through them and into the next word. */
        is_line_due = __builtin_add_overflow(gaps, newlines | is_line_due, &carried);
        survey->in_word[i] = ~gaps;
        survey->beyond_ascii[i] = beyond_ascii;
        survey->opens_line[i] = carried & ~gaps;
    }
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
            counts = lanes_count(counts, lanes_load(at) == lanes_of('\n'));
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
