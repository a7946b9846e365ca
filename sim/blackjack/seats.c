/* Seats that play one strategy at a table where the others play theirs: what they win together. */
#include "blackjack/seats.h"

#include <string.h>

void rf_title_seats(const riffle_study *study, const char *all_play, struct report *report)
{
    const int players = (int)riffle_get_whole(study->settings, "players"),
              seat = (int)riffle_get_whole(study->settings, "seat");
    const char *others = riffle_get_text(study->settings, "others", 0);
    if (players == 1)
        rf_add_to_title(report, "Black Jack, 1 player");
    else if (!seat)
        rf_add_to_title(report, "Black Jack, %d players, who all play %s", players, all_play);
    else if (strcmp(others, "stick:17") == 0)
        rf_add_to_title(report, "Black Jack, seat %d of %d; the others stick at 17", seat, players);
    else
        rf_add_to_title(report, "Black Jack, seat %d of %d; the others play %s", seat, players,
                        others);
}

struct table rf_table_with(const struct seats *seats, struct strategy strategy)
{
    struct table table = seats->table;
    for (unsigned left = seats->chosen; left; left &= left - 1)
        table.strategy[__builtin_ctz(left)] = strategy;
    return table;
}

static void add_column(const struct column *restrict from, struct column *restrict to)
{
    for (int row = 0; row < SPAN_PACKS; row++)
        to->of[row] += from->of[row];
}

void rf_keep_counts(const struct seats *seats, const struct pack_counts *counts,
                    struct column column[SEATS_VARIABLES])
{
    const struct seat_counts *first = &counts->seat[__builtin_ctz(seats->chosen)];
    column[SEATS_GAMES] = counts->games;
    column[SEATS_WINS] = first->wins;
    column[SEATS_LOSSES] = first->losses;
    for (unsigned left = seats->chosen; (left &= left - 1);) {
        add_column(&counts->seat[__builtin_ctz(left)].wins, &column[SEATS_WINS]);
        add_column(&counts->seat[__builtin_ctz(left)].losses, &column[SEATS_LOSSES]);
    }
}

struct standing rf_standing_of(const struct seats *seats, const struct sample *sample, int at)
{
    const double share = 1.0 / __builtin_popcount(seats->chosen);
    const struct measure games = rf_mean(sample, at + SEATS_GAMES),
                         wins = rf_scaled(rf_mean(sample, at + SEATS_WINS), share),
                         losses = rf_scaled(rf_mean(sample, at + SEATS_LOSSES), share);
    return (struct standing){wins, rf_over(wins, games), rf_over(rf_minus(wins, losses), games)};
}
