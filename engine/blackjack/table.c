/* Setting up a table. */
#include "blackjack/table.h"

#include "core/error.h"

struct table rf_contest_table(int players)
{
    struct table table = {.players = players, .max_games = MAX_GAMES};
    for (int seat = 0; seat < players; seat++)
        table.strategy[seat] = DEALER_STRATEGY;
    return table;
}

bool rf_check_players(int players, riffle_error *error)
{
    if (players < 1 || players > MAX_PLAYERS)
        return rf_fail(error, RIFFLE_BAD_SETTING, "a table has from 1 to %d players, not %d",
                       MAX_PLAYERS, players);
    return true;
}
