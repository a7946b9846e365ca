/* Deals in play, one a lane, and the heuristic's choice in each. */
#pragma once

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
