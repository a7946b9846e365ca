/* Reads deals, however they are spaced and spelled, with no branch that depends on a word.
 *
 * The first bytes of the words are gathered into lanes, which give each word a code. Each card
 * flips its bit in one running set, so the cards of a line or a deal are the difference of two
 * sets, and are all there only if no word is wrong or repeated. */
#include "gongzhu/score/scan.h"
#include "text/text_lanes.h"

enum {
    MOST_WORDS = SCAN_BYTES / 2,
    READ_AHEAD = 2 * STRIDE,
    USUAL_WORDS = 22, /* in a stride of text, at most */
    USUAL_LINES = 14, /* in a stride of words */
};

/* A card's code is the index of its bit in a set. The 16 scoring cards come first, in a pile's
 * order, and any other is at its suit's number plus its rank. A word that is no card has code 0,
 * which is ignored. */
enum { TWO_OF_HEARTS = 1, ACE_OF_HEARTS = HEART_COUNT, PIG, SHEEP, DOUBLER };
enum { HEART = TWO_OF_HEARTS - 2, SPADE = 16, DIAMOND = 32, CLUB = 48 };
_Static_assert(RIFFLE_PILE_PIG << 1 == 1 << PIG && RIFFLE_PILE_SHEEP << 1 == 1 << SHEEP &&
                   RIFFLE_PILE_DOUBLER << 1 == 1 << DOUBLER,
               "a set holds a pile");

/* A count is kept as this plus its number, and any other word as 0. */
enum { COUNT_0 = 128 };

enum { WORD_BYTES = sizeof "H13", PADDED_WORDS = MOST_WORDS + 2 * STRIDE };

struct scan {
    struct survey survey;
    uint64_t starts[SURVEY_STRIDES];                      /* of words */
    alignas(STRIDE) char bytes[WORD_BYTES][PADDED_WORDS]; /* [offset in the word][word] */
    uint8_t cards[PADDED_WORDS], counts[PADDED_WORDS];    /* of each word */
    uint8_t line_counts[PADDED_WORDS];
    alignas(STRIDE) uint64_t cards_up_to[PADDED_WORDS];
};

/* Any other byte comes to more than 9. */
KERNEL_INLINE lanes digits_of(lanes bytes)
{
    return bytes ^ lanes_of('0');
}

KERNEL_INLINE flags are_digits_up_to(lanes bytes, int most)
{
    return flags_at_most_unsigned(digits_of(bytes), lanes_of(most));
}

KERNEL_INLINE lanes only_where(flags where, lanes codes)
{
    return flags_add(where, lanes_of(0), codes);
}

KERNEL_INLINE lanes suits_of_letters(lanes bytes)
{
#ifdef LANES_HAVE_ASCII_LOOKUP
    static const uint8_t SUIT[128] = {
        ['S'] = SPADE, ['H'] = (uint8_t)HEART, ['D'] = DIAMOND, ['C'] = CLUB,
        ['s'] = SPADE, ['h'] = (uint8_t)HEART, ['d'] = DIAMOND, ['c'] = CLUB};
    return lanes_lookup_ascii(SUIT, bytes);
#else
    const lanes letters = bytes | lanes_of('a' - 'A');
    lanes suits = only_where(are_byte(letters, 's'), lanes_of(SPADE));
    suits |= only_where(are_byte(letters, 'h'), lanes_of(HEART));
    suits |= only_where(are_byte(letters, 'd'), lanes_of(DIAMOND));
    return suits | only_where(are_byte(letters, 'c'), lanes_of(CLUB));
#endif
}

/* A rank is one character, or 10 to 13. */
KERNEL_INLINE lanes ranks_of_words(const lanes word[WORD_BYTES])
{
    const flags is_one = are_byte(word[1], '1');
    const flags is_teen = is_one & are_digits_up_to(word[2], RANKS - 10) & are_gaps(word[3]);
    return flags_select(are_gaps(word[2]), flags_increment(is_one, ranks_of_letters(word[1])),
                        only_where(is_teen, add_wrapping(word[2], lanes_of(10 - '0'))));
}

KERNEL_INLINE lanes recode(lanes codes, int from, int to)
{
    return flags_add(are_byte(codes, from), codes, lanes_of(to - from));
}

KERNEL_INLINE lanes code_cards(const lanes word[WORD_BYTES])
{
    const lanes suits = suits_of_letters(word[0]), ranks = ranks_of_words(word);
    lanes codes = recode(suits + ranks, HEART + 1, ACE_OF_HEARTS);
    codes = recode(codes, SPADE + 12, PIG);
    codes = recode(codes, DIAMOND + 11, SHEEP);
    codes = recode(codes, CLUB + 10, DOUBLER);
    return flags_clear(are_byte(suits, 0) | are_byte(ranks, 0), codes);
}

/* A count is one digit or two. */
KERNEL_INLINE lanes code_counts(const lanes word[WORD_BYTES])
{
    const lanes first = word[0] & lanes_of(15);
    const lanes both = add_wrapping((lanes)((lanes16)first * 10), digits_of(word[1]));
    const flags has_one = are_gaps(word[1]);
    const flags has_two = are_digits_up_to(word[1], 9) & are_gaps(word[2]);
    return only_where(are_digits_up_to(word[0], 9) & (has_one | has_two),
                      flags_select(has_one, first, both) | lanes_of(COUNT_0));
}

/* The words that start with a digit must be just those that open lines, so the survey is cut short
 * at the first that is out of place. */
KERNEL_INLINE void find_words(struct scan *scan, const char *text)
{
    struct survey *survey = &scan->survey;
    uint64_t goes_on = 0; /* whether the stride before ended in a word */
    for (size_t i = 0; i < survey->strides; i++) {
        uint64_t digits = 0;
        UNROLL
        for (size_t lane = 0; lane < STRIDE; lane += LANES)
            digits |= flags_bits(are_digits_up_to(lanes_load(text + i * STRIDE + lane), 9)) << lane;
        const uint64_t in_word = survey->in_word[i], starts = in_word & ~(in_word << 1 | goes_on);
        const uint64_t misplaced = (starts & digits) ^ survey->opens_line[i];
        goes_on = in_word >> (STRIDE - 1);
        scan->starts[i] = starts;
        if (misplaced) {
            scan->starts[i] &= low_bits(lowest_bit(misplaced));
            survey->strides = i + 1;
            return;
        }
    }
}

/* Returns how many words there are. */
KERNEL_INLINE size_t gather_words(struct scan *scan, const char *text)
{
    size_t words = 0;
#ifdef LANES_HAVE_COMPRESS
    for (size_t i = 0; i < scan->survey.strides; i++) {
        const uint64_t starts = scan->starts[i];
        UNROLL
        for (size_t offset = 0; offset < WORD_BYTES; offset++)
            squeeze(&scan->bytes[offset][words], text + i * STRIDE + offset, starts, 1);
        words += count_bits(starts);
    }
#else
    char whole[PADDED_WORDS][WORD_BYTES];
    for (size_t i = 0; i < scan->survey.strides; i++)
        words +=
            copy_marked(whole[words], text + i * STRIDE, scan->starts[i], WORD_BYTES, USUAL_WORDS);
    for (size_t word = 0; word < words; word++) {
        UNROLL
        for (size_t offset = 0; offset < WORD_BYTES; offset++)
            scan->bytes[offset][word] = whole[word][offset];
    }
#endif
    for (size_t offset = 0; offset < WORD_BYTES; offset++)
        memset(&scan->bytes[offset][words], 0, STRIDE);
    return words;
}

/* It also lists the counts line by line. */
KERNEL_INLINE void code_words(struct scan *scan, size_t words)
{
    size_t lines = 0;
    for (size_t first = 0; first < words; first += STRIDE) {
        uint64_t are_counts = 0;
        for (size_t lane = 0; lane < STRIDE; lane += LANES) {
            lanes word[WORD_BYTES];
            UNROLL
            for (size_t offset = 0; offset < WORD_BYTES; offset++)
                word[offset] = lanes_load(&scan->bytes[offset][first + lane]);
            const lanes counts = code_counts(word);
            lanes_store(&scan->cards[first + lane], code_cards(word));
            lanes_store(&scan->counts[first + lane], counts);
            are_counts |= flags_bits(flags_under(counts, 0)) << lane;
        }
        lines += squeeze(&scan->line_counts[lines], &scan->counts[first], are_counts, USUAL_LINES);
    }
}

KERNEL_INLINE void gather_cards(struct scan *scan, size_t words)
{
#ifdef LANES_HAVE_RUNNING_XOR
    lanes64 set = {0};
    for (size_t word = 0; word < words; word += LANES / 8) {
        const lanes64 flips = 1 << lanes64_load_bytes(&scan->cards[word]);
        lanes_store(&scan->cards_up_to[word], (lanes)lanes64_running_xor(flips, &set));
    }
#else
    /* A table is faster here than a shift. */
#define FOUR(bit) (bit), (bit) << 1, (bit) << 2, (bit) << 3
#define SIXTEEN(bit) FOUR(bit), FOUR((bit) << 4), FOUR((bit) << 8), FOUR((bit) << 12)
    static const uint64_t FLIPS[] = {SIXTEEN(1ULL), SIXTEEN(1ULL << 16), SIXTEEN(1ULL << 32),
                                     SIXTEEN(1ULL << 48)};
    enum { GROUP = 8 };
    uint64_t set = 0;
    for (size_t first = 0; first < words; first += GROUP) {
        UNROLL
        for (size_t word = first; word < first + GROUP; word++)
            scan->cards_up_to[word] = set ^= FLIPS[scan->cards[word]];
    }
#endif
}

/* From one count to another. */
KERNEL_INLINE uint64_t cards_between(const struct scan *scan, size_t first, size_t last)
{
    return (scan->cards_up_to[first] ^ scan->cards_up_to[last]) >> 1;
}

/* The deal starts at word `first`, with these counts. Returns the word of the count after it, or 0
 * to decline it. */
KERNEL_INLINE size_t read_deal(const struct scan *scan, size_t first, size_t words,
                               const uint8_t counts[GONGZHU_SEATS], bool strict,
                               riffle_pile piles[GONGZHU_SEATS])
{
    size_t word = first;
    UNROLL
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const size_t next = word + 1 + counts[seat] - COUNT_0;
        if (next >= words || scan->counts[next] < COUNT_0)
            return 0;
        piles[seat] = (riffle_pile)cards_between(scan, word, next);
        word = next;
    }
    const uint64_t cards = cards_between(scan, first, word);
    const bool is_sound = count_bits(cards) == word - first - GONGZHU_SEATS;
    return is_sound && (strict ? cards == WHOLE_DEAL : cards != 0) ? word : 0;
}

/* Counted from the end, since few words are left over as a rule. */
KERNEL_INLINE size_t offset_of_word(const struct scan *scan, size_t word, size_t words)
{
    size_t strides = scan->survey.strides;
    while (words > word)
        words -= count_bits(scan->starts[--strides]);
    uint64_t starts = scan->starts[strides];
    for (; words < word; words++)
        starts &= starts - 1;
    return strides * STRIDE + lowest_bit(starts);
}

int KERNEL_BUILD(rf_scan_deals)(struct text *text, bool strict, riffle_pile piles[SCAN_PILES])
{
    const size_t size = text_size(*text) < SCAN_BYTES ? text_size(*text) : SCAN_BYTES;
    const char *start = text->start;
    char padded[SCAN_BYTES + READ_AHEAD];
    if (text_size(*text) < sizeof padded) {
        start = memcpy(padded, start, text_size(*text));
        memset(padded + text_size(*text), 0, size + READ_AHEAD - text_size(*text));
    }
    struct scan scan;
    KERNEL_BUILD(rf_survey)(start, size, &scan.survey);
    find_words(&scan, start);
    const size_t words = gather_words(&scan, start);
    code_words(&scan, words);
    if (!words || scan.counts[0] < COUNT_0)
        return 0;
    gather_cards(&scan, words);

    size_t lines = 0, word = 0;
    for (;; lines += GONGZHU_SEATS) {
        const size_t next =
            read_deal(&scan, word, words, &scan.line_counts[lines], strict, &piles[lines]);
        if (!next)
            break;
        word = next;
    }
    if (lines) {
        text->start += offset_of_word(&scan, word, words);
        while (text->start[-1] != '\n')
            text->start--;
    }
    return (int)(lines / GONGZHU_SEATS);
}
