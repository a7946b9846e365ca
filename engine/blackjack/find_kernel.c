/* Finds the scenarios in a text, however they are spaced. Their packs are checked later. */
#include "blackjack/batch.h"
#include "blackjack/scenario.h"
#include "text/text_lanes.h"

enum {
    REACH = 56, /* bits that one load of a survey's masks is sure to give, from any position */
    /* From a pack's end to the next pack. With two line ends in it, the names cannot be a pack. */
    USUAL_SPAN = PACK_SIZE + 1,
};

struct piece {
    const char *text;
    struct survey survey;
};

/* The bits of `size` bytes, at most REACH. */
KERNEL_INLINE uint64_t bits_at(const uint64_t masks[], size_t at, size_t size)
{
    uint64_t bits;
    memcpy(&bits, (const char *)masks + at / 8, sizeof bits);
    return bits >> at % 8 & low_bits(size);
}

KERNEL_INLINE uint64_t bits_up_to(const uint64_t masks[], size_t at, size_t end)
{
    return bits_at(masks, at, end - at < REACH ? end - at : REACH);
}

/* Where the next line opens that is not blank, or 0 if none does. */
static size_t next_line(const struct survey *survey, size_t at)
{
    for (at++; at < survey->strides * STRIDE; at += REACH) {
        const uint64_t opens = bits_at(survey->opens_line, at, REACH);
        if (opens)
            return at + lowest_bit(opens);
    }
    return 0;
}

/* Returns whether the line has 52 characters besides its blanks. */
static bool squeeze_pack(const struct piece *piece, size_t at, size_t end, char *pack)
{
    char *to = pack;
    for (; at < end && to <= pack + PACK_SIZE; at += REACH)
        to += squeeze(to, piece->text + at, bits_up_to(piece->survey.in_word, at, end), REACH / 2);
    return to == pack + PACK_SIZE;
}

/* Returns 0 if the line has a character that is refused, or is another pack. */
static size_t count_names(const struct piece *piece, size_t start, size_t end)
{
    size_t names = 0, bytes = 0;
    uint64_t beyond_ascii = 0, goes_on = 0;
    for (size_t at = start; at < end; at += REACH) {
        const uint64_t in_name = bits_up_to(piece->survey.in_word, at, end);
        names += count_bits(in_name & ~(in_name << 1 | goes_on));
        bytes += count_bits(in_name);
        beyond_ascii |= bits_up_to(piece->survey.beyond_ascii, at, end);
        goes_on = in_name >> (REACH - 1);
    }
    if (!beyond_ascii && bytes != PACK_SIZE)
        return names;
    struct line line = {.text = {piece->text + start, piece->text + end}};
    while ((uint8_t)line.text.end[-1] <= ' ')
        line.text.end--;
    struct scenario other;
    const bool is_sound =
        beyond_ascii ? rf_check_characters(&line, false, NULL) : !rf_read_pack(&line, &other, NULL);
    return is_sound ? names : 0;
}

/* Reads a case however it is laid out. Returns where the next opens, or 0. */
static __attribute__((noinline)) size_t find_any_case(const struct piece *piece, size_t at,
                                                      char *pack, struct batch_case *found)
{
    const size_t names = next_line(&piece->survey, at);
    const size_t next = names ? next_line(&piece->survey, names) : 0;
    if (!next || !squeeze_pack(piece, at, names, pack))
        return 0;
    const size_t players = count_names(piece, names, next);
    *found = (struct batch_case){piece->text + names, .players = (uint8_t)players};
    return players >= 1 && players <= MAX_PLAYERS ? next : 0;
}

KERNEL_INLINE bool are_plain(uint64_t in_name, uint64_t ends)
{
    /* Wherever it stands among the usual span, a name too long for one move covers these bytes. */
    const uint64_t middle = low_bits(NAME_MOVE + 1) & ~low_bits(USUAL_SPAN - NAME_MOVE - 1);
    const uint64_t joined = in_name | ends;
    return !(joined & (joined + 1)) && (in_name & middle) != middle;
}

/* The same for a pack of one word and a few short names in ASCII, which one mask describes. */
KERNEL_INLINE size_t find_usual_case(const struct piece *piece, size_t at, struct batch_case *found)
{
    const struct survey *survey = &piece->survey;
    at += PACK_SIZE;
    const uint64_t opens = bits_at(survey->opens_line, at, USUAL_SPAN + 1);
    if (!(opens & (opens - 1)))
        return 0;
    const size_t names = lowest_bit(opens), next = lowest_bit(opens & (opens - 1));
    const uint64_t in_word = bits_at(survey->in_word, at, next), in_name = in_word >> names;
    const uint64_t ends = ~in_name & in_name << 1;
    const size_t players = count_bits(ends);
    if (lowest_bit(in_word) != names || players > MAX_PLAYERS ||
        bits_at(survey->beyond_ascii, at, next))
        return 0;
    found->names = piece->text + at + names;
    found->name_ends = are_plain(in_name, ends) ? ends : 0;
    found->players = (uint8_t)players;
    found->plain_size = (uint8_t)(count_bits(in_name) + strlen(" 0 ") * players);
    return at + next;
}

/* Adds cases to the batch, and returns where the first that it did not take opens. */
KERNEL_INLINE size_t find_in_piece(const struct piece *piece, struct batch *batch, size_t *cases)
{
    size_t at = piece->survey.in_word[0] & 1 ? 0 : next_line(&piece->survey, 0);
    for (; *cases < BATCH_CASES; ++*cases) {
        struct batch_case *found = &batch->cases[*cases];
        const char *pack = piece->text + at;
        size_t next = find_usual_case(piece, at, found);
        if (__builtin_expect(!next, 0)) {
            char *squeezed = &batch->squeezed[*cases * PACK_SIZE];
            next = find_any_case(piece, at, squeezed, found);
            if (!next)
                break;
            pack = squeezed;
        }
        const int queue = found->players - 1, row = queue * QUEUE_ROWS + batch->queued[queue]++;
        found->row = (uint16_t)row;
        batch->pack[row] = pack;
        at = next;
    }
    return at;
}

int KERNEL_BUILD(rf_find_scenarios)(struct batch *batch, struct text text)
{
    memset(batch->queued, 0, sizeof batch->queued);
    struct piece piece;
    piece.text = text.start;
    size_t cases = 0, before;
    do {
        if (text.end - piece.text <= READ_AHEAD)
            break;
        const size_t left = (size_t)(text.end - piece.text) - READ_AHEAD;
        KERNEL_BUILD(rf_survey)
        (piece.text, left < SURVEY_BYTES ? left : SURVEY_BYTES, &piece.survey);
        before = cases;
        piece.text += find_in_piece(&piece, batch, &cases);
    } while (cases > before && cases < BATCH_CASES);
    return (int)cases;
}
