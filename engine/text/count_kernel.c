/* Counts the lines of a text. */
#include "text/stride_lanes.h"

uint64_t KERNEL_BUILD(rf_count_lines)(struct text text)
{
    enum { STEP = 4 * LANES, STEPS = 31 }; /* few enough for a lane to count */
    uint64_t lines = 0;
    const char *at = text.start;
    while (text.end - at >= STEP) {
        lanes counts = {0};
        for (int i = 0; i < STEPS && text.end - at >= STEP; i++, at += STEP) {
            lanes found = {0};
            UNROLL
            for (int lane = 0; lane < STEP; lane += LANES)
                found = flags_increment(are_byte(lanes_load(at + lane), '\n'), found);
            counts += lanes_opaque(found);
        }
        const lanes16 pairs = lanes_dot_pairs(counts, lanes_of(1));
        uint16_t sum = 0;
        for (int i = 0; i < LANES / 2; i++)
            sum += pairs[i];
        lines += sum;
    }
    for (; text.end - at >= LANES; at += LANES)
        lines += count_bits(flags_bits(are_byte(lanes_load(at), '\n')));
    for (; at < text.end; at++)
        lines += *at == '\n';
    return lines;
}

KERNEL_INLINE void count_stride(const char *text, bool *is_line_due, struct line_count *count)
{
    const struct stride stride = classify(text, false);
    count->all += count_bits(stride.newlines);
    count->filled += count_bits(open_lines(stride, is_line_due));
}

struct line_count KERNEL_BUILD(rf_count_filled_lines)(struct text text)
{
    struct line_count count = {0};
    bool is_line_due = true;
    enum { STEP = 4 * STRIDE };
    for (; text_size(text) > STEP; text.start += STEP) {
        UNROLL
        for (size_t at = 0; at < STEP; at += STRIDE)
            count_stride(text.start + at, &is_line_due, &count);
    }
    for (; text_size(text) > STRIDE; text.start += STRIDE)
        count_stride(text.start, &is_line_due, &count);
    char last[STRIDE + 1] = {0};
    count_stride(memcpy(last, text.start, text_size(text)), &is_line_due, &count);
    return count;
}
