/* The rules of a trick. */
#pragma once

#include "gongzhu/cards.h"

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

static inline riffle_cards legal_cards(const riffle_gongzhu_table *table, riffle_cards hand)
{
    return prefer(hand, table->plays ? table->led : opening_card(table->rules.lead));
}

/* `turn` is the place in the trick, from 0. This keeps no history. */
static inline void lay_card(riffle_gongzhu_table *table, int turn, int seat, riffle_cards card)
{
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
        table->trick = table->led = table->top = 0;
    }
}
