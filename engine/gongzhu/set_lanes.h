/* Sets of cards in lanes, one deal each. A condition is a set too: all bits, or none. */
#pragma once

#include "gongzhu/cards.h"
#include "lanes/lanes.h"

enum { SET_LANES = LANES / 8 };

typedef lanes64 sets;

KERNEL_INLINE sets sets_of(riffle_cards cards)
{
    return (sets){0} + cards;
}

KERNEL_INLINE sets none(sets cards)
{
    return (sets)lanes_opaque((lanes)lanes64_is_zero(cards));
}

KERNEL_INLINE sets any(sets cards)
{
    return ~none(cards);
}

KERNEL_INLINE sets either(sets condition, sets a, sets b)
{
    return (sets)lanes_select((lanes)condition, (lanes)a, (lanes)b);
}

/* Narrows the choice to the cards wanted, unless that would leave none. */
KERNEL_INLINE sets favour(sets choice, sets wanted)
{
    return choice & (wanted | none(choice & wanted));
}

KERNEL_INLINE sets avoid(sets choice, sets unwanted)
{
    return favour(choice, ~unwanted);
}

KERNEL_INLINE sets suits_of(sets cards)
{
    return (sets)((lanes16)cards != 0) & WHOLE_PACK;
}

/* The highest card of each suit, and every rank below it. */
KERNEL_INLINE sets up_to_highest(sets cards)
{
    lanes16 suits = (lanes16)cards;
    UNROLL
    for (int shift = 1; shift < SUIT_BITS; shift *= 2)
        suits |= suits >> shift;
    return (sets)suits;
}

KERNEL_INLINE sets highest_of(sets one_suit)
{
    return one_suit & ~(sets)((lanes16)up_to_highest(one_suit) >> 1);
}

KERNEL_INLINE sets lowest_of(sets cards)
{
    return cards & -cards;
}

/* Every card that has the rank of one of these. */
KERNEL_INLINE sets same_ranks(sets cards)
{
    cards |= cards >> 2 * SUIT_BITS | cards << 2 * SUIT_BITS;
    return cards | (sets)((lanes32)cards >> SUIT_BITS | (lanes32)cards << SUIT_BITS);
}

KERNEL_INLINE sets has_more_than(sets one_suit, uint16_t count)
{
    lanes16 bits = (lanes16)one_suit;
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    return any((sets)(((bits * 0x1111 >> 12) + (uint16_t)(SUIT_BITS - 1 - count)) & SUIT_BITS));
}
