/* The heuristic player, for one move and for the rest of several deals. */
#include "gongzhu/heuristic.h"
#include "gongzhu/players.h"

/* Seats are held in the order of the trick, and turned about after each. */
struct table_lanes {
    struct seat_lanes {
        sets hand, lacks, won;
    } seat[GONGZHU_SEATS];
    sets played, trick, led, top;
    sets winner, winners_cards; /* its turn in the trick, and what it has won */
    sets random_seats, luck;    /* the first has a bit for each turn */
    sets leader, many_hearts_are_won;
};

KERNEL_INLINE struct table_lanes spread_table(const riffle_gongzhu_table *table)
{
    return (struct table_lanes){.played = sets_of(table->played),
                                sets_of(table->trick),
                                sets_of(table->led),
                                sets_of(table->top)};
}

enum { EVERY_LANE = -1 };

/* A load of a whole vector must wait for a store to one lane, so a lone deal fills them all. */
KERNEL_INLINE void put(sets *into, int lane, uint64_t value)
{
    if (lane == EVERY_LANE)
        *into = sets_of(value);
    else
        (*into)[lane] = value;
}

KERNEL_INLINE void seat_lane(struct table_lanes *lanes_table, int lane,
                             const riffle_gongzhu_table *table, const struct open_deal *deal)
{
    int winner = table->trick ? table->winner : deal->leader;
    put(&lanes_table->leader, lane, (uint64_t)deal->leader);
    put(&lanes_table->winner, lane, (uint64_t)(winner - deal->leader) % GONGZHU_SEATS);
    put(&lanes_table->random_seats, lane, deal->random_seats * 0x11 >> deal->leader & 0xF);
    put(&lanes_table->luck, lane, deal->luck);
    put(&lanes_table->winners_cards, lane, table->won[winner]);
    for (int turn = 0; turn < GONGZHU_SEATS; turn++) {
        int seat = (deal->leader + turn) % GONGZHU_SEATS;
        put(&lanes_table->seat[turn].hand, lane, deal->hands[seat]);
        put(&lanes_table->seat[turn].lacks, lane, table->lacks[seat]);
        put(&lanes_table->seat[turn].won, lane, table->won[seat]);
    }
}

KERNEL_INLINE sets choose(struct table_lanes *table, int turn, bool teams, riffle_cards opening)
{
    sets hand = table->seat[turn].hand, hearts_won = table->played & ~table->trick & HEARTS;
    struct sight sight = {
        .hand = hand,
        .legal = favour(hand, turn ? table->led : sets_of(opening)),
        .unseen = WHOLE_PACK & ~table->played & ~hand,
        .trick = table->trick,
        .led = table->led,
        .top = table->top,
        .others_lack = table->seat[turn ^ 1].lacks | table->seat[turn ^ 3].lacks,
        .is_last = sets_of(-(uint64_t)(turn == GONGZHU_SEATS - 1)),
        .is_ours = turn > 1 && teams ? none(table->winner ^ (uint64_t)(turn ^ 2)) : sets_of(0),
        .winner_has_sheep = any(table->winners_cards & THE_SHEEP),
        .is_collecting = table->many_hearts_are_won & none(hearts_won & ~table->winners_cards)};
    return heuristic_card(&sight, turn == 0);
}

KERNEL_INLINE void count_hearts(struct table_lanes *table)
{
    table->many_hearts_are_won = has_more_than(table->played & ~table->trick & HEARTS, 7);
}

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
