/* The side bets, and how each comes out. docs/side-bets.md defines them. */
#pragma once

#include "casino/rules/rules.h"

/* An outcome is a line of the pay table, or for two matches a pair of lines; or it loses. */
enum { SIDE_KINDS = 10, MOST_SIDE_PAYS = 8, SIDE_LOSES = MOST_SIDE_PAYS, SIDE_OUTCOMES };

/* An outcome that the first three cards do not settle says what else it needs. */
enum { WANTS_HOLE_CARD = SIDE_OUTCOMES, WANTS_THIRD_CARD, WANTS_DEALERS_HAND };

enum { NOT_YET = RIFFLE_PACK_SIZE };

struct side_cards {
    riffle_card first, second, up;
    riffle_card wanted; /* or NOT_YET */
};

struct side_kind {
    const char *name;
    const char *usual_pays;
    const char *outcome[MOST_SIDE_PAYS]; /* the names of those that win */
    int (*outcome_of)(struct side_cards cards);
    bool heeds_up_card, pays_each_card;
};

extern const struct side_kind SIDE_KIND[SIDE_KINDS];

struct side_bet {
    const struct side_kind *kind;
    double pays[MOST_SIDE_PAYS]; /* to one */
};

int rf_side_lines(const struct side_kind *kind);

/* For a bet of 1. */
double rf_side_payout(const struct side_bet *bet, int outcome);

/* Of a bet that WANTS_DEALERS_HAND. */
int rf_outcome_of_dealer(struct hand hand, int cards);

static inline bool plays_dealer_out(const struct side_kind *kind)
{
    return kind->outcome_of((struct side_cards){.wanted = NOT_YET}) == WANTS_DEALERS_HAND;
}

static inline int value_of_card(riffle_card card)
{
    return rank_value(RIFFLE_RANK(card));
}
