/* The heuristic player, for one move. That fills one lane, so the widest vectors only slow it. */
#define AT_MOST_32_LANES
#include "gongzhu/table_lanes.h"

riffle_cards KERNEL_BUILD(rf_heuristic)(const riffle_gongzhu_view *view)
{
    int turn = view->table->plays % GONGZHU_SEATS;
    struct table_lanes table = spread_table(view->table);
    struct open_deal deal = {.leader = (view->seat + GONGZHU_SEATS - turn) % GONGZHU_SEATS};
    deal.hands[view->seat] = view->hand;
    seat_lane(&table, EVERY_LANE, view->table, &deal);
    count_hearts(&table);
    return choose(&table, turn, view->table->rules.teams, view->table->plays ? 0 : view->legal)[0];
}
