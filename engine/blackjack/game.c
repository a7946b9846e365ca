/* One game played card by card, keeping who drew what. */
#include "blackjack/game.h"

#include "blackjack/perfect.h"

#include <string.h>

static bool draws_perfectly(const struct table *table, const uint8_t values[PACK_SIZE],
                            const struct game *game, int seat)
{
    const int seats = table->players + 1;
    struct seats_view view = {seat, .up = game->up_card};
    for (int other = 0; other < table->players; other++)
        view.hand[other] = game->turn[other].hand;
    for (int t = game->turn[seat].first_draw; t < PACK_SIZE; t++) {
        struct cards *cards = t < game->end ? &view.held : &view.unseen;
        cards->of[values[t]]++;
        cards->count++;
    }
    for (int t = game->start + seat; t < game->start + 2 * seats; t += seats)
        view.held = with_cards(view.held, values[t], 1);
    view.unseen = with_cards(view.unseen, values[game->start + 2 * seats - 1], 1);
    return hand_value(view.hand[seat]) < BEST_TOTAL && rf_draws_perfectly(table, &view);
}

static bool play_turn(const struct table *table, const uint8_t values[PACK_SIZE], struct game *game)
{
    const int seat = game->turns_taken++;
    const struct strategy *strategy =
        seat < table->players ? &table->strategy[seat] : &DEALER_STRATEGY;
    struct turn *turn = &game->turn[seat];
    turn->first_draw = turn->end_draw = game->end;
    while (strategy->is_perfect && table->perfect
               ? draws_perfectly(table, values, game, seat)
               : strategy_draws(strategy, turn->hand, game->up_card)) {
        if (game->end == PACK_SIZE)
            return false;
        turn->hand = hand_with(turn->hand, values[game->end]);
        turn->end_draw = ++game->end;
    }
    return true;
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
        if (!play_turn(table, values, game))
            return false;
        all_bust &= hand_is_bust(game->turn[seat].hand);
    }
    return all_bust || play_turn(table, values, game);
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

static void count_game(const struct game *game, int players, struct pack_counts *counts, int row)
{
    counts->games.of[row]++;
    for (int seat = 0; seat < players; seat++) {
        struct seat_counts *its = &counts->seat[seat];
        const enum outcome outcome = outcome_for(game, seat, players);
        struct column *by_outcome[] = {
            [WIN] = &its->wins, [LOSS] = &its->losses, [TIE] = &its->ties};
        if (outcome != BOTH_BUST)
            by_outcome[outcome]->of[row]++;
        if (hand_is_bust(game->turn[seat].hand))
            its->busts.of[row]++;
        if (outcome == LOSS)
            counts->dealer_wins.of[row]++;
    }
}

static void log_game(const struct game *game, int players, struct logged_games *logged, int lane)
{
    logged->scored[lane] = UINT8_MAX;
    logged->up_card[lane] = (uint8_t)game->up_card;
    for (int seat = 0; seat <= players; seat++)
        logged->total[seat][lane] = (uint8_t)hand_value(game->turn[seat].hand);
}

void rf_play_packs_in_turn(const struct table *table, const struct block *values, int packs,
                           struct pack_counts *counts, int row)
{
    if (counts->log)
        *counts->log = (struct game_log){.windows = most_games(table->players)};
    for (int pack = 0; pack < packs; pack++, row++) {
        uint8_t its[PACK_SIZE];
        for (int t = 0; t < PACK_SIZE; t++)
            its[t] = values[pack / BLOCK_PACKS].at[t][pack % BLOCK_PACKS];
        counts->games.of[row] = counts->dealer_wins.of[row] = 0;
        for (struct seat_counts *seat = counts->seat; seat < counts->seat + table->players; seat++)
            seat->wins.of[row] = seat->losses.of[row] = seat->ties.of[row] = seat->busts.of[row] =
                0;
        struct game game = {0};
        for (int number = 0; number < table->max_games && rf_play_game(table, its, game.end, &game);
             number++) {
            count_game(&game, table->players, counts, row);
            if (counts->log)
                log_game(&game, table->players, &counts->log->window[number], pack);
        }
    }
}
