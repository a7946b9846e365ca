/* Deals in play, one in each 16-bit lane, all at the same move. trick.h has the same rules for one.
 *
 * Seats are counted from the leader of the trick, so the seat to play is the same in every lane. */
#pragma once

#include "gongzhu/players/policy.h"
#include "gongzhu/slices/slices.h"

enum { LANE_DEALS = LANES / 2, SUIT_CARDS = (1 << RANKS) - 1 };

/* As a mask, all ones is true. */
typedef int16_t numbers __attribute__((vector_size(LANES)));

/* A suit's cards have a bit each, from the two up. */
struct seat_lanes {
    numbers hand[SUITS], pile;
    numbers lacks; /* a bit a suit */
    numbers is_random;
};

struct deal_lanes {
    struct seat_lanes seat[GONGZHU_SEATS];
    numbers leader;          /* the first one's own number */
    numbers barred[SUITS];   /* the exposed card, until its suit has been led */
    numbers teams;           /* a mask */
    numbers led, top;        /* a suit's number; and its highest card in the trick, as a rank */
    numbers winner;          /* so far */
    numbers trick, at_stake; /* as a pile, and its cost in tens of points by the common scoring */
    int plays;
};

/* A loop over the lanes in which a mask is set. */
#define EACH_LANE(lane, mask)                                                                      \
    for (uint64_t left = lanes_bits((lanes)(mask)) & UINT64_MAX / 3, (lane);                       \
         (lane) = lowest_bit(left) / 2, left; left &= left - 1)

KERNEL_INLINE numbers numbers_of(int value)
{
    return (numbers){0} + (int16_t)value;
}

KERNEL_INLINE numbers choose(numbers mask, numbers a, numbers b)
{
    return (numbers)lanes_select((lanes)mask, (lanes)a, (lanes)b);
}

KERNEL_INLINE numbers is(numbers a, int value)
{
    return (numbers)lanes_opaque((lanes)(a == numbers_of(value)));
}

KERNEL_INLINE numbers above(numbers a, int value)
{
    return (numbers)lanes_opaque((lanes)(a > numbers_of(value)));
}

KERNEL_INLINE numbers holds(numbers set, int members)
{
    return is(set & numbers_of(members), members);
}

KERNEL_INLINE numbers at_most(numbers a, int most)
{
    return (numbers)lanes_min_unsigned((lanes)a, (lanes)numbers_of(most));
}

KERNEL_INLINE numbers count_ranks(numbers ranks)
{
    ranks -= ranks >> 1 & 0x5555;
    ranks = (ranks & 0x3333) + (ranks >> 2 & 0x3333);
    ranks = (ranks + (ranks >> 4)) & 0x0F0F;
    return (ranks + (ranks >> 8)) & 0x1F;
}

/* 1 << rank, for a rank below 13. */
KERNEL_INLINE numbers card_of_rank(numbers rank)
{
    const numbers low = (numbers)lanes_bit((lanes)rank) & 0xFF;
    return choose(above(rank, 7), low << 8, low);
}

KERNEL_INLINE int ranks_in(riffle_cards cards, int suit)
{
    return (int)(cards >> suit * SUIT_BITS & SUIT_CARDS);
}

KERNEL_INLINE int16_t cost_of(riffle_cards cards)
{
    const riffle_cards tens = cards & HEARTS & -RIFFLE_CARDS_OF(RIFFLE_HEARTS, 5);
    const int courts = ranks_in(cards, RIFFLE_HEARTS) >> (RANKS - 4);
    return (int16_t)(count_cards(tens) + (courts & 3) + 3 * (courts >> 2 & 1) + 4 * (courts >> 3) +
                     (cards & THE_PIG ? 10 : 0) - (cards & THE_SHEEP ? 10 : 0));
}

/* Every lane takes the table's position, but for the hands. */
static __attribute__((unused)) void spread_position(const riffle_gongzhu_table *from,
                                                    struct deal_lanes *deals)
{
    const int turn = from->plays % GONGZHU_SEATS,
              leader = (seat_to_play(from) + GONGZHU_SEATS - turn) % GONGZHU_SEATS;
    for (int nth = 0; nth < GONGZHU_SEATS; nth++) {
        const int seat = (leader + nth) % GONGZHU_SEATS;
        int lacks = 0;
        for (int suit = 0; suit < SUITS; suit++)
            lacks |= (ranks_in(from->lacks[seat], suit) & 1) << suit;
        deals->seat[nth] =
            (struct seat_lanes){.pile = numbers_of(pile_of(from->won[seat])), numbers_of(lacks)};
    }
    for (int suit = 0; suit < SUITS; suit++)
        deals->barred[suit] = numbers_of(ranks_in(all_exposed(from) & ~from->suits_led, suit));
    deals->leader = numbers_of(leader);
    deals->teams = numbers_of(-from->rules.teams);
    deals->led = numbers_of(turn ? bit_of(from->top) / SUIT_BITS : 0);
    deals->top = numbers_of(turn ? bit_of(from->top) % SUIT_BITS : 0);
    deals->winner = numbers_of((from->winner + GONGZHU_SEATS - leader) % GONGZHU_SEATS);
    deals->trick = numbers_of(pile_of(from->trick));
    deals->at_stake = numbers_of(cost_of(from->trick));
    deals->plays = from->plays;
}

KERNEL_INLINE void put_hands(const struct open_deal *open, int lane, struct deal_lanes *deals)
{
    EACH (nth, GONGZHU_SEATS) {
        const int seat = (deals->leader[lane] + nth) & (GONGZHU_SEATS - 1);
        EACH (suit, SUITS)
            deals->seat[nth].hand[suit][lane] = (int16_t)(open->hands[seat] >> suit * SUIT_BITS);
        deals->seat[nth].is_random[lane] = (int16_t) - (open->random_seats >> seat & 1);
    }
}

/* Lanes past the count repeat the last deal. */
static __attribute__((unused)) void load_deals(const struct placed_deal from[], int count,
                                               struct deal_lanes *deals)
{
    enum { VECTORS = offsetof(struct deal_lanes, plays) / sizeof(numbers) };
    numbers lane_number;
    for (int lane = 0; lane < LANE_DEALS; lane++)
        lane_number[lane] = (int16_t)lane;
    spread_position(from->table, deals);
    for (int lane = 1; lane < count && lane < LANE_DEALS; lane++) {
        if (from[lane].table == from[lane - 1].table)
            continue;
        struct deal_lanes other;
        spread_position(from[lane].table, &other);
        for (int i = 0; i < VECTORS; i++)
            ((numbers *)deals)[i] =
                choose(above(lane_number, lane - 1), ((numbers *)&other)[i], ((numbers *)deals)[i]);
    }
    for (int lane = 0; lane < LANE_DEALS; lane++)
        put_hands(&from[lane < count ? lane : count - 1].open, lane, deals);
}

/* The seat that was `by` turns after the first becomes the first. */
KERNEL_INLINE void turn_seats(struct deal_lanes *deals, numbers by)
{
    enum { VECTORS = sizeof(struct seat_lanes) / sizeof(numbers) };
    const numbers by_one = holds(by, 1), by_two = holds(by, 2);
    EACH (i, VECTORS) {
        numbers was[GONGZHU_SEATS], next[GONGZHU_SEATS];
        EACH (nth, GONGZHU_SEATS)
            was[nth] = ((numbers *)&deals->seat[nth])[i];
        EACH (nth, GONGZHU_SEATS)
            next[nth] = choose(by_one, was[(nth + 1) % GONGZHU_SEATS], was[nth]);
        EACH (nth, GONGZHU_SEATS)
            ((numbers *)&deals->seat[nth])[i] = choose(by_two, next[nth ^ 2], next[nth]);
    }
    deals->leader = (deals->leader + by) & (GONGZHU_SEATS - 1);
}

KERNEL_INLINE void end_trick(struct deal_lanes *deals)
{
    turn_seats(deals, deals->winner);
    deals->seat->pile |= deals->trick;
    EACH (suit, SUITS)
        deals->barred[suit] &= ~is(deals->led, suit);
    deals->trick = deals->at_stake = deals->winner = numbers_of(0);
}

/* Each card is given by its bit in a set. */
static __attribute__((unused)) void lay_lanes(struct deal_lanes *deals, numbers bit)
{
    const int turn = deals->plays++ % GONGZHU_SEATS;
    struct seat_lanes *seat = &deals->seat[turn];
    const numbers suit = bit >> 4, rank = bit & (SUIT_BITS - 1), card = card_of_rank(rank);
    EACH (its, SUITS)
        seat->hand[its] ^= is(suit, its) & card;
    if (turn == 0) {
        deals->led = suit;
        deals->top = rank;
    }
    const numbers follows = suit == deals->led, is_best = follows & (rank > deals->top);
    seat->lacks |= ~follows & card_of_rank(deals->led);
    deals->top = choose(is_best, rank, deals->top);
    deals->winner = choose(is_best, numbers_of(turn), deals->winner);

    const numbers is_heart = is(suit, RIFFLE_HEARTS), is_pig = is(bit, bit_of(THE_PIG)),
                  is_sheep = is(bit, bit_of(THE_SHEEP));
    deals->trick |= (is_heart & card) | (is_pig & RIFFLE_PILE_PIG) |
                    (is_sheep & RIFFLE_PILE_SHEEP) |
                    (is(bit, bit_of(THE_DOUBLER)) & numbers_of(RIFFLE_PILE_DOUBLER));
    deals->at_stake += (is_heart & ((above(rank, 8) & (rank - 8)) - above(rank, 2))) +
                       (is_pig & 10) - (is_sheep & 10);
    if (turn == GONGZHU_SEATS - 1)
        end_trick(deals);
}
