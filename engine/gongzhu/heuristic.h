/* A quick player: an ordered list of preferences for leading, following and discarding.
 *
 * Each preference narrows the choice unless that would leave nothing. None branches, so several
 * deals are played at once. `a & b` reads "b, when a". */
#pragma once

#include "gongzhu/set_lanes.h"

#define ABOVE(card, suit) ((suit) & -(card) & ~(card))
#define PIG_CATCHERS ABOVE(THE_PIG, SPADES)
#define SHEEP_CATCHERS ABOVE(THE_SHEEP, DIAMONDS)
#define DOUBLER_CATCHERS ABOVE(THE_DOUBLER, CLUBS)
#define COURT_HEARTS ABOVE(RIFFLE_CARDS_OF(RIFFLE_HEARTS, 10), HEARTS)

/* All that the rules below are given. No other hand is in it. */
struct sight {
    sets hand, legal, unseen;
    sets trick, led, top;
    sets others_lack;      /* the suits that a seat on either side has failed to follow */
    sets is_last, is_ours; /* the latter if a partner is winning the trick */

    /* Of the seat that is winning the trick, or is to lead. It is collecting if it has all the
     * hearts won so far, and enough to hope for the rest. */
    sets winner_has_sheep, is_collecting;
};

/* The cards that would take the pig or the doubler, while someone else may still play it. */
KERNEL_INLINE sets exposed(sets unseen)
{
    return (any(unseen & THE_PIG) & PIG_CATCHERS) | (any(unseen & THE_DOUBLER) & DOUBLER_CATCHERS);
}

KERNEL_INLINE sets choose_lead(const struct sight *my)
{
    sets pig_is_out = any(my->unseen & THE_PIG);
    sets sheep_is_safe = none((my->unseen | my->others_lack) & SHEEP_CATCHERS);

    /* Cash the sheep once nothing can catch it, and top hearts when collecting them all. */
    sets choice = favour(my->legal, (sheep_is_safe & THE_SHEEP) |
                                        (my->is_collecting & HEARTS & ~up_to_highest(my->unseen)));
    choice = avoid(choice, THE_PIG | THE_SHEEP | (pig_is_out & PIG_CATCHERS));
    /* A suit that a neighbour lacks invites a discard. */
    choice = avoid(choice, my->others_lack);
    choice = avoid(choice, THE_DOUBLER | COURT_HEARTS | exposed(my->unseen));
    /* Drive the pig out, unless it or its catchers are here. */
    choice = favour(choice, pig_is_out & none(my->hand & PIG_CATCHERS) & SPADES);
    choice = avoid(choice, any(my->hand & THE_PIG) & SPADES);
    return lowest_of(choice & same_ranks(lowest_of(same_ranks(choice))));
}

KERNEL_INLINE sets choose_follow(const struct sight *my)
{
    sets to_come = ~my->is_last & my->unseen, under = my->top - 1;
    sets is_home = my->is_ours & none(to_come & my->led & ~under);
    sets sheep_is_safe = is_home | none((my->top | to_come) & SHEEP_CATCHERS);

    /* Give the pig or the doubler to an opponent, and bring the sheep home. */
    sets choice = favour(my->legal, (~my->is_ours & under & (THE_PIG | THE_DOUBLER)) |
                                        (sheep_is_safe & THE_SHEEP));
    choice = avoid(choice, sets_of(THE_PIG | THE_SHEEP | THE_DOUBLER));
    /* Keep the sheep's catchers until it shows. */
    choice =
        avoid(choice, (exposed(to_come) & ~under) | (any(my->unseen & THE_SHEEP) & SHEEP_CATCHERS));

    /* Play high to win the sheep, to stop a collector, or where a trick is harmless. */
    sets wants_sheep = any(my->trick & THE_SHEEP) & none(my->trick & THE_PIG) & ~is_home;
    sets must_stop = ~my->is_ours & my->is_collecting & any(my->trick & HEARTS);
    sets is_harmless = none(my->trick & (SCORING_CARDS & ~THE_SHEEP)) &
                       (my->is_last | has_more_than(my->unseen & my->led, 5));
    sets ducks = ~(wants_sheep | must_stop | is_harmless);
    choice = favour(choice, ducks & under);
    /* If it cannot duck, it leaves room to be overtaken. */
    sets goes_low = ducks & none(choice & under) & (~my->is_last | any(my->led & HEARTS));
    return either(goes_low, lowest_of(choice), highest_of(choice));
}

KERNEL_INLINE sets choose_discard(const struct sight *my)
{
    sets is_home = my->is_ours & (my->is_last | none(my->unseen & my->led & -my->top));
    sets choice = favour(my->legal, (is_home & THE_SHEEP) | (~my->is_ours & THE_PIG));
    /* Spare a partner the penalties, and keep hearts from an opponent who is collecting them. */
    choice = avoid(choice, sets_of(THE_SHEEP));
    choice = avoid(choice, (my->is_ours & (THE_PIG | THE_DOUBLER)) |
                               ((my->is_ours ^ my->is_collecting) & HEARTS));
    choice = favour(choice, any(my->unseen & THE_PIG) & PIG_CATCHERS);
    choice = favour(choice, (~my->winner_has_sheep & THE_DOUBLER) | COURT_HEARTS);
    choice = avoid(choice, any(my->unseen & THE_SHEEP) & SHEEP_CATCHERS);
    return lowest_of(choice & highest_of(same_ranks(choice)));
}

KERNEL_INLINE sets heuristic_card(const struct sight *my, bool leads)
{
    return leads ? choose_lead(my)
                 : either(none(my->hand & my->led), choose_discard(my), choose_follow(my));
}
