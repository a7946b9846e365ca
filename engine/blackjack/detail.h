/* Breaking a span's games down by position, up card and final total. */
#pragma once

#include "blackjack/table.h"

enum { GAMES_IN, WINS_IN, LOSSES_IN, TIES_IN, OUTCOME_COUNTS };

/* Totals are indexed by their room, 21 less the total. These follow the room of a total of 4. */
enum { ENDS_BUST = 18, ENDS_WITHOUT_TURN, ENDINGS };

/* Per-pack counts for one seat, or for the dealer, who has only the endings. */
struct seat_detail {
    struct column by_position[MAX_GAMES][OUTCOME_COUNTS];
    struct column by_up_card[TEN][OUTCOME_COUNTS]; /* from the ace */
    struct column endings[ENDINGS];
};

/* Fills a block of rows, from `row`, for every seat and the dealer. */
typedef void count_detail_fn(const struct game_log *log, int players, struct seat_detail detail[],
                             int row);
KERNEL_DECLARE(count_detail_fn, rf_count_detail);
