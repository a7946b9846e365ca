/* What the rules allow and pay each holding, tabulated for the solver. */
#pragma once

#include "casino/rules/hand_state.h"
#include "hands/holdings.h"

/* How a hand that takes no more cards was staked. */
enum staking { NOT_DOUBLED, PAID_DOUBLE, FREE_DOUBLE, STAKINGS };

/* Of every holding that is in one state. Payouts are in bets. */
struct terms {
    uint8_t legal_actions;
    uint8_t doubles_as;  /* an enum staking */
    bool may_be_rescued; /* if it came of a paid double */
    struct hand_state state;
    uint16_t with[TEN + 1]; /* the terms after one more card, once they have been needed */
    double bust_pays[2];    /* if its next card busts it, by whether that is a double's */
    double pays[STAKINGS][DEALER_ENDS];
};

enum { MOST_TERMS = 1280 };

/* Between the first and the others come the hands that are split from each card, with a paid bet.
 */
enum origin { UNSPLIT = 0, FREE_SPLIT = TEN + 1, FREE_ACE, ORIGINS };

static inline int free_origin(int pair)
{
    return pair == ACE ? FREE_ACE : FREE_SPLIT;
}

struct terms_table {
    /* 0 for a holding that cannot have that origin. */
    uint16_t of[ORIGINS][HOLDINGS];
    int count, unsplit_count; /* the unsplit hands' come first, in order of size */
    int most_cards_doubled;   /* that a hand has after its double */
    double most_after_split;  /* that one hand can win or lose */
    struct terms terms[MOST_TERMS];
    /* What each play comes to, once it is too late to surrender. It is apart to stay in the cache.
     */
    uint8_t action[MOST_TERMS][NO_SPLIT];
};

/* Where a dealer's natural costs one bet whatever is played, it is paid apart from the terms. */
static inline bool leaves_out_naturals(const struct casino_rules *rules)
{
    return rules->peeks || rules->takes_first_bet_only;
}

static inline double payout_in_bets(const struct casino_rules *rules, struct hand_state hand,
                                    enum dealer_end dealer)
{
    const int payout = rf_payout(rules, hand, dealer);
    return (double)payout / units_a_bet(rules) + rf_mean_suited_bonus(rules, hand, payout);
}

/* The table starts zeroed, and has no actions until it faces an up card. */
void rf_tabulate_terms(const struct casino_rules *rules, const struct holding *holdings,
                       struct terms_table *table);
void rf_face_up_card(const struct casino_rules *rules, int up, struct terms_table *table);
