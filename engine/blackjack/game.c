/* One game played card by card, keeping who drew what. */
#include "blackjack/game.h"

#include <string.h>

static bool play_turn(const struct strategy *strategy, const uint8_t values[PACK_SIZE],
                      struct game *game)
{
    struct turn *turn = &game->turn[game->turns_taken++];
    turn->first_draw = game->end;
    while (strategy_draws(strategy, turn->hand, game->up_card) && game->end < PACK_SIZE)
        turn->hand = hand_with(turn->hand, values[game->end++]);
    turn->end_draw = game->end;
    return !strategy_draws(strategy, turn->hand, game->up_card);
}

bool rf_play_game(const struct table *table, const uint8_t values[PACK_SIZE], int start,
                  struct game *game)
{
    int seats = table->players + 1;
    *game = (struct game){.start = start, .end = start + 2 * seats};
    if (game->end > PACK_SIZE)
        return false;
    game->up_card = values[start + table->players];
    for (int seat = 0; seat < seats; seat++) {
        struct hand first = hand_with((struct hand){0}, values[start + seat]);
        game->turn[seat].hand = hand_with(first, values[start + seats + seat]);
    }

    bool all_bust = true;
    for (int seat = 0; seat < table->players; seat++) {
        if (!play_turn(&table->strategy[seat], values, game))
            return false;
        all_bust &= hand_is_bust(game->turn[seat].hand);
    }
    return all_bust || play_turn(&DEALER_STRATEGY, values, game);
}

void rf_play_pack(const struct table *table, const uint8_t values[PACK_SIZE],
                  uint8_t wins[MAX_SEATS])
{
    int dealer = table->players;
    memset(wins, 0, MAX_SEATS);
    struct game game = {0};
    while (rf_play_game(table, values, game.end, &game)) {
        for (int seat = 0; seat < dealer; seat++) {
            enum outcome outcome = outcome_for(&game, seat, dealer);
            if (outcome == WIN || outcome == LOSS)
                wins[outcome == WIN ? seat : dealer]++;
        }
    }
}
