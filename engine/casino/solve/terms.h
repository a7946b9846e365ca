/* What the rules allow and pay each holding, tabulated for the solver. */
#pragma once

#include "casino/rules/hand_state.h"
#include "hands/holdings.h"

/* Of every holding that is in one state. Payouts are in bets, and by whether the hand doubled. */
struct terms {
    uint8_t legal_actions;
    struct hand_state state;
    uint16_t with[TEN + 1];      /* the terms after one more card, once they have been needed */
    double pays[2][DEALER_ENDS]; /* if it takes no more cards */
    double bust_pays[2];         /* if its next card busts it */
};

enum { MOST_TERMS = 768, UNSPLIT = 0 };

struct terms_table {
    /* By the card of the pair that was split, or UNSPLIT. 0 for a holding that lacks that card. */
    uint16_t of[TEN + 1][HOLDINGS];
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
    return (double)rf_payout(rules, hand, dealer) / units_a_bet(rules);
}

/* The table starts zeroed, and has no actions until it faces an up card. */
void rf_tabulate_terms(const struct casino_rules *rules, const struct holding *holdings,
                       struct terms_table *table);
void rf_face_up_card(const struct casino_rules *rules, int up, struct terms_table *table);
