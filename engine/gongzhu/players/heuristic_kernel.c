/* The heuristic player, for one move. That needs one bit, so the widest vectors only slow it. */
#define AT_MOST_32_LANES
#include "gongzhu/slices/table_slices.h"

riffle_cards KERNEL_BUILD(rf_heuristic)(const riffle_gongzhu_view *view)
{
    struct table_slices table;
    struct cards hand, room;
    struct card card;
    *owner_at(&table, bit_of(THE_SHEEP)) = seat_of(0); /* read, though unused, until it is won */
    spread_table(view->table, view->seat, &table);
    for (int suit = 0; suit < SUITS; suit++)
        for (int rank = 0; rank < RANKS; rank++)
            hand.in[suit].has[rank] = slice_of(view->hand >> (suit * SUIT_BITS + rank) & 1);
    choose_heuristically(&table, &hand, bar_exposed(&table, &hand, &room), &card);

    riffle_cards ranks = 0, chosen = 0;
    for (int rank = 0; rank < RANKS; rank++)
        ranks |= card.rank.has[rank][0] & UINT64_C(1) << rank;
    for (int suit = 0; suit < SUITS; suit++)
        chosen |= card.suit[suit][0] & ranks << suit * SUIT_BITS;
    return chosen;
}
