/* Cards, sets of them and seats, in slices. */
#pragma once

#include "gongzhu/rules/cards.h"
#include "gongzhu/slices/slices.h"

/* Ranks are counted from the two, as the bits of a suit are. */
enum { TEN = 8, JACK, QUEEN, KING, ACE, EVERY_RANK = (1 << RANKS) - 1 };

/* A set of up to 13 things, most often the ranks of one suit. */
struct set {
    slice has[RANKS];
};

struct cards {
    struct set in[SUITS];
};

/* One suit, and one rank. */
struct card {
    slice suit[SUITS];
    struct set rank;
};

/* The two bits of a seat's number. Partners have the same `odd`. */
struct seat {
    slice odd, high;
};

KERNEL_INLINE struct seat seat_of(int seat)
{
    return (struct seat){slice_of(seat & 1), slice_of(seat & 2)};
}

KERNEL_INLINE slice is_seat(struct seat a, struct seat b)
{
    return ~(a.odd ^ b.odd) & ~(a.high ^ b.high);
}

KERNEL_INLINE struct seat either_seat(slice condition, struct seat a, struct seat b)
{
    return (struct seat){either(condition, a.odd, b.odd), either(condition, a.high, b.high)};
}

/* Of four slices that lie `stride` apart, the seat's own. */
KERNEL_INLINE slice for_seat(struct seat seat, const slice *slices, ptrdiff_t stride)
{
    return either(seat.high, either(seat.odd, slices[3 * stride], slices[2 * stride]),
                  either(seat.odd, slices[stride], slices[0]));
}

/* The members that have a bit, in the deals where the condition holds. */
KERNEL_INLINE struct set only_if(slice condition, uint64_t members)
{
    struct set set;
    EACH (i, RANKS)
        set.has[i] = members >> i & 1 ? condition : NEVER;
    return set;
}

KERNEL_INLINE struct set set_of(uint64_t members)
{
    return only_if(ALWAYS, members);
}

KERNEL_INLINE struct set join(struct set a, struct set b)
{
    EACH (i, RANKS)
        a.has[i] |= b.has[i];
    return a;
}

KERNEL_INLINE struct set common(struct set a, struct set b)
{
    EACH (i, RANKS)
        a.has[i] &= b.has[i];
    return a;
}

KERNEL_INLINE struct set without(struct set a, struct set b)
{
    EACH (i, RANKS)
        a.has[i] &= ~b.has[i];
    return a;
}

KERNEL_INLINE struct set provided(slice condition, struct set set)
{
    return common(set, only_if(condition, EVERY_RANK));
}

KERNEL_INLINE struct set either_set(slice condition, struct set a, struct set b)
{
    EACH (i, RANKS)
        a.has[i] = either(condition, a.has[i], b.has[i]);
    return a;
}

KERNEL_INLINE slice any_of(struct set set, uint64_t members)
{
    slice found = NEVER;
    EACH (i, RANKS)
        found |= members >> i & 1 ? set.has[i] : NEVER;
    return found;
}

KERNEL_INLINE slice any(struct set set)
{
    return any_of(set, EVERY_RANK);
}

/* Narrows the choice to what is wanted, unless that would leave nothing. */
KERNEL_INLINE struct set favour(struct set choice, struct set wanted)
{
    return common(choice, join(wanted, only_if(~any(common(choice, wanted)), EVERY_RANK)));
}

KERNEL_INLINE struct set avoid(struct set choice, struct set unwanted)
{
    return without(choice, provided(any(without(choice, unwanted)), unwanted));
}

/* Every rank that is under the highest of these. */
KERNEL_INLINE struct set under_highest(struct set set)
{
    struct set under;
    slice found = NEVER;
    EACH (i, RANKS) {
        under.has[ACE - i] = found;
        found |= set.has[ACE - i];
    }
    return under;
}

KERNEL_INLINE struct set highest_of(struct set set)
{
    return without(set, under_highest(set));
}

KERNEL_INLINE struct set lowest_of(struct set set)
{
    slice found = NEVER;
    EACH (i, RANKS) {
        slice has = set.has[i];
        set.has[i] &= ~found;
        found |= has;
    }
    return set;
}

/* Adds the members two at a time, and then their carries in the same way. */
KERNEL_INLINE struct count count_of(struct set set)
{
    struct count count;
    EACH (bit, COUNT_BITS) {
        const int terms = RANKS >> bit;
        count.bit[bit] = set.has[0];
        EACH (pair, terms / 2) {
            slice carry = 2 * pair + 2 < terms ? set.has[2 * pair + 2] : NEVER;
            count.bit[bit] = add_bits(count.bit[bit], set.has[2 * pair + 1], &carry);
            set.has[pair] = carry;
        }
    }
    return count;
}

/* The ranks held in one suit, which may differ from deal to deal. */
KERNEL_INLINE struct set in_suit(const struct cards *cards, const slice suit[SUITS])
{
    struct set ranks;
    EACH (i, RANKS)
        ranks.has[i] = (suit[0] & cards->in[0].has[i]) | (suit[1] & cards->in[1].has[i]) |
                       (suit[2] & cards->in[2].has[i]) | (suit[3] & cards->in[3].has[i]);
    return ranks;
}

/* The suit and the rank of a set of one card. */
KERNEL_INLINE void name_card(const struct cards *one, struct card *card)
{
    card->rank = join(join(one->in[0], one->in[1]), join(one->in[2], one->in[3]));
    EACH (suit, SUITS)
        card->suit[suit] = any(one->in[suit]);
}

/* Puts another card in its place where the condition holds. */
KERNEL_INLINE void replace_card(struct card *card, slice condition, const struct card *other)
{
    card->rank = either_set(condition, other->rank, card->rank);
    EACH (suit, SUITS)
        card->suit[suit] = either(condition, other->suit[suit], card->suit[suit]);
}

/* Keeps only the first of the card's suits. */
KERNEL_INLINE void keep_first_suit(struct card *card)
{
    slice found = NEVER;
    EACH (suit, SUITS) {
        card->suit[suit] &= ~found;
        found |= card->suit[suit];
    }
}
