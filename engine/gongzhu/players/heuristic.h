/* A quick player: an ordered list of preferences for leading, following and discarding.
 *
 * Each preference narrows the choice unless that would leave nothing. None branches, so many
 * deals are played at once. */
#pragma once

#include "gongzhu/slices/set_slices.h"

/* The kinds of card that the preferences for a lead or a discard tell apart. A card's catchers
 * are those above it in its suit. */
enum {
    LOW_SPADES = 1 << 0,
    PIG = 1 << 1,
    PIG_CATCHERS = 1 << 2,
    LOW_HEARTS = 1 << 3,
    COURT_HEARTS = 1 << 4,
    LOW_DIAMONDS = 1 << 5,
    SHEEP = 1 << 6,
    SHEEP_CATCHERS = 1 << 7,
    LOW_CLUBS = 1 << 8,
    DOUBLER = 1 << 9,
    DOUBLER_CATCHERS = 1 << 10,

    ANY_SPADE = LOW_SPADES | PIG | PIG_CATCHERS,
    ANY_HEART = LOW_HEARTS | COURT_HEARTS,
    ANY_DIAMOND = LOW_DIAMONDS | SHEEP | SHEEP_CATCHERS,
    ANY_CLUB = LOW_CLUBS | DOUBLER | DOUBLER_CATCHERS,
};

enum { HEARTS_TO_COLLECT = 8 };

#define ABOVE(rank) (EVERY_RANK & -(2U << (rank)))

/* All that the rules below are given. No other hand is in it. */
struct sight {
    const struct cards *hand, *unplayed;
    const slice *led;         /* by suit */
    const struct set *under;  /* the ranks below the card that is winning the trick */
    slice others_lack[SUITS]; /* where a seat on either side has failed to follow */
    slice is_last, is_ours;   /* the latter if a partner is winning the trick */
    slice trick_has_hearts, trick_has_pig, trick_has_sheep, trick_has_doubler;

    /* Of the seat that is winning the trick, or is to lead. It is collecting if it has all the
     * hearts won so far, and enough to hope for the rest. */
    slice winner_has_sheep, is_collecting;
};

/* A card's bit in a set of kinds. */
KERNEL_INLINE int kind_of(int suit, int rank)
{
    return suit == RIFFLE_SPADES     ? bit_of(LOW_SPADES) + (rank >= QUEEN) + (rank > QUEEN)
           : suit == RIFFLE_HEARTS   ? bit_of(LOW_HEARTS) + (rank >= JACK)
           : suit == RIFFLE_DIAMONDS ? bit_of(LOW_DIAMONDS) + (rank >= JACK) + (rank > JACK)
                                     : bit_of(LOW_CLUBS) + (rank >= TEN) + (rank > TEN);
}

KERNEL_INLINE struct set kinds_in(const struct cards *cards)
{
    struct set kinds = set_of(0);
    EACH (suit, SUITS)
        EACH (rank, RANKS)
            kinds.has[kind_of(suit, rank)] |= cards->in[suit].has[rank];
    return kinds;
}

/* The highest or the lowest card of these kinds. Of equal ranks, it is that of the first suit. */
KERNEL_INLINE void pick(const struct cards *cards, struct set kinds, bool goes_high,
                        struct card *card)
{
    slice found = NEVER;
    EACH (suit, SUITS)
        card->suit[suit] = NEVER;
    EACH (i, RANKS) {
        const int rank = goes_high ? ACE - i : i;
        slice here = NEVER;
        EACH (suit, SUITS) {
            slice fits = cards->in[suit].has[rank] & kinds.has[kind_of(suit, rank)] & ~found;
            card->suit[suit] |= fits;
            here |= fits;
        }
        card->rank.has[rank] = here;
        found |= here;
    }
    keep_first_suit(card);
}

KERNEL_INLINE struct set unseen_in(const struct sight *my, int suit)
{
    return without(my->unplayed->in[suit], my->hand->in[suit]);
}

/* Whether someone else may still play the card. */
KERNEL_INLINE slice is_out(const struct sight *my, riffle_cards card)
{
    const int suit = bit_of(card) / SUIT_BITS, rank = bit_of(card) % SUIT_BITS;
    return my->unplayed->in[suit].has[rank] & ~my->hand->in[suit].has[rank];
}

KERNEL_INLINE void choose_lead(const struct sight *my, struct card *card)
{
    const slice *lack = my->others_lack;
    slice pig_is_out = is_out(my, THE_PIG);
    slice sheep_is_safe =
        ~any_of(unseen_in(my, RIFFLE_DIAMONDS), ABOVE(JACK)) & ~lack[RIFFLE_DIAMONDS];
    struct set held = kinds_in(my->hand);

    /* Cash the sheep once nothing can catch it, and top hearts when collecting them all. */
    struct cards cards = *my->hand;
    struct set *hearts = &cards.in[RIFFLE_HEARTS];
    struct set top_hearts = without(*hearts, under_highest(unseen_in(my, RIFFLE_HEARTS)));
    slice cashes_hearts = my->is_collecting & any(top_hearts);
    *hearts = either_set(cashes_hearts, top_hearts, *hearts);
    struct set choice = favour(
        kinds_in(&cards), join(only_if(sheep_is_safe, SHEEP), only_if(cashes_hearts, ANY_HEART)));
    choice = avoid(choice, join(set_of(PIG | SHEEP), only_if(pig_is_out, PIG_CATCHERS)));
    /* A suit that a neighbour lacks invites a discard. */
    choice = avoid(choice, join(join(only_if(lack[RIFFLE_SPADES], ANY_SPADE),
                                     only_if(lack[RIFFLE_HEARTS], ANY_HEART)),
                                join(only_if(lack[RIFFLE_DIAMONDS], ANY_DIAMOND),
                                     only_if(lack[RIFFLE_CLUBS], ANY_CLUB))));
    struct set exposed =
        join(only_if(pig_is_out, PIG_CATCHERS), only_if(is_out(my, THE_DOUBLER), DOUBLER_CATCHERS));
    choice = avoid(choice, join(set_of(DOUBLER | COURT_HEARTS), exposed));
    /* Drive the pig out, unless it or its catchers are here. */
    choice = favour(choice, only_if(pig_is_out & ~any_of(held, PIG_CATCHERS), ANY_SPADE));
    choice = avoid(choice, only_if(any_of(held, PIG), ANY_SPADE));
    pick(&cards, choice, false, card);
}

/* Its sets are of ranks in the suit led. */
KERNEL_INLINE struct set choose_follow(const struct sight *my, struct set choice, struct set unseen,
                                       slice is_home)
{
    const slice spades = my->led[RIFFLE_SPADES], diamonds = my->led[RIFFLE_DIAMONDS],
                clubs = my->led[RIFFLE_CLUBS];
    const struct set under = *my->under, to_come = provided(~my->is_last, unseen);
    struct set penalty = join(only_if(spades, 1 << QUEEN), only_if(clubs, 1 << TEN));
    struct set sheep = only_if(diamonds, 1 << JACK);
    slice sheep_is_safe = is_home | ~(under.has[JACK] | any_of(to_come, ABOVE(JACK)));

    /* Give the pig or the doubler to an opponent, and bring the sheep home. */
    choice = favour(choice, join(provided(~my->is_ours, common(penalty, under)),
                                 provided(sheep_is_safe, sheep)));
    choice = avoid(choice, join(penalty, sheep));
    /* Do not take a penalty that is still to come, and keep the sheep's catchers until it shows. */
    struct set exposed = join(only_if(spades & to_come.has[QUEEN], ABOVE(QUEEN)),
                              only_if(clubs & to_come.has[TEN], ABOVE(TEN)));
    choice = avoid(
        choice, join(without(exposed, under), only_if(diamonds & unseen.has[JACK], ABOVE(JACK))));

    /* Play high to win the sheep, to stop a collector, or where a trick is harmless. */
    struct count out = count_of(unseen);
    slice six_are_out = out.bit[3] | (out.bit[2] & out.bit[1]);
    slice wants_sheep = my->trick_has_sheep & ~my->trick_has_pig & ~is_home;
    slice must_stop = ~my->is_ours & my->is_collecting & my->trick_has_hearts;
    slice is_harmless = ~(my->trick_has_hearts | my->trick_has_pig | my->trick_has_doubler) &
                        (my->is_last | six_are_out);
    slice ducks = ~(wants_sheep | must_stop | is_harmless), can_duck = any(common(choice, under));
    choice = either_set(ducks & can_duck, common(choice, under), choice);
    /* If it cannot duck, it leaves room to be overtaken. */
    slice goes_low = ducks & ~can_duck & (~my->is_last | my->led[RIFFLE_HEARTS]);
    return either_set(goes_low, lowest_of(choice), highest_of(choice));
}

KERNEL_INLINE void choose_discard(const struct sight *my, slice is_home, struct card *card)
{
    struct set choice =
        favour(kinds_in(my->hand), join(only_if(is_home, SHEEP), only_if(~my->is_ours, PIG)));
    /* Spare a partner the penalties, and keep hearts from an opponent who is collecting them. */
    choice = avoid(choice, set_of(SHEEP));
    choice = avoid(choice, join(only_if(my->is_ours, PIG | DOUBLER),
                                only_if(my->is_ours ^ my->is_collecting, ANY_HEART)));
    choice = favour(choice, only_if(is_out(my, THE_PIG), PIG_CATCHERS));
    choice = favour(choice, join(only_if(~my->winner_has_sheep, DOUBLER), set_of(COURT_HEARTS)));
    choice = avoid(choice, only_if(is_out(my, THE_SHEEP), SHEEP_CATCHERS));
    pick(my->hand, choice, true, card);
}

KERNEL_INLINE void choose_reply(const struct sight *my, struct card *card)
{
    struct set legal = in_suit(my->hand, my->led);
    struct set unseen = without(in_suit(my->unplayed, my->led), legal);
    slice is_home = my->is_ours & (my->is_last | ~any(without(unseen, *my->under)));
    struct card follow = {{my->led[0], my->led[1], my->led[2], my->led[3]},
                          choose_follow(my, legal, unseen, is_home)};
    choose_discard(my, is_home, card);
    replace_card(card, any(legal), &follow);
}
