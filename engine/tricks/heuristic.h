/* A quick player: an ordered list of preferences for leading, following and discarding.
 *
 * Each preference narrows the choice unless it would leave nothing, so few of them branch. */
#pragma once

#include "lanes/lanes.h"
#include "tricks/trick.h"

#define ABOVE(card, suit) ((suit) & -(card) & ~(card))
#define PIG_CATCHERS ABOVE(THE_PIG, SPADES)
#define SHEEP_CATCHERS ABOVE(THE_SHEEP, DIAMONDS)
#define DOUBLER_CATCHERS ABOVE(THE_DOUBLER, CLUBS)
#define EVERY_SUIT UINT64_C(0x0001000100010001)
#define COURT_HEARTS ABOVE(RIFFLE_CARDS_OF(RIFFLE_HEARTS, 10), HEARTS)

KERNEL_INLINE riffle_cards ranks_in(riffle_cards cards)
{
    cards |= cards >> 2 * SUIT_BITS;
    return (cards | cards >> SUIT_BITS) & SPADES;
}

/* The cards that would take the pig or the doubler, while someone else may still play it. */
KERNEL_INLINE riffle_cards exposed(riffle_cards unseen)
{
    return when(unseen & THE_PIG, PIG_CATCHERS) | when(unseen & THE_DOUBLER, DOUBLER_CATCHERS);
}

/* Whether a seat has every heart won so far, and enough of them to hope for all. */
KERNEL_INLINE bool is_collecting(const riffle_gongzhu_table *table, int seat)
{
    riffle_cards hearts = table->played & ~table->trick & HEARTS;
    return (count_cards(hearts) >= 8) & !(hearts & ~table->won[seat]);
}

KERNEL_INLINE riffle_cards choose_lead(const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    riffle_cards hand = view->hand, unseen = WHOLE_PACK & ~table->played & ~hand,
                 choice = view->legal;
    riffle_cards next = table->lacks[(view->seat + 1) & 3] | table->lacks[(view->seat + 3) & 3];

    /* Cash the sheep once nothing can catch it, and all hearts once they cannot be stopped. */
    choice = prefer(choice, when(!(unseen & SHEEP_CATCHERS) & !(next & DIAMONDS), THE_SHEEP) |
                                when(is_collecting(table, view->seat),
                                     HEARTS & -highest((unseen & HEARTS) | 1)));
    choice = prefer(choice, ~(THE_PIG | THE_SHEEP | when(unseen & THE_PIG, PIG_CATCHERS)));
    /* A suit that an opponent lacks invites a discard. */
    choice = prefer(choice, ~next);
    choice = prefer(choice, ~(THE_DOUBLER | exposed(unseen) | COURT_HEARTS));
    /* Drive the pig out, unless it or its catchers are here. */
    bool can_drive = ((unseen & THE_PIG) != 0) & !(hand & PIG_CATCHERS);
    choice = prefer(choice, when(can_drive, SPADES));
    choice = prefer(choice, ~when(hand & THE_PIG, SPADES));
    return lowest(choice & lowest(ranks_in(choice)) * EVERY_SUIT);
}

KERNEL_INLINE riffle_cards choose_follow(const riffle_gongzhu_view *view, bool is_last,
                                         bool is_ours)
{
    const riffle_gongzhu_table *table = view->table;
    riffle_cards unseen = WHOLE_PACK & ~table->played & ~view->hand, choice = view->legal;
    riffle_cards to_come = when(!is_last, unseen), under = table->top - 1;
    bool is_settled = (to_come & table->led) < table->top, has_sheep = table->trick & THE_SHEEP;
    bool has_pig = table->trick & THE_PIG;
    bool must_stop =
        !is_ours & is_collecting(table, table->winner) & ((table->trick & HEARTS) != 0);

    /* Give the pig or the doubler to an opponent, and bring the sheep home. */
    bool sheep_is_safe = (is_ours & is_settled) | !((table->top | to_come) & SHEEP_CATCHERS);
    choice = prefer(choice, when(!is_ours, (THE_PIG | THE_DOUBLER) & under) |
                                when(sheep_is_safe, THE_SHEEP));
    choice = prefer(choice, ~(THE_PIG | THE_SHEEP | THE_DOUBLER));
    choice = prefer(choice, ~exposed(to_come) | under);
    /* Keep the sheep's catchers until it shows, and then fight for it. */
    choice = prefer(choice, ~when(unseen & THE_SHEEP, SHEEP_CATCHERS));
    bool wants_it = (has_sheep & !has_pig & !(is_ours & is_settled)) | must_stop;
    bool is_harmless = !(table->trick & SCORING_CARDS & ~THE_SHEEP) & !(table->led & HEARTS) &
                       (is_last | (count_cards(unseen & table->led) > 5));

    /* Shed a high card where that is free; otherwise duck, or leave room to be overtaken. */
    choice = prefer(choice, when(!wants_it & !is_harmless, under));
    bool goes_low =
        !wants_it & !is_harmless & !(choice & under) & (!is_last | ((table->led & HEARTS) != 0));
    return highest(prefer(choice, when(goes_low, lowest(choice))));
}

KERNEL_INLINE riffle_cards choose_discard(const riffle_gongzhu_view *view, bool is_last,
                                          bool is_ours)
{
    const riffle_gongzhu_table *table = view->table;
    riffle_cards unseen = WHOLE_PACK & ~table->played & ~view->hand, choice = view->legal;
    bool is_settled = is_last | ((unseen & table->led) < table->top);
    bool is_gift = is_ours & is_settled, feeds = is_collecting(table, table->winner);

    choice = prefer(choice, when(is_gift, THE_SHEEP) | when(!is_ours, THE_PIG));
    choice = prefer(choice, ~THE_SHEEP);
    /* Spare a partner the penalties, and keep hearts from an opponent who is collecting them. */
    choice =
        prefer(choice, ~(when(is_ours, THE_PIG | THE_DOUBLER) | when(is_ours != feeds, HEARTS)));
    choice = prefer(choice, when(unseen & THE_PIG, PIG_CATCHERS));
    choice =
        prefer(choice, when(!(table->won[table->winner] & THE_SHEEP), THE_DOUBLER) | COURT_HEARTS);
    choice = prefer(choice, ~when(unseen & THE_SHEEP, SHEEP_CATCHERS));
    return lowest(choice & highest(ranks_in(choice)) * EVERY_SUIT);
}

/* `turn` is the place in the trick, from 0. */
KERNEL_INLINE riffle_cards heuristic_card(const riffle_gongzhu_view *view, int turn)
{
    if (turn == 0)
        return choose_lead(view);
    bool is_last = turn == GONGZHU_SEATS - 1;
    bool is_ours = turn > 1 && view->table->rules.teams & (view->table->winner == (view->seat ^ 2));
    return view->legal & view->table->led ? choose_follow(view, is_last, is_ours)
                                          : choose_discard(view, is_last, is_ours);
}
