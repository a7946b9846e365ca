/* Scoring scenarios many at a time. Whatever this declines, scenario.c reads or refuses. */
#pragma once

#include "blackjack/table.h"
#include "text/scorer.h"
#include "text/stride.h"

#include <string.h>

enum {
    BATCH_CASES = 2048, /* enough for five sizes of table to fill most of their lanes */
    QUEUE_ROWS = BATCH_CASES + BLOCK_PACKS,
    NAME_MOVE = 32, /* the bytes that are copied for a plain name, however short it is */
    READ_AHEAD = STRIDE + NAME_MOVE, /* past the last line that is taken */
};

/* Names are plain if one blank stands between them, and none is longer than NAME_MOVE. */
struct batch_case {
    const char *names;
    uint64_t name_ends; /* a bit for the byte after each, or 0 if they are not plain */
    uint16_t row;
    uint8_t players;
    uint8_t plain_size; /* of their part of the result, with one digit of wins each */
};

/* Room to work in, which need not be zeroed. Lanes must agree on the table's size, so the rows are
 * five queues, one after another. */
struct batch {
    struct batch_case cases[BATCH_CASES];
    size_t queue_ends[MAX_PLAYERS];
    const char *pack[MAX_PLAYERS * QUEUE_ROWS];
    uint8_t seat_wins[MAX_PLAYERS][MAX_PLAYERS * QUEUE_ROWS], dealer_wins[MAX_PLAYERS * QUEUE_ROWS];
    char squeezed[BATCH_CASES * PACK_SIZE + 2 * STRIDE]; /* packs that had blanks in them */
    struct pack_counts counts;
};

static inline int queue_start(int players)
{
    return (players - 1) * QUEUE_ROWS;
}

/* The most wins are the dealer's: five players, four times. */
#define EACH_WINS(text)                                                                            \
    text(0), text(1), text(2), text(3), text(4), text(5), text(6), text(7), text(8), text(9),      \
        text(10), text(11), text(12), text(13), text(14), text(15), text(16), text(17), text(18),  \
        text(19), text(20)
#define SIZED(text)                                                                                \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }
#define SEAT_TEXT(wins) SIZED(" " #wins " ")
#define DEALER_TEXT(wins) SIZED("dealer " #wins "\n")

enum { WINS_ROOM = 16 }; /* that these need */

/* The size is looked up, since a test for two digits becomes a branch that is often missed. */
struct wins_text {
    char text[WINS_ROOM - 1];
    uint8_t size;
};

static inline char *write_wins_text(char *to, const struct wins_text *its)
{
    char *end = to + its->size;
    memcpy(to, its, sizeof *its);
    return end;
}

static inline char *write_wins(char *to, uint8_t wins)
{
    static const struct wins_text TEXTS[] = {EACH_WINS(SEAT_TEXT)};
    return write_wins_text(to, &TEXTS[wins]);
}

static inline char *write_dealer(char *to, uint8_t wins)
{
    static const struct wins_text TEXTS[] = {EACH_WINS(DEALER_TEXT)};
    return write_wins_text(to, &TEXTS[wins]);
}

/* Fills in and queues the cases at the front of `text`. Returns how many. */
typedef int find_scenarios_fn(struct batch *batch, struct text text);
KERNEL_DECLARE(find_scenarios_fn, rf_find_scenarios);

/* Turns `count` packs, 52 letters each, into values, and any others that share their last vector.
 * Returns a bit for each that is no pack. */
typedef pack_bits read_packs_fn(const char *const packs[BLOCK_PACKS], int count,
                                struct block *values);
KERNEL_DECLARE(read_packs_fn, rf_read_packs);

/* Scores one batch off the front of `text`. Returns how many scenarios that was. */
typedef int score_scenarios_fn(struct batch *batch, struct text *text, struct output *output);
KERNEL_DECLARE(score_scenarios_fn, rf_score_scenarios);
