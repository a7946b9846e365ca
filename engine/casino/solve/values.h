/* The exact value of playing each holding against one up card.
 *
 * Where a dealer's natural costs one bet whatever is played, values leave out the deals that have
 * one: they are weighted by the chance that there is none, and not divided by it. So they add up
 * like any others. */
#pragma once

#include "casino/solve/terms.h"

/* Splits need shoes with up to this many more of the pair's cards taken out. */
enum { MOST_REMOVED = 2 * MAX_HANDS };

/* A hand's value, times the chance that the next so many cards are the pair's. */
struct weighted_hands {
    double any_card[MOST_REMOVED + 1], other_card[MOST_REMOVED + 1];
};

/* A holding's values. Each is good while its stamp is the valuer's, so nothing is ever cleared. */
struct entry {
    double stand, later;
    uint32_t stock, generation; /* the stamps of those two */
};

/* One split hand's value, in two parts by its second card. */
struct split_hand {
    double other_card, same_card;
};

/* The values under one shoe. */
struct ledger {
    struct cards shoe;
    const uint16_t *entry_number, *terms_number; /* by holding */
    uint8_t *plan;
    struct entry *entries;
    double
        *doubled[STAKINGS]; /* like `stand`, for a hand that has doubled; few pages are ever used */
};

struct valuer {
    const struct casino_rules *rules;
    const struct holding *holding;
    struct dealer_hands *dealer, *dealers[TEN + 1]; /* that of the up card; and all, once listed */
    struct cards fullest;                           /* the shoe for which they are listed */
    struct known_odds *known;
    int up;
    uint32_t stock;  /* counts the shoes and up cards */
    int root;        /* the holding that the hand starts from; only those that it leads to matter */
    int other_hands; /* that its seat has, from an earlier split */
    bool has_free_bet;          /* from that split */
    bool is_possible[HOLDINGS]; /* from the root, in this shoe; rf_prepare_every_stand finds it */

    /* How each holding is played when it is not split. Call rf_replan after any change. */
    uint8_t plan[2][HOLDINGS]; /* an enum play, by whether its bet was free */
    bool rescues[HOLDINGS];
    uint32_t generation[BEST_TOTAL + 1]; /* by hard total */

    struct ledger whole;
    struct split_ledger {
        struct ledger ledger; /* opened when it is needed */
        struct split_hand hand;
        uint32_t generation; /* of the hard total 0, which every change of plan renews */
    } without_pair[2][TEN + 1][MOST_REMOVED]; /* first by whether the bet is free */
    /* A split hand's ledger has only the holdings with the pair's card. UNSPLIT has all. */
    uint16_t entry_number[TEN + 1][HOLDINGS];
    int entry_count[TEN + 1];
    uint64_t packed[HOLDINGS];         /* each holding's cards */
    struct weighted_hands coefficient; /* of each in a split with resplits */
    int coefficient_hands;             /* the most hands, for which those were found */
    bool out_of_memory;
    struct terms_table table;
};

static inline const struct terms *terms_of(const struct valuer *valuer, const struct ledger *ledger,
                                           int holding)
{
    return &valuer->table.terms[ledger->terms_number[holding]];
}

/* To stand, hit or double. */
static inline enum action planned_action(const struct valuer *valuer, const struct ledger *ledger,
                                         int holding)
{
    return valuer->table.action[ledger->terms_number[holding]][ledger->plan[holding]];
}

/* `shoe` still has the up card. Returns NULL without memory. */
struct valuer *rf_new_valuer(const struct casino_rules *rules, const struct holding *holdings,
                             struct cards shoe, int up, riffle_error *error);
void rf_free_valuer(struct valuer *valuer);

/* One that has taken all the memory that it will ever need, so that no later call can fail. */
struct valuer *rf_new_valuer_for_any_shoe(const struct casino_rules *rules,
                                          const struct holding *holdings, riffle_error *error);

/* For the hands that are split from a pair, or UNSPLIT. Returns false without memory. */
bool rf_open_ledger(struct valuer *valuer, int pair, bool is_free, struct ledger *ledger);

/* Gives the ledger those hands' terms and plan. Restock it before it is used. */
static inline void set_origin(struct valuer *valuer, struct ledger *ledger, int origin)
{
    ledger->terms_number = valuer->table.of[origin];
    ledger->plan = valuer->plan[origin >= FREE_SPLIT];
}

/* Starts again with another shoe or up card. */
bool rf_restock(struct valuer *valuer, struct cards shoe, int up, riffle_error *error);

/* The plan has changed what some hands do after a hit, for no hard total above this one. */
void rf_replan(struct valuer *valuer, int hard_total);

/* It saves time to work out together the values of standing on every possible holding. */
void rf_prepare_every_stand(struct valuer *valuer);

/* The chance that the dealer has no natural, once the holding is out of the shoe. */
double rf_no_natural(const struct valuer *valuer, int holding);

/* What a rescue gains, for a holding that came of a paid double and has been prepared to stand. */
double rf_gain_of_rescue(const struct valuer *valuer, int holding);

struct valued_action {
    int holding;
    enum action action; /* to stand, hit or double, which the rules must allow */
    double value;
};

/* Finds their values together, under the ledger's shoe. After its action, each follows the plan. */
void rf_values_in(const struct valuer *valuer, const struct ledger *ledger,
                  struct valued_action asked[], int count);
