/* One game played card by card, keeping who drew what. */
#pragma once

#include "blackjack/outcome.h"
#include "blackjack/table.h"

struct turn {
    struct hand hand;
    int first_draw, end_draw; /* positions in the pack */
};

struct game {
    int start, end; /* positions in the pack */
    int up_card;
    int turns_taken; /* the last is unfinished if the pack ran out */
    struct turn turn[MAX_SEATS];
};

/* Returns false if a card that was needed is missing. */
bool rf_play_game(const struct table *table, const uint8_t values[PACK_SIZE], int start,
                  struct game *game);

static inline enum outcome outcome_for(const struct game *game, int seat, int players)
{
    return outcome_of_totals(hand_value(game->turn[seat].hand),
                             hand_value(game->turn[players].hand));
}

/* Plays a whole pack. The dealer's wins follow the players'. */
void rf_play_pack(const struct table *table, const uint8_t values[PACK_SIZE],
                  uint8_t wins[MAX_SEATS]);
