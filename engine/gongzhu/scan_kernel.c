/* Reads deals, however they are spaced and spelled, with no branch that depends on a word.
 *
 * The first bytes of the words are gathered into lanes, which give each word a code. Each card
 * flips its bit in one running set, so the cards of a line or a deal are the difference of two
 * sets, and are all there only if no word is wrong or repeated. */
#include "gongzhu/scan.h"
#include "text/text_lanes.h"

enum {
    MOST_WORDS = SCAN_BYTES / 2,
    READ_AHEAD = 2 * STRIDE,
    USUAL_WORDS = 22, /* in a stride of text, at most */
    USUAL_LINES = 14, /* in a stride of words */
};

/* A card's code is its suit's and its rank, and a count's is COUNT_0 and its number. A word that
 * is neither has a code with no suit or no rank. */
enum { WRONG, SPADE = 16, HEART = 32, DIAMOND = 48, CLUB = 64, COUNT_0 = 128 };

/* The scoring cards have their bits of a pile, and the others have bits above those. */
#define HEART_BIT(rank) (1 << ((rank) + HEART_COUNT - 2) % HEART_COUNT)
#define SIDE_BIT(suit, rank, scoring_rank, scoring_bit)                                            \
    ((rank) == (scoring_rank) ? (scoring_bit) : UINT64_C(1) << (16 * (suit) + (rank)))
#define SPADE_BIT(rank) SIDE_BIT(1, rank, 12, RIFFLE_PILE_PIG)
#define DIAMOND_BIT(rank) SIDE_BIT(2, rank, 11, RIFFLE_PILE_SHEEP)
#define CLUB_BIT(rank) SIDE_BIT(3, rank, 10, RIFFLE_PILE_DOUBLER)
#define EACH_RANK(bit)                                                                             \
    bit(1), bit(2), bit(3), bit(4), bit(5), bit(6), bit(7), bit(8), bit(9), bit(10), bit(11),      \
        bit(12), bit(13)

static const uint64_t CARD_BITS[UINT8_MAX + 1] = {
    [SPADE + 1] = EACH_RANK(SPADE_BIT),
    [HEART + 1] = EACH_RANK(HEART_BIT),
    [DIAMOND + 1] = EACH_RANK(DIAMOND_BIT),
    [CLUB + 1] = EACH_RANK(CLUB_BIT),
};

enum { WORD_BYTES = sizeof "H13", PADDED_WORDS = MOST_WORDS + 2 * STRIDE };

struct scan {
    struct survey survey;
    uint64_t starts[SURVEY_STRIDES];                      /* of words */
    alignas(STRIDE) char bytes[WORD_BYTES][PADDED_WORDS]; /* [place in the word][word] */
    uint8_t codes[PADDED_WORDS];
    uint8_t counts[PADDED_WORDS]; /* the codes of the counts alone */
    uint64_t cards_before[PADDED_WORDS];
};

KERNEL_INLINE lanes is(lanes bytes, int byte)
{
    return lanes_opaque(bytes == lanes_of(byte));
}

KERNEL_INLINE lanes is_at_most(lanes numbers, int most)
{
    return lanes_opaque(lanes_min_unsigned(numbers, lanes_of(most)) == numbers);
}

/* Any other byte comes to more than 9. */
KERNEL_INLINE lanes digits_of(lanes bytes)
{
    return bytes ^ lanes_of('0');
}

KERNEL_INLINE lanes suits_of_letters(lanes bytes)
{
    const lanes letters = bytes | lanes_of('a' - 'A');
    return (is(letters, 's') & lanes_of(SPADE)) | (is(letters, 'h') & lanes_of(HEART)) |
           (is(letters, 'd') & lanes_of(DIAMOND)) | (is(letters, 'c') & lanes_of(CLUB));
}

/* A suit, and then a rank of one character or 10 to 13. */
KERNEL_INLINE lanes code_cards(const lanes word[WORD_BYTES])
{
    const lanes is_one = is(word[1], '1'), units = digits_of(word[2]);
    const lanes is_teen = is_one & is_at_most(units, RANKS - 10) & are_gaps(word[3]);
    const lanes rank =
        lanes_select(are_gaps(word[2]), lanes_count(ranks_of_letters(word[1]), is_one),
                     is_teen & add_wrapping(units, lanes_of(10)));
    return suits_of_letters(word[0]) | rank;
}

/* One digit or two, given the first. */
KERNEL_INLINE lanes code_counts(const lanes word[WORD_BYTES])
{
    const lanes first = word[0] & lanes_of(15), units = digits_of(word[1]);
    const lanes tens = (lanes)((lanes16)first * 10);
    const lanes has_two = is_at_most(units, 9) & are_gaps(word[2]);
    return lanes_select(are_gaps(word[1]), first | lanes_of(COUNT_0),
                        has_two & (add_wrapping(tens, units) | lanes_of(COUNT_0)));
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
        for (size_t lane = 0; lane < STRIDE; lane += LANES) {
            const lanes numbers = digits_of(lanes_load(text + i * STRIDE + lane));
            digits |= flags_bits(flags_at_most_unsigned(numbers, lanes_of(9))) << lane;
        }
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
        for (size_t place = 0; place < WORD_BYTES; place++)
            squeeze(&scan->bytes[place][words], text + i * STRIDE + place, starts, 1);
        words += count_bits(starts);
    }
#else
    char whole[PADDED_WORDS][WORD_BYTES];
    for (size_t i = 0; i < scan->survey.strides; i++)
        words +=
            copy_marked(whole[words], text + i * STRIDE, scan->starts[i], WORD_BYTES, USUAL_WORDS);
    for (size_t word = 0; word < words; word++) {
        UNROLL
        for (size_t place = 0; place < WORD_BYTES; place++)
            scan->bytes[place][word] = whole[word][place];
    }
#endif
    for (size_t place = 0; place < WORD_BYTES; place++)
        memset(&scan->bytes[place][words], 0, STRIDE);
    return words;
}

/* It also lists the counts. */
KERNEL_INLINE void code_words(struct scan *scan, size_t words)
{
    size_t lines = 0;
    for (size_t first = 0; first < words; first += STRIDE) {
        uint64_t counts = 0;
        for (size_t lane = 0; lane < STRIDE; lane += LANES) {
            lanes word[WORD_BYTES];
            UNROLL
            for (size_t place = 0; place < WORD_BYTES; place++)
                word[place] = lanes_load(&scan->bytes[place][first + lane]);
            const lanes codes = lanes_select(is_at_most(digits_of(word[0]), 9), code_counts(word),
                                             code_cards(word));
            lanes_store(&scan->codes[first + lane], codes);
            counts |= lanes_bits(codes < lanes_of(0)) << lane;
        }
        lines += squeeze(&scan->counts[lines], &scan->codes[first], counts, USUAL_LINES);
    }
}

KERNEL_INLINE void gather_cards(struct scan *scan, size_t words)
{
    enum { GROUP = 8 };
    uint64_t cards = 0;
    for (size_t first = 0; first < words; first += GROUP) {
        UNROLL
        for (size_t word = first; word < first + GROUP; word++) {
            scan->cards_before[word] = cards;
            cards ^= CARD_BITS[scan->codes[word]];
        }
    }
}

/* The deal starts at word `first`, with these counts. Returns the word of the count after it, or 0
 * to decline it. */
KERNEL_INLINE size_t take_deal(const struct scan *scan, size_t first, size_t words,
                               const uint8_t counts[GONGZHU_SEATS], bool strict,
                               riffle_pile piles[GONGZHU_SEATS])
{
    size_t word = first;
    UNROLL
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const size_t next = word + 1 + counts[seat] - COUNT_0;
        if (next >= words || scan->codes[next] < COUNT_0)
            return 0;
        piles[seat] = (riffle_pile)(scan->cards_before[next] ^ scan->cards_before[word]);
        word = next;
    }
    const uint64_t cards = scan->cards_before[word] ^ scan->cards_before[first];
    const bool is_sound = count_bits(cards) == word - first - GONGZHU_SEATS;
    return is_sound && (strict ? cards == WHOLE_DEAL : cards != 0) ? word : 0;
}

/* Counted from the end, since few words are left over as a rule. */
KERNEL_INLINE size_t place_of_word(const struct scan *scan, size_t word, size_t words)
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
    if (!words || scan.codes[0] < COUNT_0)
        return 0;
    gather_cards(&scan, words);

    size_t lines = 0, word = 0, next;
    while ((next = take_deal(&scan, word, words, &scan.counts[lines], strict, &piles[lines]))) {
        lines += GONGZHU_SEATS;
        word = next;
    }
    if (lines) {
        text->start += place_of_word(&scan, word, words);
        while (text->start[-1] != '\n')
            text->start--;
    }
    return (int)(lines / GONGZHU_SEATS);
}
