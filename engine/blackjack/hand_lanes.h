/* A Black Jack hand in each byte lane.
 *
 * A hand is four times its value less 22, plus one for each ace that counts as 11. So it is
 * negative unless it is bust, hands are in the order of their values, and a card is just added. */
#pragma once

#include "hands/hand.h"
#include "lanes/flags.h"

enum {
    POINT = 4,
    SOFT_ACE = 1,
    EMPTY_HAND = -POINT * (BEST_TOTAL + 1),
    ACE_DROP = POINT * ACE_BONUS + SOFT_ACE, /* from counting as 11 to counting as 1 */
    BUST_ROOM = POINT * BEST_TOTAL,
};

/* The least hand of a value. */
KERNEL_INLINE int hand_worth(int value)
{
    return EMPTY_HAND + POINT * value;
}

KERNEL_INLINE lanes value_of(lanes hand)
{
    return (lanes)((lanes16)((hand - lanes_of(EMPTY_HAND)) & lanes_of(-POINT)) / POINT);
}

/* What a card adds to a hand. */
KERNEL_INLINE lanes card_of(lanes value)
{
#ifdef LANES_HAVE_LOOKUP
    static const uint8_t CARDS[16] = {0,         POINT + ACE_DROP, 2 * POINT,  3 * POINT,
                                      4 * POINT, 5 * POINT,        6 * POINT,  7 * POINT,
                                      8 * POINT, 9 * POINT,        TEN * POINT};
    return lanes_lookup(CARDS, value);
#else
    return flags_add(flags_equal(value, lanes_of(ACE)), (lanes)((lanes16)value * POINT),
                     lanes_of(ACE_DROP));
#endif
}

/* An ace counts 11 for as long as that does not bust the hand. Nobody draws on 21, so one card
 * never makes two aces drop. */
KERNEL_INLINE lanes drop_ace(lanes hand)
{
#ifdef LANES_HAVE_LOOKUP
    static const uint8_t DROPS[16] = {0, ACE_DROP, ACE_DROP, 0, 0, ACE_DROP, ACE_DROP, 0,
                                      0, ACE_DROP, ACE_DROP, 0, 0, ACE_DROP, ACE_DROP, 0};
    return hand - lanes_lookup_or_zero(DROPS, hand);
#else
    lanes sign_and_aces = hand & lanes_of(INT8_MIN | (POINT - 1));
    return flags_add(flags_above(sign_and_aces, lanes_of(0)), hand, lanes_of(-ACE_DROP));
#endif
}

/* From the sum of its two cards. */
KERNEL_INLINE lanes opening_hand(lanes cards)
{
    return drop_ace(cards + lanes_of(EMPTY_HAND));
}

/* Both the answer and `any_stands` are truths held in signs. */
KERNEL_INLINE lanes dealer_wants(lanes dealer, lanes any_stands)
{
    return (dealer - lanes_of(hand_worth(DEALER_STICKS))) & any_stands;
}

KERNEL_INLINE lanes if_soft(lanes hand, lanes soft, lanes hard)
{
#ifdef LANES_HAVE_FLAGS
    return flags_select(flags_has_bit(hand, lanes_of(SOFT_ACE)), soft, hard);
#else
    return select_by_sign((lanes)((lanes16)hand * (-INT8_MIN / SOFT_ACE)), soft, hard);
#endif
}

/* POINT times what the hand lacks of 21, which is negative if it is bust. */
KERNEL_INLINE lanes room_of(lanes hand)
{
    return ~hand & lanes_of(-POINT);
}

/* Less room is better, and a bust is worse than any standing hand. */
KERNEL_INLINE lanes final_room(lanes hand)
{
    return lanes_min_unsigned(room_of(hand), lanes_of(BUST_ROOM));
}

struct outcome {
    flags wins, loses, ties, busts;
};

KERNEL_INLINE struct outcome outcome_of(lanes hand, lanes dealer)
{
    const lanes mine = final_room(hand), dealers = final_room(dealer);
    return (struct outcome){flags_above(dealers, mine), flags_above(mine, dealers),
                            flags_equal(room_of(hand), dealers), flags_under(room_of(hand), 0)};
}
