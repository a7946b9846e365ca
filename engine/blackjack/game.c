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

bool rf_deal_game(int players, const uint8_t values[PACK_SIZE], int start, struct game *game)
{
    const int seats = players + 1;
    game->start = start;
    game->end = start + 2 * seats;
    game->turns_taken = 0;
    if (game->end > PACK_SIZE)
        return false;
    game->up_card = values[start + players];
    for (int seat = 0; seat < seats; seat++) {
        struct hand first = hand_with((struct hand){0}, values[start + seat]);
        game->turn[seat] = (struct turn){.hand = hand_with(first, values[start + seats + seat])};
    }
    return true;
}

bool rf_play_turns(const struct table *table, const uint8_t values[PACK_SIZE], int seat,
                   struct game *game)
{
    while (game->turns_taken < seat)
        if (!play_turn(&table->strategy[game->turns_taken], values, game))
            return false;
    return true;
}

bool rf_finish_game(const struct table *table, const uint8_t values[PACK_SIZE], struct game *game)
{
    if (!rf_play_turns(table, values, table->players, game))
        return false;
    bool all_bust = true;
    for (int seat = 0; seat < table->players; seat++)
        all_bust &= hand_is_bust(game->turn[seat].hand);
    return all_bust || play_turn(&DEALER_STRATEGY, values, game);
}

void rf_play_pack(const struct table *table, const uint8_t values[PACK_SIZE],
                  uint8_t wins[MAX_SEATS])
{
    int dealer = table->players;
    memset(wins, 0, MAX_SEATS);
    struct game game = {0};
    while (play_game(table, values, game.end, &game)) {
        for (int seat = 0; seat < dealer; seat++) {
            enum outcome outcome = outcome_for(&game, seat, dealer);
            if (outcome == WIN || outcome == LOSS)
                wins[outcome == WIN ? seat : dealer]++;
        }
    }
}
