/* The rules of a trick. */
#pragma once

#include "gongzhu/rules/cards.h"

/* All of the set if the condition holds, without a branch. */
static inline riffle_cards when(bool condition, riffle_cards cards)
{
    return -(riffle_cards)condition & cards;
}

/* Narrows the choice to the cards wanted, unless that would leave none. */
static inline riffle_cards prefer(riffle_cards choice, riffle_cards wanted)
{
    return choice & (wanted | when(!(choice & wanted), ~UINT64_C(0)));
}

static inline riffle_cards opening_card(riffle_lead lead)
{
    return lead == RIFFLE_LEAD_ROTATE
               ? 0
               : RIFFLE_CARDS_OF(lead == RIFFLE_LEAD_S2 ? RIFFLE_SPADES : RIFFLE_CLUBS, 2);
}

static inline bool are_same_rules(riffle_gongzhu_rules a, riffle_gongzhu_rules b)
{
    return a.scoring == b.scoring && a.lead == b.lead && a.teams == b.teams && a.expose == b.expose;
}

static inline riffle_cards all_exposed(const riffle_gongzhu_table *table)
{
    return table->exposed[0] | table->exposed[1] | table->exposed[2] | table->exposed[3];
}

/* An exposed card stays out of the first trick of its suit, unless it has that suit to itself. */
static inline riffle_cards barred_cards(const riffle_gongzhu_table *table, riffle_cards hand)
{
    riffle_cards barred = 0, left = all_exposed(table) & hand & ~table->suits_led &
                                    (table->led ? table->led : hand);
    for (; left; left &= left - 1)
        barred |= when((hand & suit_of(left)) != lowest(left), lowest(left));
    return barred;
}

static inline riffle_cards legal_cards(const riffle_gongzhu_table *table, riffle_cards hand)
{
    return prefer(hand & ~barred_cards(table, hand),
                  table->plays ? table->led : opening_card(table->rules.lead));
}

static inline int seat_to_play(const riffle_gongzhu_table *table)
{
    return table->trick ? (table->seat_of_play[table->plays - 1] + 1) % GONGZHU_SEATS
                        : table->winner;
}

static inline int score_of(const riffle_gongzhu_table *table, int seat)
{
    return score_with(pile_of(table->won[seat]), table->rules.scoring, pile_of(all_exposed(table)));
}

/* What a seat makes most of: its score, or in teams its team's less the other's. */
static inline int outcome_for_seat(const riffle_gongzhu_table *table, int seat)
{
    int outcome = 0;
    for (int after = 0; after < (table->rules.teams ? GONGZHU_SEATS : 1); after++)
        outcome += (after % 2 ? -1 : 1) * score_of(table, (seat + after) % GONGZHU_SEATS);
    return outcome;
}

/* A bit for each seat. */
static inline unsigned opponents_of(riffle_gongzhu_rules rules, int seat)
{
    return rules.teams ? 0xAU >> seat % 2 : 0xF ^ 1U << seat;
}

static inline void lay_card(riffle_gongzhu_table *table, riffle_cards card)
{
    const int turn = table->plays % GONGZHU_SEATS, seat = seat_to_play(table);
    table->bit_of_play[table->plays] = (uint8_t)bit_of(card);
    table->seat_of_play[table->plays] = (uint8_t)seat;
    if (turn == 0)
        table->led = suit_of(card);
    bool is_best = (card & table->led) > table->top;
    table->lacks[seat] |= when(!(card & table->led), table->led);
    table->top ^= when(is_best, table->top ^ card);
    table->winner ^= -(int)is_best & (table->winner ^ seat);
    table->trick |= card;
    table->played |= card;
    table->plays++;
    if (turn == GONGZHU_SEATS - 1) {
        table->won[table->winner] |= table->trick;
        table->suits_led |= table->led;
        table->trick = table->led = table->top = 0;
    }
}

/* The same table when only so many cards had been played. */
static inline riffle_gongzhu_table table_before(const riffle_gongzhu_table *later, int plays)
{
    riffle_gongzhu_table table = {later->rules,
                                  .winner = later->plays ? later->seat_of_play[0] : later->winner};
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        table.exposed[seat] = later->exposed[seat];
    while (table.plays < plays)
        lay_card(&table, card_at(later->bit_of_play[table.plays]));
    return table;
}

static inline riffle_cards cards_played_by(const riffle_gongzhu_table *table, int seat)
{
    riffle_cards cards = 0;
    for (int play = 0; play < table->plays; play++)
        cards |= when(table->seat_of_play[play] == seat, card_at(table->bit_of_play[play]));
    return cards;
}
