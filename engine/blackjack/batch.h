/* Scoring clean scenarios many at a time. Whatever this declines, scenario.c reads or refuses. */
#pragma once

#include "blackjack/table.h"
#include "text/scorer.h"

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

struct batch {
    struct batch_case cases[BATCH_CASES];
    struct queue queue[MAX_PLAYERS];
};

/* Turns a block of packs, 52 letters each, into values. Returns a bit for each that is no pack. */
typedef uint32_t read_packs_fn(const char *const packs[BLOCK_PACKS], struct block *values);
KERNEL_DECLARE(read_packs_fn, rf_read_packs);

/* Scores one batch off the front of `text`. Returns how many scenarios that was. */
typedef int score_scenarios_fn(struct batch *batch, struct decoder *decoder, struct text *text,
                               struct output *output);
KERNEL_DECLARE(score_scenarios_fn, rf_score_scenarios);
