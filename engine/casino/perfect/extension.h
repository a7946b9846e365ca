/* The expectation of a round that is played by the very cards held, for many shoes at once.
 *
 * Nearly all of the exact solver's work is the dealer's odds with each hand's cards gone. They vary
 * smoothly with those cards, so here they are worked out only for a few cards gone, up to some
 * order, and extended by Newton's forward differences. */
#pragma once

#include "casino/solve/action_values.h"

enum { MOST_ORDER = 4, MOST_PAYOUTS = 24, SHOES_AT_ONCE = 16, ANCHORS_AT_ONCE = 4 };

/* Long hands are many and rare, so beyond these numbers of cards they are valued roughly. */
struct extension {
    int order;
    int most_held, most_drawn; /* by the player and the dealer; any more have the first order */
    int most_split;            /* a longer split hand is worth what it is with fewer cards gone */
};

/* Some cards gone for which the dealer's odds are worked out. Each comes after those with fewer. */
struct anchor {
    uint8_t gone[TEN + 1], cards, card[MOST_ORDER];
    uint16_t less[TEN + 1]; /* the anchor with one card fewer of a value */
};

struct difference {
    uint32_t anchor;
    float times;
};

/* A holding, as dealt or after a split. Each comes after those that it leads to. */
struct valued_hand {
    uint8_t gone[TEN + 1], cards; /* with the pair's other cards */
    uint8_t most;                 /* the highest card that does not bust it */
    uint8_t pays[2];              /* its row of payouts if it stands, and if it has doubled */
    bool may_have_doubled;
    uint16_t terms;
    uint16_t unsplit; /* whose play it copies, which may be itself */
    uint16_t with[TEN + 1];
    uint32_t differences_end;
};

/* All that does not depend on the shoe. */
struct expectation_plan {
    const struct casino_rules *rules;
    struct extension extension;
    int anchors, hands, payouts, unsplit_hands;
    struct anchor *anchor;
    struct valued_hand *hand;
    struct difference *difference;
    float payout[MOST_PAYOUTS][DEALER_ENDS];
    uint16_t dealt[TEN + 1][TEN + 1];

    /* By the pair's card, how many more of those are gone, and the second card. */
    uint16_t split[TEN + 1][MOST_REMOVED][TEN + 1];

    struct facing {
        struct dealer_hands *dealer;
        float orders[MOST_SETS];
        uint16_t parts[2][MOST_PARTS]; /* of the short hands, and of all; each list ends with 0 */
        uint8_t legal_actions[MOST_TERMS];
        int most_removed[TEN + 1]; /* for a split of that pair, or -1 if there is none */
        struct weighted_hands coefficient[TEN + 1];
    } facing[TEN + 1];
    struct terms_table table;
};

/* The rules must outlive it. */
struct expectation_plan *rf_plan_expectations(const struct casino_rules *rules,
                                              struct extension extension, riffle_error *error);
void rf_free_expectation_plan(struct expectation_plan *plan);

/* To work in, a thread needs a vector of SHOES_AT_ONCE floats for each of these. */
enum { VALUES_A_HAND = 4 };
static inline size_t vectors_of_room(const struct expectation_plan *plan)
{
    return (size_t)plan->anchors * (size_t)plan->payouts + (size_t)plan->hands * VALUES_A_HAND;
}

/* The shoes must have far more cards than the order. Every kernel gives the same bits. */
typedef void extend_expectations_fn(const struct expectation_plan *plan, void *room,
                                    const struct cards shoes[], int count, double expectations[]);
KERNEL_DECLARE(extend_expectations_fn, rf_extend_expectations);
