/* The exact value of each action, for every holding against one up card.
 *
 * When the dealer peeks, values leave out the deals in which the dealer has a natural: they are
 * weighted by the chance that there is none, and not divided by it. So they add up
 * like any others. */
#pragma once

#include "casino/rules.h"
#include "hands/holdings.h"

/* Splits need shoes with up to this many more of the pair's cards taken out. */
enum { MOST_REMOVED = 2 * MAX_HANDS };

/* A hand's value, times the chance that the next so many cards are the pair's. */
struct weighted_hands {
    double any_card[MOST_REMOVED + 1], other_card[MOST_REMOVED + 1];
};

/* The values under one shoe. Standing costs the most to compute and never changes, so
 * it is kept. */
struct ledger {
    struct cards shoe;
    struct {
        double stand, later;
        bool has_stand;
        uint32_t generation; /* of the plan for which `later` was worked out */
    } at[HOLDINGS];
};

/* Splits, and shoes that differ by a card, leave the same cards over and over. */
enum { KNOWN_ODDS = 1 << 14 };

struct known_odds {
    uint64_t left; /* the cards, packed; 0 in an empty place */
    struct dealer_odds odds;
};

struct valuer {
    const struct casino_rules *rules;
    const struct holding *holding;
    struct dealer_hands *dealer;
    struct known_odds *known;
    int up;

    /* How each holding is played when it is not split. Raise the generation after any change. */
    uint8_t plan[HOLDINGS]; /* an enum play */
    uint32_t generation;

    struct ledger whole;
    struct ledger *without_pair[TEN + 1][MOST_REMOVED]; /* made as they are needed */
    struct weighted_hands coefficient;                  /* of each in a split with resplits */
    bool out_of_memory;
};

/* `shoe` still has the up card. Returns NULL without memory. */
struct valuer *rf_new_valuer(const struct casino_rules *rules, const struct holding *holdings,
                             struct cards shoe, int up, riffle_error *error);
void rf_free_valuer(struct valuer *valuer);

/* Starts again with another shoe. */
void rf_restock(struct valuer *valuer, struct cards shoe);

/* These only save time, by working out together the values of standing that will be wanted: on
 * every holding, or on those that the plan comes to. */
void rf_prepare_every_stand(struct valuer *valuer);
void rf_prepare_planned_stands(struct valuer *valuer);

/* The chance that the dealer has no natural, once the holding is out of the shoe. */
double rf_no_natural(const struct valuer *valuer, int holding);

/* The holding must be possible. After the action, it is played by the plan. */
double rf_action_value(struct valuer *valuer, int holding, enum action action);

/* Whether a split's exact value is above `rival`. It is quicker than finding that value. */
bool rf_split_beats(struct valuer *valuer, int pair, double rival);
