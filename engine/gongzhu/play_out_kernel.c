/* Heuristic players finish several deals at once. */
#include "gongzhu/table_lanes.h"

/* Three random halvings, by xorshift, leave about one card. */
KERNEL_INLINE sets choose_at_random(struct table_lanes *table, int turn)
{
    sets choice = turn ? favour(table->seat[turn].hand, table->led) : table->seat[turn].hand;
    table->luck ^= table->luck << 13;
    choice = favour(choice, table->luck);
    table->luck ^= table->luck >> 7;
    choice = favour(choice, table->luck >> 3 | table->luck << 61);
    table->luck ^= table->luck << 17;
    choice = favour(choice, table->luck >> 29 | table->luck << 35);
    return lowest_of(choice);
}

/* As lay_card does for one deal. */
KERNEL_INLINE void lay_cards(struct table_lanes *table, int turn, sets card)
{
    struct seat_lanes *seat = &table->seat[turn];
    if (turn == 0)
        table->led = suits_of(card);
    sets is_beaten = turn ? none(card & table->led & -table->top) : sets_of(0);
    seat->hand ^= card;
    seat->lacks |= none(card & table->led) & table->led;
    table->top = either(is_beaten, table->top, card);
    table->winner = either(is_beaten, table->winner, sets_of((uint64_t)turn));
    table->winners_cards = either(is_beaten, table->winners_cards, seat->won);
    table->trick |= card;
    table->played |= card;
}

KERNEL_INLINE void end_trick(struct table_lanes *table)
{
    UNROLL
    for (uint64_t step = 1; step <= 2; step++) {
        sets stays = none(table->winner & step);
        table->random_seats =
            either(stays, table->random_seats,
                   (table->random_seats | table->random_seats << GONGZHU_SEATS) >> step & 0xF);
        struct seat_lanes was[GONGZHU_SEATS] = {table->seat[0], table->seat[1], table->seat[2],
                                                table->seat[3]};
        UNROLL
        for (uint64_t turn = 0; turn < GONGZHU_SEATS; turn++) {
            struct seat_lanes here = was[turn], next = was[(turn + step) % GONGZHU_SEATS];
            table->seat[turn] = (struct seat_lanes){either(stays, here.hand, next.hand),
                                                    either(stays, here.lacks, next.lacks),
                                                    either(stays, here.won, next.won)};
        }
    }
    table->winners_cards = table->seat[0].won |= table->trick;
    table->leader += table->winner;
    table->trick = table->winner = sets_of(0);
    count_hearts(table);
}

void KERNEL_BUILD(rf_play_out)(const riffle_gongzhu_table *start, struct open_deal deals[],
                               int count)
{
    for (int first = 0; first < count; first += SET_LANES) {
        int filled = count - first < SET_LANES ? count - first : SET_LANES;
        struct table_lanes table = spread_table(start);
        for (int lane = 0; lane < SET_LANES; lane++)
            seat_lane(&table, lane, start, &deals[first + (lane < filled ? lane : 0)]);
        count_hearts(&table);

        bool has_random_seats = lanes_bits((lanes)any(table.random_seats));
        riffle_cards opening = start->plays ? 0 : opening_card(start->rules.lead);
        for (int plays = start->plays & -GONGZHU_SEATS; plays < PACK_SIZE; plays += GONGZHU_SEATS) {
            UNROLL
            for (int turn = 0; turn < GONGZHU_SEATS; turn++) {
                if (plays + turn < start->plays)
                    continue;
                sets card = choose(&table, turn, start->rules.teams, opening);
                if (has_random_seats)
                    card = either(none(table.random_seats & 1U << turn), card,
                                  choose_at_random(&table, turn));
                lay_cards(&table, turn, card);
            }
            end_trick(&table);
        }
        for (int lane = 0; lane < filled; lane++)
            for (uint64_t turn = 0; turn < GONGZHU_SEATS; turn++)
                deals[first + lane].piles[(table.leader[lane] + turn) % GONGZHU_SEATS] =
                    pile_of(table.seat[turn].won[lane]);
    }
}
