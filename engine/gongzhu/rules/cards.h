/* Sets of cards, and their names. */
#pragma once

#include "gongzhu/score/pile.h"

enum { HAND_SIZE = 13, SUIT_BITS = 16 };

#define SPADES RIFFLE_CARDS_IN(RIFFLE_SPADES)
#define HEARTS RIFFLE_CARDS_IN(RIFFLE_HEARTS)
#define DIAMONDS RIFFLE_CARDS_IN(RIFFLE_DIAMONDS)
#define CLUBS RIFFLE_CARDS_IN(RIFFLE_CLUBS)
#define WHOLE_PACK (SPADES | HEARTS | DIAMONDS | CLUBS)
#define THE_PIG RIFFLE_CARDS_OF(RIFFLE_SPADES, 12)
#define THE_SHEEP RIFFLE_CARDS_OF(RIFFLE_DIAMONDS, 11)
#define THE_DOUBLER RIFFLE_CARDS_OF(RIFFLE_CLUBS, 10)
#define THE_ACE RIFFLE_CARDS_OF(RIFFLE_HEARTS, 1)
#define EXPOSABLE_CARDS (THE_PIG | THE_ACE | THE_SHEEP | THE_DOUBLER) /* one of each suit */
#define SCORING_CARDS (HEARTS | THE_PIG | THE_SHEEP | THE_DOUBLER)

/* For a card that a seat may not expose, although the rules allow exposing. */
static inline const char *why_not_exposable(riffle_cards card)
{
    return card & EXPOSABLE_CARDS ? "it does not hold that card"
                                  : "only S12, H1, D11 and C10 may be exposed";
}

/* These three need a set that is not empty. */
static inline int bit_of(riffle_cards card)
{
    return __builtin_ctzll(card);
}

static inline riffle_cards highest(riffle_cards cards)
{
    return UINT64_C(1) << (63 - __builtin_clzll(cards));
}

static inline riffle_cards suit_of(riffle_cards card)
{
    return SPADES << (bit_of(card) & -SUIT_BITS);
}

static inline riffle_cards lowest(riffle_cards cards)
{
    return cards & -cards;
}

static inline int count_cards(riffle_cards cards)
{
    return __builtin_popcountll(cards);
}

static inline riffle_cards cards_of(riffle_card card)
{
    return RIFFLE_CARDS_OF(RIFFLE_SUIT(card), RIFFLE_RANK(card));
}

static inline riffle_pile pile_of(riffle_cards won)
{
    return (riffle_pile)((won & HEARTS) >> SUIT_BITS | (won & THE_PIG ? RIFFLE_PILE_PIG : 0) |
                         (won & THE_SHEEP ? RIFFLE_PILE_SHEEP : 0) |
                         (won & THE_DOUBLER ? RIFFLE_PILE_DOUBLER : 0));
}

static inline riffle_cards cards_in_pile(riffle_pile pile)
{
    return (riffle_cards)(pile & RIFFLE_PILE_HEARTS) << SUIT_BITS |
           (pile & RIFFLE_PILE_PIG ? THE_PIG : 0) | (pile & RIFFLE_PILE_SHEEP ? THE_SHEEP : 0) |
           (pile & RIFFLE_PILE_DOUBLER ? THE_DOUBLER : 0);
}

static inline riffle_cards card_at(int bit)
{
    return UINT64_C(1) << bit;
}

/* The card with that index among them, from 0 and the lowest bit. */
static inline riffle_cards nth_card(riffle_cards cards, int index)
{
    for (; index; index--)
        cards &= cards - 1;
    return lowest(cards);
}

/* The arguments that print the card at a bit with "%c%d". */
#define BIT_NAME(bit) SUIT_LETTERS[(bit) / SUIT_BITS], ((bit) % SUIT_BITS + 1) % HAND_SIZE + 1
