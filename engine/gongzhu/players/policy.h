/* A quick player that has weights, which `./dev tune` learns by self-play.
 *
 * A legal card's merit is a sum of terms. In each, a few facts about the position and the card's
 * suit pick a row of weights, and a trait of the card picks a column. */
#pragma once

#include "gongzhu/players/players.h"

/* Of the seat that is to play, "I". A trick is "ours" if my partner is winning it. */
enum fact {
    NO_FACT,
    ACT,  /* I lead, follow or discard */
    SIDE, /* lead; follow, if it is theirs or ours; discard, likewise */
    ROLE, /* lead; follow as second, third (theirs, ours), last (theirs, ours); discard, likewise */
    IN_TEAMS, /* no or yes */
    STAKE,    /* the trick's cost: below 0, 0, to 20, to 60, more; then the same with the doubler */
    THREATS,  /* the unseen cards that could take the trick from its winner: 0, 1, 2, more */
    PRIZES,   /* for each of pig, sheep and doubler, in base 3: played, mine or unseen */
    COLLECTOR,  /* who has won hearts: nobody; only I, my partner, or one opponent; several */
    HEARTS_WON, /* under 3, under 7, under 10, more */
    DOUBLED,    /* who has won the doubler: nobody, I, my partner, another who is winning the trick,
                   another */
    KEY_CARD,   /* this suit's exposable card is won, mine, unseen or in the trick */
    LENGTH,     /* my cards of this suit: 1 to 5, more */
    UNSEEN,     /* the others' cards of it: 0 to 4, to 6, to 8, more */
    VOIDS, /* who has failed to follow it: 1 for the next seat, 2 for the one after, 4 for the last
            */
    FACTS
};

static const int FACT_SIZES[FACTS] = {
    [NO_FACT] = 1, [ACT] = 3,      [SIDE] = 5,    [ROLE] = 11,     [IN_TEAMS] = 2,
    [STAKE] = 10,  [THREATS] = 4,  [PRIZES] = 27, [COLLECTOR] = 5, [HEARTS_WON] = 4,
    [DOUBLED] = 5, [KEY_CARD] = 4, [LENGTH] = 6,  [UNSEEN] = 8,    [VOIDS] = 8};

/* Each is below 16. A card "wins" if it beats the trick so far; or, when it does not follow, if no
 * unseen card is below it. A card that may not be played counts as gone. */
enum trait {
    RANK,         /* from the two */
    STANDING,     /* 4 times the unseen cards below it, and those above it, each up to 3 */
    OWN_STANDING, /* the same among my own */
    DEPTH,        /* the unseen cards below it, up to 7, and 8 if it wins */
    KIND,         /* its class, and 4 if it wins, and 8 if no unseen card is above it */
    TRAITS
};

enum { ROW_WEIGHTS = 16, TERM_FACTS = 3 };

/* Low, middling, the card that scores, and its catchers. In hearts: free, 10, up to 30, more. */
static const uint8_t CARD_CLASSES[SUITS][ROW_WEIGHTS] = {{0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 3, 3},
                                                         {0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3},
                                                         {0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 3, 3},
                                                         {0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 3, 3, 3}};

/* A term's rows go by the suit, and then by each of its facts. They follow the last term's. */
static const struct policy_term {
    enum trait trait;
    enum fact fact[TERM_FACTS];
} POLICY_TERMS[] = {
    {RANK, {ROLE, KEY_CARD}},
    {KIND, {ROLE, STAKE}},
    {STANDING, {ACT, LENGTH, UNSEEN}},
    {KIND, {ROLE, VOIDS}},
    {OWN_STANDING, {ACT, KEY_CARD, LENGTH}},
    {KIND, {SIDE, COLLECTOR, HEARTS_WON}},
    {KIND, {SIDE, DOUBLED}},
    {STANDING, {ACT, VOIDS, KEY_CARD}},
    {KIND, {SIDE, PRIZES}},
    {DEPTH, {ROLE, UNSEEN}},
    {KIND, {ROLE, THREATS, IN_TEAMS}},
};

enum { TERMS = COUNT_OF(POLICY_TERMS) };

static inline int rows_of_term(int term)
{
    const enum fact *fact = POLICY_TERMS[term].fact;
    return SUITS * FACT_SIZES[fact[0]] * FACT_SIZES[fact[1]] * FACT_SIZES[fact[2]];
}

/* The terms are added in order, and the sum stops at the ends of a signed byte. A card that has
 * MERIT_A_NAT more merit is e times as likely, and is worth about POINTS_A_NAT more. */
enum { MERIT_A_NAT = 8, POINTS_A_NAT = 6 };

typedef int8_t weight_row[ROW_WEIGHTS];
extern const weight_row RF_POLICY_WEIGHTS[];

/* For each set of a suit's low seven ranks, and then of its high six: at each rank, how many of the
 * set are below it, plus 16 times how many are above. */
enum { LOW_SETS = 128, HIGH_SETS = 64 };
extern const uint8_t RF_CARDS_AROUND[LOW_SETS + HIGH_SETS][ROW_WEIGHTS];

/* An open deal and its position. Those of one call have all had the same number of plays. */
struct placed_deal {
    const riffle_gongzhu_table *table;
    struct open_deal open;
};

/* Finishes up to a span of deals: each one's card is played, and then every seat that is not random
 * plays its card of most merit. Among equals, that is the lowest bit. */
typedef void policy_out_fn(const weight_row weights[], const struct placed_deal deals[], int count,
                           struct span_piles *piles);
KERNEL_DECLARE(policy_out_fn, rf_policy_out);

/* How the policy sees the cards of the seat that is to play. Only those that are legal count. */
struct card_terms {
    uint16_t row[SUITS][TERMS];
    uint8_t column[SUITS][TRAITS][ROW_WEIGHTS];
    int8_t merit[SUITS * SUIT_BITS];
};

typedef void describe_fn(const weight_row weights[], const struct placed_deal deals[], int count,
                         struct card_terms terms[]);
KERNEL_DECLARE(describe_fn, rf_describe_cards);

/* A skilled seat's odds of a card fall by this for each point of merit that it lacks; but in a
 * share of its plays, it lapses into chance. */
static const float ODDS_A_MERIT = 0.94F, LAPSES = 0.1F;

/* The chance that a seat would have played as it did. */
struct likelihood {
    float if_skilled[GONGZHU_SEATS], if_random[GONGZHU_SEATS];
};

/* For deals of the cards that are left at one table. The seat that is to play gets 1 for both. */
typedef void weigh_deals_fn(const weight_row weights[], const riffle_gongzhu_table *table,
                            const struct open_deal deals[], int count,
                            struct likelihood likelihoods[]);
KERNEL_DECLARE(weigh_deals_fn, rf_weigh_deals);
