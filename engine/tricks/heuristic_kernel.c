/* The heuristic player, for one move and for the rest of a deal. */
#include "tricks/heuristic.h"
#include "tricks/players.h"

riffle_cards KERNEL_BUILD(rf_heuristic)(const riffle_gongzhu_view *view)
{
    return heuristic_card(view, view->table->plays % GONGZHU_SEATS);
}

KERNEL_INLINE void take_turn(riffle_gongzhu_table *table, riffle_cards hands[], int turn, int seat)
{
    riffle_cards wanted = turn ? table->led : when(!table->plays, opening_card(table->rules.lead));
    riffle_cards card = heuristic_card(
        &(riffle_gongzhu_view){table, seat, hands[seat], .legal = prefer(hands[seat], wanted)},
        turn);
    hands[seat] ^= card;
    lay_card(table, turn, seat, card);
}

void KERNEL_BUILD(rf_play_out)(riffle_gongzhu_table *restrict table,
                               const riffle_cards hands[GONGZHU_SEATS], int seat)
{
    riffle_cards held[GONGZHU_SEATS] = {hands[0], hands[1], hands[2], hands[3]};
    for (; table->trick; seat = (seat + 1) & 3)
        take_turn(table, held, table->plays % GONGZHU_SEATS, seat);
    /* Once the scoring cards are gone, the other tricks change nothing. */
    while (SCORING_CARDS & ~table->played) {
        int leader = table->winner;
        UNROLL
        for (int turn = 0; turn < GONGZHU_SEATS; turn++)
            take_turn(table, held, turn, (leader + turn) & 3);
    }
}
