/* Seating the strategies of a Black Jack study. */
#include "blackjack/set_up.h"

bool rf_read_seats(riffle_study *study, struct seats *seats, riffle_error *error)
{
    const int players = (int)riffle_get_whole(study->settings, "players"),
              seat = (int)riffle_get_whole(study->settings, "seat");
    struct named_strategy others;
    if (seat > players)
        return rf_fail(error, RIFFLE_BAD_SETTING, "there is no seat %d at a table of %d", seat,
                       players);
    *seats = (struct seats){rf_contest_table(players), ~(~0U << players)};
    /* The others do not answer the studied seat: their best is that of a table that all play it. */
    if (!rf_read_other_players(study, &others, error) ||
        !rf_fit_to_table(study, seats, &others, error))
        return false;
    rf_resolve_strategy(study->settings, "others", "others-chart", &others);
    seats->table = rf_table_with(seats, rf_contest_strategy(&others));
    seats->chosen = seat ? 1U << (seat - 1) : seats->chosen;
    return true;
}

/* The seats that ask for the best chart for one objective share the one that is best for them
 * together. */
static bool fit_seats(const riffle_study *study, struct strategies *list, struct table *table,
                      riffle_error *error)
{
    /* Wins hardly depend on the others, so their chart is found first. */
    static const enum objective IN_TURN[] = {MOST_WINS, BEST_MARGIN};
    for (int turn = 0; turn < COUNT_OF(IN_TURN); turn++) {
        struct seats seats = {*table, 0};
        for (int seat = 0; seat < table->players; seat++)
            if (rf_is_for_table(&list->of[seat]) &&
                rf_objective_of(list->of[seat].name) == IN_TURN[turn])
                seats.chosen |= 1U << seat;
        if (!seats.chosen)
            continue;
        struct named_strategy *first = &list->of[__builtin_ctz(seats.chosen)];
        if (!rf_fit_to_table(study, &seats, first, error))
            return false;
        for (unsigned left = seats.chosen; left; left &= left - 1)
            list->of[__builtin_ctz(left)].chart = first->chart;
        *table = rf_table_with(&seats, rf_contest_strategy(first));
    }
    return true;
}

bool rf_seat_players(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct seated_table *seated = (struct seated_table *)study;
    struct strategies *list = &seated->strategies;
    const int players = (int)riffle_get_whole(settings, "players"),
              max_games = (int)riffle_get_whole(settings, "max-games");
    if (!rf_read_contest_strategies(study, false, list, error))
        return false;
    if (list->count != 1 && list->count != players)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "%d strategies for %d player%s: give just one, which all will play, or one for each",
            list->count, players, players == 1 ? "" : "s");

    seated->table = rf_contest_table(players);
    if (max_games && max_games < MAX_GAMES)
        seated->table.max_games = max_games;
    while (list->count < players)
        list->of[list->count++] = list->of[0];
    for (int seat = 0; seat < players; seat++)
        seated->table.strategy[seat] = rf_contest_strategy(&list->of[seat]);
    if (!fit_seats(study, list, &seated->table, error))
        return false;
    rf_resolve(settings, "max-games", json_integer(seated->table.max_games));
    rf_resolve_strategies(settings, list);
    return rf_allow_for_perfect_play(study, &seated->table, &seated->perfect, error);
}

void rf_clear_table(riffle_study *study)
{
    rf_free_perfect_tables(((struct seated_table *)study)->perfect);
}

bool rf_allow_for_perfect_play(riffle_study *study, struct table *table,
                               struct perfect_tables **tables, riffle_error *error)
{
    enum { PERFECT_RUN = 100000 };
    bool has_any = false;
    for (int seat = 0; seat < table->players; seat++)
        has_any |= table->strategy[seat].is_perfect;
    if (!has_any)
        return true;
    study->chunk = WIDE_PACKS;
    study->usual_packs = study->usual_packs < PERFECT_RUN ? study->usual_packs : PERFECT_RUN;
    return (table->perfect = *tables = *tables ? *tables : rf_new_perfect_tables(error));
}
