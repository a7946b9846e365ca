/* Reads clean deals with no branch that depends on a word.
 *
 * Lanes give every byte the code of the word that would end there. Each word then adds its weight
 * to one running sum, so a line comes to a single number, which is right only if the
 * whole line is. */
#include "gongzhu/scan.h"
#include "lanes/lanes.h"

enum {
    STRIDE = 64,        /* bytes to a mask */
    USUAL_WORDS = 20,   /* in a stride, at most */
    LOOK_BACK = STRIDE, /* three bytes would do, but this keeps the text aligned */
};

/* Codes 1 to 13 are the hearts. */
enum { WRONG, PIG = 14, SHEEP, DOUBLER, COUNT_0, NO_WORD = COUNT_0 + 20 };

/* The fields of the sum, above the cards' own bits. Each is too wide for one line
 * to overflow it. */
#define PROMISED (UINT64_C(1) << 26)
#define WORD (UINT64_C(1) << 31)
enum { LINE_SHIFT = 48 };
#define LINE (UINT64_C(1) << LINE_SHIFT)

#define HEART(number) (WORD + (1 << ((number) + HEART_COUNT - 2) % HEART_COUNT))
#define COUNT(cards) (LINE + (cards)*PROMISED)
#define FOUR(weight, n) weight(n), weight((n) + 1), weight((n) + 2), weight((n) + 3)

static const uint64_t WEIGHTS[NO_WORD + 1] = {
    [WRONG] = WORD,
    HEART(1),
    FOUR(HEART, 2),
    FOUR(HEART, 6),
    FOUR(HEART, 10),
    [PIG] = WORD + RIFFLE_PILE_PIG,
    [SHEEP] = WORD + RIFFLE_PILE_SHEEP,
    [DOUBLER] = WORD + RIFFLE_PILE_DOUBLER,
    [COUNT_0] = FOUR(COUNT, 0),
    FOUR(COUNT, 4),
    FOUR(COUNT, 8),
    FOUR(COUNT, 12),
    FOUR(COUNT, 16),
};

KERNEL_INLINE lanes is(lanes bytes, int byte)
{
    return lanes_opaque(bytes == lanes_of(byte));
}

KERNEL_INLINE lanes are_digits(lanes bytes)
{
    return (bytes > lanes_of('0' - 1)) & (bytes < lanes_of('9' + 1));
}

/* A count is a number after a line end; a card is a number after a space and a suit. */
KERNEL_INLINE lanes codes_at(const char *at)
{
    lanes last = lanes_load(at), second = lanes_load(at - 1), third = lanes_load(at - 2);
    lanes is_teen = is(second, '1');
    lanes number = (last & lanes_of(15)) + (is_teen & lanes_of(10));
    lanes lead = lanes_select(is_teen, third, second);
    lanes before = lanes_select(is_teen, lanes_load(at - 3), third);

    lanes card = is(lead, 'H') & (number < lanes_of(HEART_COUNT + 1)) & number;
    card |= is(lead, 'S') & is(number, 12) & lanes_of(PIG);
    card |= is(lead, 'D') & is(number, 11) & lanes_of(SHEEP);
    card |= is(lead, 'C') & is(number, 10) & lanes_of(DOUBLER);
    lanes count = is(lead, '\n') & (number + lanes_of(COUNT_0));
    return are_digits(last) & ((is(before, ' ') & card) | count);
}

/* Besides the last byte of each word, this marks every byte that a clean text does not have, and
 * the end of a line that no count follows. Their code is WRONG. */
KERNEL_INLINE lanes word_ends_at(const char *at)
{
    lanes here = lanes_load(at), next = lanes_load(at + 1);
    lanes is_fine = is(here, ' ') | (is(here, '\n') & are_digits(next)) |
                    (is(here, '\r') & is(next, '\n')) |
                    ((here > lanes_of(' ')) & (next > lanes_of(' ')));
    return ~is_fine;
}

struct scan {
    alignas(STRIDE) char text[LOOK_BACK + SCAN_BYTES + STRIDE];
    uint64_t newlines[SCAN_BYTES / STRIDE];
    uint64_t sum_after[SCAN_PILES + 1]; /* each line, counted from 1 */
};

KERNEL_INLINE uint64_t add_word(struct scan *scan, uint64_t sum, const uint8_t *codes,
                                uint64_t *ends)
{
    sum += WEIGHTS[codes[lowest_bit(*ends)]];
    scan->sum_after[sum >> LINE_SHIFT] = sum;
    *ends &= *ends - 1;
    return sum;
}

/* Returns how many lines were begun. */
KERNEL_INLINE int add_up_lines(struct scan *scan, size_t size)
{
    uint64_t sum = scan->sum_after[0] = 0;
    alignas(LANES) uint8_t codes[STRIDE + 1];
    codes[STRIDE] = NO_WORD;
    for (size_t start = 0; start < size; start += STRIDE) {
        uint64_t ends = 0, newlines = 0;
        UNROLL
        for (int i = 0; i < STRIDE; i += LANES) {
            const char *at = scan->text + LOOK_BACK + start + i;
            lanes_store(&codes[i], codes_at(at));
            ends |= lanes_bits(word_ends_at(at)) << i;
            newlines |= lanes_bits(is(lanes_load(at), '\n')) << i;
        }
        scan->newlines[start / STRIDE] = newlines;
        UNROLL
        for (int i = 0; i < USUAL_WORDS; i++)
            sum = add_word(scan, sum, codes, &ends);
        while (ends)
            sum = add_word(scan, sum, codes, &ends);
    }
    return (int)(sum >> LINE_SHIFT);
}

/* A card that is there twice carries into another bit, which leaves fewer bits than cards. */
KERNEL_INLINE bool take_deal(const uint64_t sum_after[], bool strict, riffle_pile piles[])
{
    uint64_t wrong = 0, added = 0, joined = 0;
    UNROLL
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        uint64_t line = sum_after[seat + 1] - sum_after[seat], pile = line & WHOLE_DEAL;
        wrong |= line - pile - (uint64_t)__builtin_popcountll(pile) * (WORD + PROMISED) - LINE;
        added += pile;
        joined |= pile;
        piles[seat] = (riffle_pile)pile;
    }
    return !wrong && added == joined && joined >= (strict ? WHOLE_DEAL : 1);
}

KERNEL_INLINE size_t size_of_lines(const struct scan *scan, int lines)
{
    size_t stride = 0;
    for (; __builtin_popcountll(scan->newlines[stride]) < lines; stride++)
        lines -= __builtin_popcountll(scan->newlines[stride]);
    uint64_t newlines = scan->newlines[stride];
    while (--lines)
        newlines &= newlines - 1;
    return stride * STRIDE + (size_t)__builtin_ctzll(newlines) + 1;
}

int KERNEL_BUILD(rf_scan_deals)(struct text *text, bool strict, riffle_pile piles[SCAN_PILES])
{
    size_t size = text_size(*text) < SCAN_BYTES ? text_size(*text) : SCAN_BYTES;
    if (!size || !is_digit(*text->start))
        return 0;
    struct scan scan;
    memset(scan.text, '\n', LOOK_BACK);
    memcpy(scan.text + LOOK_BACK, text->start, size);
    memset(scan.text + LOOK_BACK + size, 0, STRIDE);

    /* A line is known to be whole only once the next has begun. */
    int begun = add_up_lines(&scan, size), lines = 0;
    while (scan.sum_after[0] == 0 && lines + GONGZHU_SEATS < begun &&
           take_deal(&scan.sum_after[lines], strict, &piles[lines]))
        lines += GONGZHU_SEATS;
    if (lines)
        text->start += size_of_lines(&scan, lines);
    return lines / GONGZHU_SEATS;
}
