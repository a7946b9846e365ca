/* Reads deals, however they are spaced and spelled, with no branch that depends on a word.
 *
 * Every two bytes of the text are a slot, in which one word at most can start. Lanes give each slot
 * its card, and each card flips its bit in a running set, so the cards of a line are the difference
 * of two sets. A word that is wrong or repeated leaves fewer cards than words. */
#include "gongzhu/score/scan.h"
#include "text/stride_lanes.h"

enum {
    READ_AHEAD = 3 * STRIDE,
    MOST_SLOTS = SCAN_BYTES / 2 + STRIDE,
    FIRST_PAIR = STRIDE / 2, /* keeps the sets aligned, with an empty one before them */
    MOST_LINES = SCAN_PILES + STRIDE,
    USUAL_LINES = 6, /* in a stride, at most */
    LINES_AT_ONCE = LANES / 2,
    NO_COUNT = 255, /* more cards than there are */
    WORD_BYTES = sizeof "H13",
};

/* A card's code is A_CARD plus the index of its bit in a set. The 16 scoring cards come first, in a
 * pile's order, and any other is at its suit's number plus its rank. A slot with no card has code
 * 0. */
enum { A_CARD = 64 };
enum { TWO_OF_HEARTS = A_CARD, ACE_OF_HEARTS = A_CARD + HEART_COUNT - 1, PIG, SHEEP, DOUBLER };
enum {
    HEART = TWO_OF_HEARTS - 2,
    SPADE = DOUBLER,
    DIAMOND = SPADE + RANKS,
    CLUB = DIAMOND + RANKS
};
_Static_assert(RIFFLE_PILE_PIG == 1 << (PIG - A_CARD) &&
                   RIFFLE_PILE_SHEEP == 1 << (SHEEP - A_CARD) &&
                   RIFFLE_PILE_DOUBLER == 1 << (DOUBLER - A_CARD),
               "a set holds a pile");

/* Sets are handled 16 cards at a time. Most texts need only the first such group, a pile. */
enum { GROUP_CARDS = 16, GROUPS = 4 };

struct survey {
    const char *text;
    size_t strides, words, lines;
    uint64_t starts[SCAN_BYTES / STRIDE]; /* of words, a bit for each byte */
    uint16_t opening[MOST_LINES]; /* where the first word starts, of each line that has one */
};

struct scan {
    struct survey survey;
    size_t slots;
    alignas(STRIDE) char even[MOST_SLOTS], odd_before[MOST_SLOTS + STRIDE]; /* bytes of the text */
    uint8_t codes[MOST_SLOTS];
    uint16_t sets[GROUPS][FIRST_PAIR + MOST_SLOTS / 2]; /* after each pair of slots */

    /* Of each line. */
    uint16_t counts[MOST_LINES], sets_before[GROUPS][MOST_LINES];
    uint32_t first_bytes[MOST_LINES];
};

/* It stops at a control character, a bare CR or a byte beyond ASCII, so a line is known to be whole
 * only once the next has opened. */
static __attribute__((noinline)) void survey_text(const char *text, size_t size,
                                                  struct survey *survey)
{
    bool is_line_due = true;
    uint64_t in_word = 0;
    size_t at = 0, words = 0, lines = 0;
    for (uint64_t *starts = survey->starts; at < size; at += STRIDE, starts++) {
        const struct stride stride = classify(text + at, true);
        lines +=
            list_marked(&survey->opening[lines], at, open_lines(stride, &is_line_due), USUAL_LINES);
        words += count_bits(*starts = word_starts(~stride.gaps, in_word));
        in_word = ~stride.gaps;
        if (__builtin_expect(stride.refused != 0, 0) && at + lowest_bit(stride.refused) < size)
            size = at + lowest_bit(stride.refused);
    }
    while (lines && survey->opening[lines - 1] >= size)
        lines--;
    memset(&survey->opening[lines], 0, (LINES_AT_ONCE + GONGZHU_SEATS) * sizeof *survey->opening);
    survey->text = text;
    survey->strides = at / STRIDE;
    survey->words = words;
    survey->lines = lines;
}

KERNEL_INLINE void fill_slots(struct scan *restrict scan, const char *restrict text)
{
    scan->odd_before[0] = '\n';
    for (size_t slot = 0, slots = scan->slots; slot < slots + STRIDE; slot++) {
        scan->even[slot] = text[2 * slot];
        scan->odd_before[slot + 1] = text[2 * slot + 1];
    }
}

/* Returns where a word may start. */
KERNEL_INLINE flags load_words(const struct scan *scan, size_t slot, lanes word[WORD_BYTES])
{
    lanes bytes[WORD_BYTES + 1];
    UNROLL
    for (size_t i = 0; i <= WORD_BYTES; i++)
        bytes[i] = lanes_load((i % 2 ? scan->odd_before + 1 : scan->even) + slot + i / 2);
    const flags is_late = are_ascii_gaps(bytes[0]);
    UNROLL
    for (size_t i = 0; i < WORD_BYTES; i++)
        word[i] = flags_select(is_late, bytes[i + 1], bytes[i]);
    return is_late | are_ascii_gaps(lanes_load(&scan->odd_before[slot]));
}

KERNEL_INLINE lanes only_where(flags where, lanes codes)
{
    return flags_add(where, lanes_of(0), codes);
}

/* A rank is one character, or 10 to 13. Anything else gives 0. */
KERNEL_INLINE lanes ranks_of_words(const lanes word[WORD_BYTES])
{
    const lanes units = add_wrapping(word[2], constant(-'0'));
    const flags is_one = are_byte(word[1], '1');
    const flags is_teen =
        is_one & flags_at_most_unsigned(units, constant(RANKS - 10)) & are_ascii_gaps(word[3]);
    return only_where(are_ascii_gaps(word[2]), flags_increment(is_one, ranks_of_letters(word[1]))) |
           only_where(is_teen, add_wrapping(units, constant(10)));
}

/* A table by suit has a place for each letter from c on, and its last for s. */
#define BY_SUIT(spades, hearts, diamonds, clubs)                                                   \
    [0] = (clubs), (diamonds), ['h' - 'c'] = (hearts), [15] = (spades)

/* Each suit has one odd card, whose code is out of order. */
KERNEL_INLINE lanes code_cards(lanes letters, lanes ranks)
{
    static const uint8_t LETTER[16] = {BY_SUIT('s', 'h', 'd', 'c')};
    static const uint8_t SUIT[16] = {BY_SUIT(SPADE, HEART, DIAMOND, CLUB)};
    static const uint8_t ODD_RANK[16] = {BY_SUIT(12, 1, 11, 10)};
    static const uint8_t ODD_CODE[16] = {BY_SUIT(PIG, ACE_OF_HEARTS, SHEEP, DOUBLER)};
#ifdef LANES_HAVE_LOOKUP
    const lanes suits = lanes_min_unsigned(add_wrapping(letters, constant(-'c')), constant(15));
    const lanes codes =
        flags_select(flags_equal(lanes_lookup(ODD_RANK, suits), ranks),
                     lanes_lookup(ODD_CODE, suits), lanes_lookup(SUIT, suits) + ranks);
    return only_where(
        flags_equal(lanes_lookup(LETTER, suits), letters) & flags_above(ranks, lanes_of(0)), codes);
#else
    lanes suits = {0};
    UNROLL
    for (int i = 0; i < 16; i++)
        if (LETTER[i])
            suits |= are_byte(letters, LETTER[i]) & constant(SUIT[i]);
    lanes codes =
        only_where(flags_above(lanes_min_unsigned(suits, ranks), lanes_of(0)), suits + ranks);
    UNROLL
    for (int i = 0; i < 16; i++)
        if (LETTER[i])
            codes = flags_add(are_byte(codes, SUIT[i] + ODD_RANK[i]), codes,
                              constant(ODD_CODE[i] - SUIT[i] - ODD_RANK[i]));
    return codes;
#endif
}

/* Returns whether any card is worth nothing. Meanwhile it fetches the `next` text into the cache.
 */
KERNEL_INLINE bool code_slots(struct scan *scan, const char *next)
{
    lanes any = {0};
    for (size_t slot = 0, slots = scan->slots; slot < slots; slot += LANES) {
        lanes word[WORD_BYTES];
        for (size_t ahead = 0; ahead < 2 * (size_t)LANES; ahead += STRIDE)
            __builtin_prefetch(next + 2 * slot + ahead);
        const flags is_start = load_words(scan, slot, word);
        const lanes codes =
            only_where(is_start, code_cards(in_lower_case(word[0]), ranks_of_words(word)));
        lanes_store(&scan->codes[slot], codes);
        any |= codes;
    }
    return flags_bits(flags_above(any, lanes_of(DOUBLER)));
}

/* The cards of each pair of slots, as a set of one group. */
KERNEL_INLINE lanes16 flips_in_group(lanes codes, int group)
{
    const lanes bits = lanes_bit(codes), eights = codes & constant(~7);
    const uint32_t low = A_CARD + (uint32_t)group * GROUP_CARDS, high = low + 8;
    const lanes16 in_place = (lanes16)only_where(
                      flags_equal(eights, (lanes)lanes16_of(low | high << 8)), bits),
                  crossed = (lanes16)only_where(
                      flags_equal(eights, (lanes)lanes16_of(high | low << 8)), bits);
    return in_place ^ (crossed << 8 | crossed >> 8);
}

KERNEL_INLINE void run_sets(struct scan *scan, int groups)
{
    lanes16 so_far[GROUPS] = {0};
    for (int group = 0; group < groups; group++)
        scan->sets[group][FIRST_PAIR - 1] = 0;
    for (size_t slot = 0, slots = scan->slots; slot < slots; slot += LANES) {
        const lanes codes = lanes_load(&scan->codes[slot]);
        UNROLL
        for (int group = 0; group < groups; group++)
            lanes_store(&scan->sets[group][FIRST_PAIR + slot / 2],
                        (lanes)lanes16_running_xor(flips_in_group(codes, group), &so_far[group]));
    }
}

/* A count flips nothing, so the pair of slots that ends at it or just before it has its line's set.
 */
KERNEL_INLINE void gather_lines(struct scan *scan, int groups, size_t last)
{
    const char *const text = scan->survey.text;
    for (size_t first = 0; first <= last; first += GONGZHU_SEATS) {
        UNROLL
        for (size_t line = first; line < first + GONGZHU_SEATS; line++) {
            const size_t offset = scan->survey.opening[line];
            memcpy(&scan->first_bytes[line], text + offset, sizeof *scan->first_bytes);
            UNROLL
            for (int group = 0; group < groups; group++)
                scan->sets_before[group][line] =
                    scan->sets[group][FIRST_PAIR - 1 + (offset + 2) / 4];
            keep_stores_apart();
        }
    }
}

/* A count is one digit or two. */
KERNEL_INLINE void read_counts(struct scan *scan, size_t lines)
{
    for (size_t line = 0; line < lines; line++) {
        const uint32_t bytes = scan->first_bytes[line];
        const uint16_t two = (uint16_t)bytes, third = (uint16_t)(bytes >> 16) & 0xFF;
        const uint16_t first = (two & 0xFF) ^ '0', second = two >> 8, units = second ^ '0';
        const uint16_t both = (int16_t)units <= 9 && (int16_t)third <= ' '
                                  ? (uint16_t)(10 * first + units)
                                  : NO_COUNT;
        scan->counts[line] = (int16_t)first > 9 ? NO_COUNT : (int16_t)second <= ' ' ? first : both;
    }
}

KERNEL_INLINE lanes16 cards_in(lanes16 sets)
{
    sets -= sets >> 1 & 0x5555;
    sets = (sets & 0x3333) + (sets >> 2 & 0x3333);
    return lanes_dot_pairs((lanes)((sets + (sets >> 4)) & 0x0F0F), lanes_of(1));
}

/* A deal's four lines share a 64-bit lane. Returns how many lines come before the first deal in
 * which a line has not as many cards as its count says, two lines share a card, or there is no
 * card at all. */
KERNEL_INLINE size_t check_deals(const struct scan *scan, int groups, riffle_pile *piles)
{
    const size_t lines = (scan->survey.lines - 1) & -(size_t)GONGZHU_SEATS;
    for (size_t line = 0; line < lines; line += LINES_AT_ONCE) {
        lanes64 cards = {0}, wrong = {0};
        UNROLL
        for (int group = 0; group < groups; group++) {
            const uint16_t *sets = &scan->sets_before[group][line];
            const lanes64 set = (lanes64)(lanes_load(sets) ^ lanes_load(sets + 1));
            if (!group)
                lanes_store(&piles[line], (lanes)set);
            cards += (lanes64)cards_in((lanes16)set);
            wrong |= set & (set >> 16 | set >> 32 | set >> 48);
        }
        wrong |= cards ^ (lanes64)lanes_load(&scan->counts[line]);
        cards += cards << 16;
        cards += cards << 32;
        /* The top line now has the deal's cards in all. */
        wrong |= ((cards >> 48) - 1) >> 63;
        const uint64_t declined = flags_bits(~are_byte((lanes)wrong, 0));
        if (declined) {
            line += lowest_bit(declined) / sizeof wrong[0] * GONGZHU_SEATS;
            return line < lines ? line : lines;
        }
    }
    return lines;
}

KERNEL_INLINE size_t read_piles(struct scan *scan, int groups, riffle_pile *piles)
{
    run_sets(scan, groups);
    const size_t padded = (scan->survey.lines + LINES_AT_ONCE - 1) & -(size_t)LINES_AT_ONCE;
    gather_lines(scan, groups, padded);
    read_counts(scan, padded);
    const size_t lines = check_deals(scan, groups, piles);
    /* A card in the place of the next count may have gone into the last line's set. */
    return lines && scan->counts[lines] == NO_COUNT ? lines - GONGZHU_SEATS : lines;
}

/* No line has more cards than words, so one sum shows whether any has a word to spare. Words are
 * counted from the end, since few are left over as a rule. */
KERNEL_INLINE bool has_only_those_words(const struct scan *scan, size_t lines)
{
    uint16_t promised = 0;
    for (size_t line = 0; line < lines; line++)
        promised += (uint16_t)(1 + scan->counts[line]);
    const struct survey *survey = &scan->survey;
    const size_t end = survey->opening[lines];
    size_t words = survey->words;
    for (size_t i = end / STRIDE, skipped = end % STRIDE; i < survey->strides; i++, skipped = 0)
        words -= count_bits(survey->starts[i] >> skipped);
    return words == promised;
}

int KERNEL_BUILD(rf_scan_deals)(struct text *text, riffle_pile piles[SCAN_PILES])
{
    const size_t size = text_size(*text) < SCAN_BYTES ? text_size(*text) : SCAN_BYTES;
    struct scan scan;
    const char *start = text->start;
    char padded[SCAN_BYTES + READ_AHEAD];
    if (text_size(*text) < sizeof padded) {
        start = memcpy(padded, text->start, text_size(*text));
        memset(padded + text_size(*text), 0, size + READ_AHEAD - text_size(*text));
    }
    survey_text(start, size, &scan.survey);
    if (scan.survey.lines <= GONGZHU_SEATS)
        return 0;
    scan.slots = scan.survey.strides * STRIDE / 2;
    fill_slots(&scan, start);
    const bool has_others = code_slots(&scan, text->start + size);
    const size_t lines =
        has_others ? read_piles(&scan, GROUPS, piles) : read_piles(&scan, 1, piles);
    if (!lines || !has_only_those_words(&scan, lines))
        return 0;
    text->start += scan.survey.opening[lines];
    while (text->start[-1] != '\n')
        text->start--;
    return (int)(lines / GONGZHU_SEATS);
}
