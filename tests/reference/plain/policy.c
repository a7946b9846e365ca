/* Gongzhu's policy, a card at a time. It works all that it knows out from the plays. */
#include "reference/plain/heuristic.h"

#include <string.h>

static const struct reference_card KEY_CARDS[] = {{'S', 12}, {'H', 1}, {'D', 11}, {'C', 10}};

struct fact {
    int value, size;
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Those of a set that are of the suit, and stronger than `above` and weaker than `below`. */
static int count_between(uint64_t set, char suit, int above, int below)
{
    int count = 0;
    for (int strength = above + 1; strength < below; strength++)
        count += (set &
                  reference_bit((struct reference_card){suit, strength == 14 ? 1 : strength})) != 0;
    return count;
}

static int count_suit(uint64_t set, char suit)
{
    return count_between(set, suit, 1, 15);
}

struct knowledge {
    uint64_t hand, unseen, trick, won[4];
    int turn, winner, partner, cost;
    struct reference_card top;
};

static struct knowledge recall(const struct reference_view *view)
{
    const int finished = view->plays.count / 4 * 4;
    struct knowledge my = {reference_set(&view->hand), .turn = view->plays.count % 4, view->seat,
                           view->teams ? (view->seat + 2) % 4 : -1};
    my.unseen = 0x1FFF1FFF1FFF1FFF & ~my.hand & ~reference_set(&view->plays);
    for (int i = 0; i < finished; i++)
        my.won[view->won_by[i / 4]] |= reference_bit(view->plays.at[i]);
    for (int i = finished; i < view->plays.count; i++) {
        const struct reference_card card = view->plays.at[i];
        my.trick |= reference_bit(card);
        my.cost -= card.suit == 'C' ? 0 : reference_pile(&card, 1, "common");
        if (i == finished ||
            (card.suit == my.top.suit && reference_strength(card) > reference_strength(my.top))) {
            my.top = card;
            my.winner = view->played_by[i];
        }
    }
    return my;
}

static struct fact collector_of(const struct reference_view *view, const struct knowledge *my)
{
    int value = 0;
    for (int seat = 0; seat < 4; seat++)
        if (count_suit(my->won[seat], 'H'))
            value = value ? 4 : seat == view->seat ? 1 : seat == my->partner ? 2 : 3;
    return (struct fact){value, 5};
}

static struct fact doubled_of(const struct reference_view *view, const struct knowledge *my)
{
    int value = 0;
    for (int seat = 0; seat < 4; seat++)
        if (my->won[seat] & reference_bit(KEY_CARDS[3]))
            value = seat == view->seat ? 1 : seat == my->partner ? 2 : seat == my->winner ? 3 : 4;
    return (struct fact){value, 5};
}

static struct fact voids_of(const struct reference_view *view, char suit)
{
    int value = 0;
    for (int i = 0; i < view->plays.count; i++)
        if (view->played_by[i] != view->seat && view->plays.at[i - i % 4].suit == suit &&
            view->plays.at[i].suit != suit)
            value |= 1 << (view->played_by[i] + 3 - view->seat) % 4;
    return (struct fact){value, 8};
}

static int whereabouts_of(const struct knowledge *my, struct reference_card card)
{
    const uint64_t bit = reference_bit(card);
    return my->hand & bit ? 1 : my->unseen & bit ? 2 : my->trick & bit ? 3 : 0;
}

static int class_of(struct reference_card card, struct reference_card key)
{
    const int strength = reference_strength(card);
    if (card.suit == 'H')
        return (strength > 4) + (strength > 10) + (strength > 12);
    return strength >= key.number ? 2 + (strength > key.number)
                                  : strength > (card.suit == 'C' ? 5 : 6);
}

int reference_merit(const signed char *weights, const struct reference_view *view,
                    struct reference_card card)
{
    const struct knowledge my = recall(view);
    const int suit = (int)(strchr("SHDC", card.suit) - "SHDC"), strength = reference_strength(card);
    const bool follows = my.turn && card.suit == my.top.suit, discards = my.turn && !follows,
               is_ours = my.winner == my.partner;
    const int out = count_suit(my.unseen, card.suit),
              hearts = count_suit(my.won[0] | my.won[1] | my.won[2] | my.won[3], 'H');
    const struct fact none = {0, 1}, act = {follows + 2 * discards, 3},
                      side = {follows + 3 * discards + is_ours, 5},
                      role = {(int[]){0, 1, 2, 4}[my.turn] + is_ours + 5 * discards, 11},
                      teams = {view->teams, 2},
                      stake = {(my.cost >= 0) + (my.cost > 0) + (my.cost > 20) + (my.cost > 60) +
                                   5 * (whereabouts_of(&my, KEY_CARDS[3]) == 3),
                               10},
                      threats = {my.turn % 3 ? least(count_between(my.unseen, my.top.suit,
                                                                   reference_strength(my.top), 15),
                                                     3)
                                             : 0,
                                 4},
                      prizes = {whereabouts_of(&my, KEY_CARDS[0]) % 3 * 9 +
                                    whereabouts_of(&my, KEY_CARDS[2]) % 3 * 3 +
                                    whereabouts_of(&my, KEY_CARDS[3]) % 3,
                                27},
                      hearts_won = {(hearts >= 3) + (hearts >= 7) + (hearts >= 10), 4},
                      key = {whereabouts_of(&my, KEY_CARDS[suit]), 4},
                      length = {least(count_suit(my.hand, card.suit), 6) - 1, 6},
                      unseen = {(int[]){0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 7}[out], 8},
                      voids = voids_of(view, card.suit);

    const uint64_t legal = reference_set(&view->legal);
    const int below = count_between(my.unseen, card.suit, 1, strength), above = out - below;
    const bool wins = follows ? strength > reference_strength(my.top) : below == 0;
    const int standing = 4 * least(below, 3) + least(above, 3),
              own_standing = 4 * least(count_between(legal, card.suit, 1, strength), 3) +
                             least(count_between(legal, card.suit, strength, 15), 3),
              kind = class_of(card, KEY_CARDS[suit]) + 4 * wins + 8 * (above == 0);
    const struct {
        int column;
        struct fact fact[3];
    } terms[] = {{strength - 2, {role, key, none}},
                 {kind, {role, stake, none}},
                 {standing, {act, length, unseen}},
                 {kind, {role, voids, none}},
                 {own_standing, {act, key, length}},
                 {kind, {side, collector_of(view, &my), hearts_won}},
                 {kind, {side, doubled_of(view, &my), none}},
                 {standing, {act, voids, key}},
                 {kind, {side, prizes, none}},
                 {least(below, 7) + 8 * wins, {role, unseen, none}},
                 {kind, {role, threats, teams}}};
    int merit = 0;
    for (size_t term = 0; term < sizeof terms / sizeof *terms; term++) {
        long row = suit, rows = 4;
        for (int i = 0; i < 3; i++) {
            row = row * terms[term].fact[i].size + terms[term].fact[i].value;
            rows *= terms[term].fact[i].size;
        }
        merit = -least(-least(merit + weights[16 * row + terms[term].column], 127), 128);
        weights += 16 * rows;
    }
    return merit;
}
