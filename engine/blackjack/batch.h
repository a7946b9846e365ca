/* Scoring clean scenarios many at a time. Whatever this declines, scenario.c reads or refuses. */
#pragma once

#include "blackjack/table.h"
#include "text/scorer.h"

#include <string.h>

enum { BATCH_CASES = 1024 };

struct batch_case {
    const char *names;
    uint64_t name_bytes; /* a bit for each byte of that line that is in a name */
    uint16_t players, row;
    uint32_t next; /* where the following case starts, from the start of the batch */
};

/* Lanes must agree on the table's size, so scenarios wait in one queue for each. */
struct queue {
    int rows;
    const char *pack[BLOCK_PACKS];
    uint16_t case_of[BLOCK_PACKS];
    struct pack_counts counts;
};

/* Room to work in, which need not be zeroed. */
struct batch {
    struct batch_case cases[BATCH_CASES];
    struct queue queue[MAX_PLAYERS];
};

/* Writes 3 or 4 bytes, and needs room for 4. The most wins are the dealer's: five players, four
 * times. */
static inline char *write_wins(char *to, uint8_t wins)
{
    static const char TEXT[][8] = {" 0 ",  " 1 ",  " 2 ",  " 3 ",  " 4 ",  " 5 ",  " 6 ",
                                   " 7 ",  " 8 ",  " 9 ",  " 10 ", " 11 ", " 12 ", " 13 ",
                                   " 14 ", " 15 ", " 16 ", " 17 ", " 18 ", " 19 ", " 20 "};
    memcpy(to, TEXT[wins], 4);
    return to + 3 + (wins > 9);
}

/* Ends a result. It needs room for 10 bytes. */
static inline char *write_dealer(char *to, uint8_t wins)
{
    memcpy(to, "dealer", sizeof "dealer");
    to = write_wins(to + strlen("dealer"), wins);
    to[-1] = '\n';
    return to;
}

/* Turns `count` packs, 52 letters each, into values, and any others that share their last vector.
 * Returns a bit for each that is no pack. */
typedef pack_bits read_packs_fn(const char *const packs[BLOCK_PACKS], int count,
                                struct block *values);
KERNEL_DECLARE(read_packs_fn, rf_read_packs);

/* Scores one batch off the front of `text`. Returns how many scenarios that was. */
typedef int score_scenarios_fn(struct batch *batch, struct decoder *decoder, struct text *text,
                               struct output *output);
KERNEL_DECLARE(score_scenarios_fn, rf_score_scenarios);
