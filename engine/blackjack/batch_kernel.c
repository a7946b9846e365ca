/* Plays a batch of scenarios, table size by table size, and writes their results in order. */
#include "blackjack/batch.h"
#include "text/text_lanes.h"

/* Plays up to a span of rows. Returns the first that has a wrong pack, or -1. */
static int play_span(struct batch *batch, const struct table *table, int first, int packs)
{
    struct block values[SPAN_PACKS / BLOCK_PACKS];
    int wrong_row = -1;
    for (int done = 0; done < packs; done += BLOCK_PACKS) {
        const int count = packs - done < BLOCK_PACKS ? packs - done : BLOCK_PACKS;
        const pack_bits wrong = KERNEL_BUILD(rf_read_packs)(&batch->pack[first + done], count,
                                                            &values[done / BLOCK_PACKS]);
        if (wrong && wrong_row < 0)
            wrong_row = first + done + (int)lowest_bit(wrong);
    }
    struct pack_counts *counts = &batch->counts;
    counts->log = NULL;
    KERNEL_BUILD(rf_play_packs)(table, values, packs, counts, 0);
    for (int seat = 0; seat < table->players; seat++)
        memcpy(&batch->seat_wins[seat][first], counts->seat[seat].wins.of, (size_t)packs);
    memcpy(&batch->dealer_wins[first], counts->dealer_wins.of, (size_t)packs);
    return wrong_row;
}

/* Returns the first row that has a wrong pack, or -1. Rows after that one may go unplayed. */
static int play_queue(struct batch *batch, int players, int first, int end)
{
    const struct table table = rf_contest_table(players);
    for (int row = end; row % BLOCK_PACKS; row++)
        batch->pack[row] = batch->pack[first];
    int wrong_row = -1;
    for (int row = first; row < end && wrong_row < 0; row += SPAN_PACKS)
        wrong_row = play_span(batch, &table, row, end - row < SPAN_PACKS ? end - row : SPAN_PACKS);
    return wrong_row;
}

/* Returns how many cases come before the first wrong pack, and notes the largest table. */
static int play_batch(struct batch *batch, int cases, size_t *seats)
{
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        const int first = queue_start(players), end = (int)batch->queue_ends[players - 1];
        if (end == first)
            continue;
        *seats = (size_t)players;
        const int wrong_row = play_queue(batch, players, first, end);
        for (int i = 0; wrong_row >= 0 && i < cases; i++)
            if (batch->cases[i].row == wrong_row)
                cases = i;
    }
    return cases;
}

static char *write_any_names(char *to, const struct batch *batch, const struct batch_case *its)
{
    const char *at = its->names;
    for (int seat = 0; seat < its->players; seat++) {
        while ((uint8_t)*at <= ' ')
            at++;
        for (uint64_t gaps = 0; !gaps;) {
            const lanes bytes = lanes_load(at);
            lanes_store(to, bytes);
            gaps = flags_bits(are_gaps(bytes));
            const size_t length = gaps ? lowest_bit(gaps) : LANES;
            at += length;
            to += length;
        }
        to = write_wins(to, batch->seat_wins[seat][its->row]);
    }
    return to;
}

/* Left to memcpy, gcc would move 16 bytes at a time. */
KERNEL_INLINE void move_name(char *to, const char *from)
{
    typedef char name __attribute__((vector_size(NAME_MOVE), aligned(1), may_alias));
    *(name *)to = *(const name *)from;
}

/* It writes as many seats as the batch's largest table has, since a loop that ended with the names
 * would be mispredicted. The empty ones fall past the end that it returns. */
KERNEL_INLINE char *write_plain_names(char *to, const struct batch *batch, struct batch_case its,
                                      size_t seats)
{
    size_t start = 0;
    UNROLL
    for (size_t seat = 0; seat < MAX_PLAYERS && seat < seats;
         seat++, its.name_ends &= its.name_ends - 1) {
        /* Each seat's digit and second space move the rest of the line along. */
        char *line = to + 2 * seat;
        const size_t end = lowest_bit(its.name_ends);
        const int32_t wins = (' ' | '0' << 8 | ' ' << 16) + (batch->seat_wins[seat][its.row] << 8);
        move_name(line + start, its.names + start);
        memcpy(line + end, &wins, sizeof wins);
        start = end + 1;
    }
    return to + its.plain_size;
}

KERNEL_INLINE void write_results(const struct batch *batch, int cases, size_t seats,
                                 struct output *output)
{
    /* A result is shorter than its scenario, and is written less than this far past its end. */
    enum { GROUP_ROOM = 2 * REACH + 3 * STRIDE };
    const struct batch_case *its = batch->cases, *const end = its + cases;
    while (its < end) {
        char *to = output_room(output, GROUP_ROOM);
        for (const char *const full = to + REACH; its < end && to < full; its++) {
            const size_t row = its->row;
            /* Only a player who is alone has games enough to win ten. */
            if (__builtin_expect(its->name_ends && batch->seat_wins[0][row] <= 9, 1))
                to = write_plain_names(to, batch, *its, seats);
            else
                to = write_any_names(to, batch, its);
            to = write_dealer(to, batch->dealer_wins[row]);
        }
        output_advance(output, to);
    }
}

int KERNEL_BUILD(rf_score_scenarios)(struct batch *batch, struct text *text, struct output *output)
{
    size_t seats = 0;
    const int cases = play_batch(batch, KERNEL_BUILD(rf_find_scenarios)(batch, *text), &seats);
    if (!cases)
        return 0;
    /* Each number of seats gets a loop of its own. */
    UNROLL
    for (size_t known = 1; known <= MAX_PLAYERS; known++)
        if (seats == known)
            write_results(batch, cases, known, output);
    text->start = batch->cases[cases - 1].names;
    text->start = (const char *)memchr(text->start, '\n', text_size(*text)) + 1;
    return cases;
}
