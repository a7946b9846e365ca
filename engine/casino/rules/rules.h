/* The rules of a casino table, and what a chart does under them. */
#pragma once

#include "hands/chart.h"
#include "hands/dealer.h"

enum {
    MAX_DECKS = 8,
    MAX_SHOE = MAX_DECKS * RIFFLE_PACK_SIZE,
    MAX_CASINO_PLAYERS = 7,
    MAX_HANDS = 8,
    MAX_ROUNDS = 100,
    MAX_BURN = MAX_SHOE / 4,
    LEAST_CHARLIE = 4, /* with three cards, a double could make one */
    MOST_CHARLIE = 10
};

enum doubling { DOUBLE_ANY, DOUBLE_9_TO_11, DOUBLE_10_TO_11, DOUBLE_ANY_CARDS };
enum surrender { NO_SURRENDER, LATE_SURRENDER, EARLY_SURRENDER, EARLY_BUT_FOR_ACE };

struct casino_rules {
    int decks, players, max_hands;
    int cut;       /* a round starts only while fewer cards have been dealt */
    int pays, per; /* for a natural, in lowest terms */
    enum doubling doubling;
    enum surrender surrender;
    bool hits_soft_17, peeks, doubles_after_split, resplits_aces, hits_split_aces;
    bool takes_first_bet_only; /* of a dealer's natural, where there is no hole card */
    bool pushes_22;         /* a dealer's 22 pushes every hand that has not already won or lost */
    int charlie;            /* a hand of this many cards wins unless it has bust; or 0 */
    int burn;               /* the cards that leave a shoe unseen before its first round */
    bool has_spanish_decks; /* which lack their four 10s, and keep the pictures */
    bool natural_wins;      /* even against the dealer's */
    bool any_21_wins;       /* at once, as a Charlie does */
    bool rescues;           /* a hand that has paid to double may be given up for one bet */
    bool has_long_bonus, has_three_card_bonus, has_suited_bonus; /* for a 21 that was not doubled */
    bool has_free_doubles, has_free_splits;
    bool dealer_plays_out; /* whatever the hands need, as a side bet may */
    bool is_face_down;
    bool deals_suits; /* as a bonus, a side bet or a count may need */
    int rounds;       /* in a shoe, whose cut is then at its end; or 0 */
};

static inline struct dealer_rules dealer_of(const struct casino_rules *rules)
{
    return (struct dealer_rules){rules->hits_soft_17, rules->pushes_22};
}

/* What one of the shoe's decks is made of. */
static inline struct cards deck_of(const struct casino_rules *rules)
{
    struct cards deck = full_shoe(1);
    return rules->has_spanish_decks ? with_cards(deck, TEN, -SUITS) : deck;
}

static inline struct cards shoe_of(const struct casino_rules *rules)
{
    struct cards shoe = deck_of(rules);
    for (int value = ACE; value <= TEN; value++)
        shoe.of[value] *= rules->decks;
    shoe.count *= rules->decks;
    return shoe;
}

static inline int copies_in_shoe(const struct casino_rules *rules, riffle_card card)
{
    return rules->has_spanish_decks && RIFFLE_RANK(card) == TEN ? 0 : rules->decks;
}

static inline bool is_red(riffle_card card)
{
    return RIFFLE_SUIT(card) == RIFFLE_HEARTS || RIFFLE_SUIT(card) == RIFFLE_DIAMONDS;
}

/* Money is counted in units, of which a bet has this many. */
static inline int units_a_bet(const struct casino_rules *rules)
{
    return rules->per % 2 ? 2 * rules->per : rules->per;
}

static inline int natural_units(const struct casino_rules *rules)
{
    return units_a_bet(rules) / rules->per * rules->pays;
}

static inline bool is_natural(int first, int second)
{
    return first + second == ACE + TEN && first * second == ACE * TEN;
}

static inline bool may_be_natural(int up)
{
    return (up == ACE) | (up == TEN);
}

static inline bool may_surrender_early(const struct casino_rules *rules, int up)
{
    return rules->surrender == EARLY_SURRENDER ||
           (rules->surrender == EARLY_BUT_FOR_ACE && up != ACE);
}

static inline bool may_surrender(const struct casino_rules *rules, int up)
{
    return rules->surrender == LATE_SURRENDER || may_surrender_early(rules, up);
}

/* No round starts from this card on. A shoe's first round always does. */
static inline int end_of_play(const struct casino_rules *rules)
{
    return rules->cut > rules->burn ? rules->cut : rules->burn + 1;
}

/* About how far play goes, for whatever only guesses at that. */
static inline int usual_depth(const struct casino_rules *rules)
{
    const int by_rounds = rules->burn + rules->rounds * (rules->players + 1) * 27 / 10;
    return rules->rounds && by_rounds < rules->cut ? by_rounds : rules->cut;
}

enum action { STANDS, HITS, DOUBLES, SPLITS, SURRENDERS, ACTIONS, NO_ACTION = ACTIONS };

extern const char *const ACTION_NAMES[ACTIONS];

static inline enum action action_of(enum play play, bool can_double, bool can_surrender)
{
    if (can_double && (play == DOUBLE_OR_HIT || play == DOUBLE_OR_STAND))
        return DOUBLES;
    if (can_surrender && (play == SURRENDER_OR_HIT || play == SURRENDER_OR_STAND))
        return SURRENDERS;
    return play_draws(play) ? HITS : STANDS;
}
