/* The rules and a strategy, compiled into a graph in which a card moves a hand on by one look-up.
 *
 * A seat's walk starts at `first_move`. It takes the seat's first card, the up card, its second
 * card and the hole card; and then the cards that the hand draws, until it comes to a stake. The
 * dealer's takes the up card, the hole card and the draws, until it comes to a dealer_end. */
#pragma once

#include "casino/play/rounds.h"

/* A move is a node's number times NODE_SLOTS, plus its kind. A node that does not draw leads back
 * to itself whatever the card, so a walk may run on past it. */
typedef uint32_t move;
enum move_kind { DRAWS, HAS_ENDED, IS_SPLIT, ASKS, ASKS_EARLY };
enum { NODE_SLOTS = 16, NO_HOLE_CARD = TEN + 1 };

static inline size_t node_of(move its)
{
    return its / NODE_SLOTS;
}

static inline enum move_kind kind_of(move its)
{
    return (enum move_kind)(its % NODE_SLOTS);
}

/* The dealer's nodes come first: each dealer_end, the hands that draw, and those before the hole
 * card. Stakes follow, by their need of the dealer. They are finished hands, of which those that
 * fare alike are one. A test holds the worst strategy well within MAX_NODES. */
enum {
    FIRST_STAKE = 80,
    BEFORE_HOLE = FIRST_STAKE - DEALER_NEEDS * TEN,
    STAKES_A_NEED = 64,
    FIRST_HAND = FIRST_STAKE + DEALER_NEEDS * STAKES_A_NEED,
    MAX_NODES = 16000
};

static inline enum dealer_need need_of(move stake)
{
    return (enum dealer_need)((stake / NODE_SLOTS - FIRST_STAKE) / STAKES_A_NEED);
}

/* It is followed by the hole card, or by NO_HOLE_CARD. */
static inline move hole_card_move(enum dealer_need need, move up)
{
    return (BEFORE_HOLE + need * TEN + up - ACE) * NODE_SLOTS;
}

/* Nodes are compared as bytes, so whatever a kind does not use is zero. A node comes after all
 * those that it leads to. */
struct node {
    uint8_t kind;
    uint8_t up; /* that it faces, if nodes are kept apart by that and the card has been dealt */

    /* Of a fork, which ASKS. The answer is that once the count reaches the edge. A perfect player's
     * fork has its hand instead, and the chart's answer; in its turn, an answer is an action. */
    bool is_tried, is_perfect;
    int16_t answer, decision;
    union {
        struct count_edge edge;
        struct hand_state hand;
    };

    /* By card. A fork has them by its answer, and a split by the next three. */
    move next[TEN + 1];
};

/* What the pair leaves on the table; and before their second cards, the hand that is played at once
 * and those that wait. */
enum { SPLIT_STAKE, SPLIT_HAND, WAITING_HAND };

static inline int answer_by_count(const struct node *fork, struct exact_count count)
{
    return count_reaches(count, fork->edge) == fork->answer;
}

/* A leap is where two cards take a node: a node's number times LEAP_A_NODE, plus how
 * many of them it drew. */
enum { LEAP_CARDS = 2, LEAP_A_NODE = 4 };
_Static_assert(MAX_NODES <= UINT16_MAX / LEAP_A_NODE, "a leap has 16 bits");

struct moves {
    struct casino_strategy strategy;
    move first_move, insurance; /* the latter is a stake */
    bool asks, asks_early;
    int dealer_nodes, stakes[DEALER_NEEDS], nodes; /* how many there are */

    /* By a stake's move plus a dealer_end. An ending is less the even result, so that endings add
     * up.
     */
    ending ending[FIRST_HAND * NODE_SLOTS];
    int8_t payout[FIRST_HAND * NODE_SLOTS];

    bool is_shown[FIRST_HAND]; /* by stake: whether a hand that was dealt face down has been */
    bool is_split[FIRST_HAND]; /* the same, for a pair that only keeps a place */

    move after[MAX_NODES * NODE_SLOTS];   /* by a move plus a card */
    uint16_t leap[MAX_NODES][PAIR_SLOTS]; /* by a node and a pair of cards */
    struct node node[MAX_NODES];
};

/* The deal's nodes are the last, in a fixed order, so that they need not be looked up. */
static inline move up_card_move(const struct moves *moves, move first)
{
    return moves->first_move - (TEN + 1 - first) * NODE_SLOTS;
}

static inline move second_card_move(const struct moves *moves, move first, move up)
{
    return up_card_move(moves, ACE) - (TEN * TEN + TEN + 1 - (first * TEN + up)) * NODE_SLOTS;
}

struct move_options {
    bool keeps_up_cards_apart; /* as guesses need */
    const int16_t *tried;      /* by decision: it gets a fork unless this is negative; or NULL */
};

/* free() releases them. What the strategy points to must outlive them. */
struct moves *rf_compile_moves(struct casino_strategy strategy, struct move_options options,
                               riffle_error *error);

/* One that leads nowhere yet. It keeps only what a choice can depend on, so that there are few. */
struct node rf_perfect_fork(const struct casino_rules *rules, struct hand_state hand,
                            enum move_kind kind, int decision);
