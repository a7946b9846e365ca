/* Finds the scenarios in a text, however they are spaced. Their packs are checked later. */
#include "blackjack/batch.h"
#include "blackjack/scenario.h"
#include "text/stride_lanes.h"

enum {
    /* From a pack's end to the next pack. With two line ends in it, the names cannot be a pack. */
    USUAL_SPAN = PACK_SIZE + 1,
    FETCH_AHEAD = 8 * STRIDE,
    BETWEEN_REPEATS = 64, /* cases: a search for repeats after each would often be mispredicted */
};

/* From a line's first word to that of the next line that has one. */
struct span {
    const char *end; /* or NULL, if that is out of reach or a control character comes first */
    size_t words, bytes;
    bool is_beyond_ascii;
};

KERNEL_INLINE struct span read_span(struct text text, bool is_line_due)
{
    struct span span = {0};
    uint64_t in_word = 0;
    for (const char *at = text.start; at < text.end && at - text.start < REACH; at += STRIDE) {
        const struct stride stride = classify(at, false);
        const uint64_t opens = open_lines(stride, &is_line_due), within = ~opens & (opens - 1);
        if (stride.refused & within)
            break;
        span.words += count_bits(word_starts(~stride.gaps & within, in_word));
        in_word = ~stride.gaps & within;
        span.bytes += count_bits(in_word);
        span.is_beyond_ascii |= (stride.beyond_ascii & within) != 0;
        if (opens) {
            span.end = at + lowest_bit(opens) < text.end ? at + lowest_bit(opens) : NULL;
            break;
        }
    }
    return span;
}

static void squeeze_pack(struct text line, char *pack)
{
    for (; text_size(line) > STRIDE; line.start += STRIDE)
        pack += squeeze(pack, line.start, ~classify(line.start, false).gaps, STRIDE / 2);
    squeeze(pack, line.start,
            ~classify(line.start, false).gaps & UINT64_MAX >> (STRIDE - text_size(line)),
            STRIDE / 4);
}

/* Whether it has no character that is refused, and is not another pack. */
static bool has_sound_names(const char *start, struct span span)
{
    if (!span.is_beyond_ascii && span.bytes != PACK_SIZE)
        return true;
    struct line line = {.text = {start, span.end}};
    while ((uint8_t)line.text.end[-1] <= ' ')
        line.text.end--;
    struct scenario other;
    return span.is_beyond_ascii ? rf_check_characters(&line, false, NULL)
                                : !rf_read_pack(&line, &other, NULL);
}

KERNEL_INLINE void queue_case(struct batch *batch, struct batch_case *its, size_t players,
                              const char *pack)
{
    const size_t row = batch->queue_ends[players - 1]++;
    its->players = (uint8_t)players;
    its->row = (uint16_t)row;
    batch->pack[row] = pack;
}

/* Queues a case however it is laid out. Returns where the next opens, or NULL. */
static __attribute__((noinline)) const char *
queue_any_case(struct batch *batch, struct batch_case *its, struct text text)
{
    const struct span cards = read_span(text, false);
    if (!cards.end || cards.bytes != PACK_SIZE)
        return NULL;
    const struct span names = read_span((struct text){cards.end, text.end}, false);
    if (!names.end || names.words > MAX_PLAYERS || !has_sound_names(cards.end, names))
        return NULL;
    *its = (struct batch_case){.names = cards.end};
    char *squeezed = &batch->squeezed[(its - batch->cases) * PACK_SIZE];
    if (cards.words > 1)
        squeeze_pack((struct text){text.start, cards.end}, squeezed);
    queue_case(batch, its, names.words, cards.words > 1 ? squeezed : text.start);
    return names.end;
}

KERNEL_INLINE bool are_plain(uint64_t in_name, uint64_t ends)
{
    /* Wherever it stands among the usual span, a name too long for one move covers these bytes. */
    const uint64_t middle = low_bits(NAME_MOVE + 1) & ~low_bits(USUAL_SPAN - NAME_MOVE - 1);
    const uint64_t joined = in_name | ends;
    return !(joined & (joined + 1)) && (in_name & middle) != middle;
}

/* The same for a pack of one word and a few short names in ASCII, which one stride describes. */
KERNEL_INLINE const char *queue_usual_case(struct batch *batch, struct batch_case *its,
                                           struct text text)
{
    if (text_size(text) <= PACK_SIZE + USUAL_SPAN)
        return NULL;
    const char *const at = text.start + PACK_SIZE;
    __builtin_prefetch(at + FETCH_AHEAD);
    const struct stride stride = classify(at, true);
    const uint64_t opens = open_lines(stride, &(bool){false});
    const size_t names = lowest_bit(opens), next = lowest_bit(opens & (opens - 1));
    if (next > USUAL_SPAN)
        return NULL;
    const uint64_t in_word = keep_low_bits(~stride.gaps, next), in_name = in_word >> names;
    const uint64_t ends = ~in_name & in_name << 1;
    const size_t players = count_bits(ends);
    if (keep_low_bits(in_word, names) | keep_low_bits(stride.refused, next) ||
        players > MAX_PLAYERS)
        return NULL;
    its->names = at + names;
    its->name_ends = are_plain(in_name, ends) ? ends : 0;
    its->plain_size = (uint8_t)(count_bits(in_name) + strlen(" 0 ") * players);
    queue_case(batch, its, players, text.start);
    return at + next;
}

KERNEL_INLINE bool are_the_same(const char *a, const char *b, size_t size)
{
    uint64_t differences = 0;
    UNROLL
    for (size_t lane = 0; lane < STRIDE; lane += LANES)
        if (!lane || lane < size)
            differences |= flags_bits(~flags_equal(lanes_load(a + lane), lanes_load(b + lane)))
                           << lane;
    return !keep_low_bits(differences, size);
}

/* The same players often play pack after pack. This queues the cases that differ from a usual one
 * only in the 52 bytes of their packs, and returns the entry of the last. */
static __attribute__((noinline)) struct batch_case *
queue_repeats(struct batch *batch, struct batch_case *model, struct text *text)
{
    const char *const its_pack = batch->pack[model->row], *pack = text->start;
    const size_t size = (size_t)(pack - its_pack), names = (size_t)(model->names - its_pack);
    struct batch_case *its = model;
    size_t row = model->row;
    for (const char *const last = text->end - size;
         its < &batch->cases[BATCH_CASES - 1] && pack < last; pack += size) {
        if (!are_the_same(its_pack + PACK_SIZE, pack + PACK_SIZE, size - PACK_SIZE) ||
            (uint8_t)pack[size] <= ' ')
            break;
        *++its = *model;
        its->names = pack + names;
        its->row = (uint16_t)++row;
        batch->pack[row] = pack;
    }
    batch->queue_ends[model->players - 1] = row + 1;
    text->start = pack;
    return its;
}

int KERNEL_BUILD(rf_find_scenarios)(struct batch *batch, struct text text)
{
    for (int players = 1; players <= MAX_PLAYERS; players++)
        batch->queue_ends[players - 1] = (size_t)queue_start(players);
    if (text_size(text) <= READ_AHEAD)
        return 0;
    text.end -= READ_AHEAD;
    text.start = read_span(text, true).end;
    struct batch_case *its = batch->cases;
    for (int wait = 0; text.start && its < &batch->cases[BATCH_CASES]; its++) {
        const char *const next = queue_usual_case(batch, its, text);
        if (__builtin_expect(!next, 0)) {
            if (!(text.start = queue_any_case(batch, its, text)))
                break;
        } else if (__builtin_expect(wait-- == 0, 0)) {
            struct text rest = {next, text.end};
            its = queue_repeats(batch, its, &rest);
            text.start = rest.start;
            wait = BETWEEN_REPEATS;
        } else {
            text.start = next;
        }
    }
    return (int)(its - batch->cases);
}
