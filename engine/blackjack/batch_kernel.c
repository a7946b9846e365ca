/* Finds clean scenarios in text, plays them a block at a time, and writes their
 * results in order. */
#include "blackjack/batch.h"
#include "lanes/lanes.h"

enum {
    NAMES_SPAN = 64, /* a line of names, with its end, must fit one mask */
    /* A name is copied a whole span at a time, from anywhere in its line. */
    CASE_REACH = PACK_SIZE + 2 + 2 * NAMES_SPAN,
    RESULT_ROOM = 3 * NAMES_SPAN,
};

struct line_bits {
    uint64_t newline, visible, blank, wide; /* the last is for bytes beyond ASCII */
};

KERNEL_INLINE struct line_bits classify(const char *line)
{
    struct line_bits bits = {0};
    UNROLL
    for (int at = 0; at < NAMES_SPAN; at += LANES) {
        lanes bytes = lanes_load(line + at);
        lanes blank = (bytes == lanes_of(' ')) | (bytes == lanes_of('\t'));
        bits.newline |= lanes_bits(bytes == lanes_of('\n')) << at;
        bits.visible |= lanes_bits((bytes > lanes_of(' ')) & (bytes < lanes_of(127))) << at;
        bits.blank |= lanes_bits(blank) << at;
        bits.wide |= lanes_bits(bytes < lanes_of(0)) << at;
    }
    return bits;
}

/* Returns where the next scenario starts, or NULL if this one is not clean. Its pack is checked
 * later, in lanes. */
KERNEL_INLINE const char *find_case(const char *pack, struct decoder *decoder,
                                    struct batch_case *found)
{
    const char *names = pack + PACK_SIZE + 1;
    /* As a branch, this keeps a load off the path from one scenario to the next. */
    if (__builtin_expect(names[-1] != '\n', 0) && (names[-1] != '\r' || *names++ != '\n'))
        return NULL;
    struct line_bits bits = classify(names);
    if (!bits.newline)
        return NULL;
    int newline = __builtin_ctzll(bits.newline), length = newline - (names[newline - 1] == '\r');
    uint64_t in_line = (UINT64_C(1) << length) - 1, name_bytes = in_line & ~bits.blank;
    int players = __builtin_popcountll(name_bytes & ~(name_bytes << 1));
    if (players < 1 || players > MAX_PLAYERS || name_bytes & ~(bits.visible | bits.wide) ||
        __builtin_popcountll(name_bytes) == PACK_SIZE)
        return NULL;
    if (name_bytes & bits.wide &&
        !rf_check_characters(decoder, &(struct line){.text = {names, names + length}}, false, NULL))
        return NULL;
    *found = (struct batch_case){names, name_bytes, .players = (uint16_t)players};
    return names + newline + 1;
}

/* Plays the queue's last block. Returns its first case that has a wrong pack, or `cases`. */
static int play_queue(struct queue *queue, int players, int cases)
{
    int row = (queue->rows - 1) & -BLOCK_PACKS, waiting = queue->rows - row;
    for (int lane = waiting; lane % LANES; lane++)
        queue->pack[lane] = queue->pack[0];
    struct block values;
    pack_bits wrong = KERNEL_BUILD(rf_read_packs)(queue->pack, waiting, &values);
    struct table table = rf_contest_table(players);
    KERNEL_BUILD(rf_play_packs)(&table, &values, waiting, &queue->counts, row);
    int first_wrong = wrong ? queue->case_of[__builtin_ctzll(wrong)] : cases;
    return first_wrong < cases ? first_wrong : cases;
}

/* Returns how many cases are ready to be written. */
static int play_batch(struct batch *batch, struct decoder *decoder, struct text text)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        batch->queue[i].rows = 0;
        batch->queue[i].counts.log = NULL;
    }
    int cases = 0, limit = BATCH_CASES;
    for (const char *pack = text.start; cases < limit && text.end - pack >= CASE_REACH; cases++) {
        struct batch_case *found = &batch->cases[cases];
        const char *next = find_case(pack, decoder, found);
        if (!next)
            break;
        struct queue *queue = &batch->queue[found->players - 1];
        unsigned row = (unsigned)queue->rows++;
        found->row = (uint16_t)row;
        found->next = (uint32_t)(next - text.start);
        queue->pack[row % BLOCK_PACKS] = pack;
        queue->case_of[row % BLOCK_PACKS] = (uint16_t)cases;
        if ((row + 1) % BLOCK_PACKS == 0)
            limit = play_queue(queue, found->players, row + 1 == SPAN_PACKS ? cases + 1 : limit);
        pack = next;
    }
    cases = cases < limit ? cases : limit;
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (batch->queue[i].rows % BLOCK_PACKS)
            cases = play_queue(&batch->queue[i], i + 1, cases);
    return cases;
}

KERNEL_INLINE char *write_result(char *to, struct batch_case its, const struct pack_counts *counts)
{
    uint64_t starts = its.name_bytes & ~(its.name_bytes << 1);
    uint64_t ends = ~its.name_bytes & its.name_bytes << 1;
    for (const struct seat_counts *seat = counts->seat; starts; seat++) {
        int start = __builtin_ctzll(starts), length = __builtin_ctzll(ends) - start;
        lanes_store(to, lanes_load(its.names + start));
        if (length > LANES)
            memcpy(to, its.names + start, NAMES_SPAN);
        to = write_wins(to + length, seat->wins.of[its.row]);
        starts &= starts - 1;
        ends &= ends - 1;
    }
    return write_dealer(to, counts->dealer_wins.of[its.row]);
}

int KERNEL_BUILD(rf_score_scenarios)(struct batch *batch, struct decoder *decoder,
                                     struct text *text, struct output *output)
{
    int cases = play_batch(batch, decoder, *text);
    for (const struct batch_case *its = batch->cases; its < batch->cases + cases; its++)
        output_advance(output, write_result(output_room(output, RESULT_ROOM), *its,
                                            &batch->queue[its->players - 1].counts));
    if (cases)
        text->start += batch->cases[cases - 1].next;
    return cases;
}
