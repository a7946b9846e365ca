/* How a casino hand is played and paid. This is the only definition: the round, the kernel's
 * tables, the guesses and the solver all follow from these functions. */
#pragma once

#include "casino/rules/rules.h"

enum hand_phase { DRAWING, DECIDING, FINISHED };

enum hand_marks {
    HAS_FREE_BET = 1,
    HAS_DOUBLED = 2,
    DOUBLED_9_TO_11 = 4, /* two hard cards */
    NEARS_678 = 8,       /* its two cards may become that, or its three are */
    NEARS_777 = 16
};

struct hand_state {
    uint8_t phase;
    uint8_t action; /* the last that was taken, or NO_ACTION */
    uint8_t hard_total;
    bool has_ace;
    uint8_t cards;
    uint8_t first; /* its first card, until it acts */
    uint8_t hands; /* that its seat has; after it has acted, 2 stands for any split */
    uint8_t marks;
};

static const struct hand_state EMPTY_HAND = {DRAWING, NO_ACTION, .hands = 1};

static inline struct hand points_of(struct hand_state hand)
{
    return (struct hand){hand.hard_total, hand.has_ace};
}

/* The pair's card, or 0. */
static inline int pair_in(struct hand_state hand)
{
    return hand.first * ((hand.cards == 2) & (hand.hard_total == 2 * hand.first));
}

static inline bool is_as_dealt(struct hand_state hand)
{
    return hand.cards == 2 && hand.hands == 1;
}

static inline bool has_natural(struct hand_state hand)
{
    return is_as_dealt(hand) && hand_value(points_of(hand)) == BEST_TOTAL;
}

static inline bool has_charlie(const struct casino_rules *rules, struct hand_state hand)
{
    return rules->charlie && hand.cards >= rules->charlie && !hand_is_bust(points_of(hand));
}

/* Whether a hand that is FINISHED has shown its cards, where they are dealt face down. */
static inline bool turns_over(struct hand_state hand)
{
    return hand.action != STANDS || hand.marks & HAS_DOUBLED;
}

/* For a hand that has doubled. */
static inline bool doubles_for_free(const struct casino_rules *rules, struct hand_state hand)
{
    return rules->has_free_doubles && hand.marks & DOUBLED_9_TO_11;
}

static inline bool splits_for_free(const struct casino_rules *rules, int pair)
{
    return rules->has_free_splits && pair != TEN;
}

/* A hand of more cards is played and paid like one of this many. */
int rf_cards_told_apart(const struct casino_rules *rules);

/* A bit for each action that a hand which is DECIDING may take. */
unsigned rf_legal_actions(const struct casino_rules *rules, struct hand_state hand, int up);

static inline bool allows(unsigned legal_actions, enum action action)
{
    return legal_actions >> action & 1;
}

/* A pair that is split is FINISHED, and only keeps the first bet's place. It gives the hands of
 * rf_split_from and rf_new_hand_from. */
static inline struct hand_state rf_after_action(struct hand_state hand, enum action action)
{
    const bool is_9_to_11 =
        hand.cards == 2 && !hand.has_ace && hand.hard_total >= 9 && hand.hard_total <= 11;
    if (action == DOUBLES)
        hand.marks =
            (uint8_t)((hand.marks & HAS_FREE_BET) | HAS_DOUBLED | is_9_to_11 * DOUBLED_9_TO_11);
    hand.action = (uint8_t)action;
    hand.first = 0;
    hand.hands = hand.hands > 1 ? 2 : 1;
    hand.phase = action == HITS || action == DOUBLES ? DRAWING : FINISHED;
    return hand;
}

static inline struct hand_state rf_split_from(struct hand_state pair)
{
    return (struct hand_state){DRAWING,
                               NO_ACTION,
                               pair.first,
                               pair.first == ACE,
                               .cards = 1,
                               pair.first,
                               (uint8_t)(pair.hands + 1),
                               pair.marks & HAS_FREE_BET};
}

/* The one with the new bet, which is played later. */
static inline struct hand_state rf_new_hand_from(const struct casino_rules *rules,
                                                 struct hand_state pair)
{
    struct hand_state hand = rf_split_from(pair);
    hand.marks = splits_for_free(rules, pair.first) ? HAS_FREE_BET : 0;
    return hand;
}

static inline int marks_after_card(struct hand_state hand, int card)
{
    const int total = hand.hard_total + card;
    if (hand.cards == 1 && card >= 6 && card <= 8 && hand.first >= 6 && hand.first <= 8 &&
        total >= 13 && total <= 15)
        return hand.marks | (card == hand.first ? NEARS_777 : NEARS_678);
    return total == BEST_TOTAL ? hand.marks : hand.marks & ~(NEARS_678 | NEARS_777);
}

/* For a hand that is DRAWING. */
static inline struct hand_state rf_after_card(struct hand_state hand, int card)
{
    const struct hand points = hand_with(points_of(hand), card);
    hand.marks = (uint8_t)marks_after_card(hand, card);
    hand.hard_total = (uint8_t)points.hard_total;
    hand.has_ace = hand_is_soft(points);
    hand.first = (uint8_t)(hand.cards == 0 ? card : hand.cards == 1 ? hand.first : 0);
    hand.cards++;
    hand.phase = hand_is_bust(points) || hand.action == DOUBLES || has_natural(hand) ? FINISHED
                 : hand.cards < 2                                                    ? DRAWING
                                                                                     : DECIDING;
    return hand;
}

/* For a hand that has just had its card. One that may be rescued is DECIDING again. */
struct hand_state rf_offer_rescue(const struct casino_rules *rules, struct hand_state hand);

static inline struct hand_state hand_dealt(int first, int second)
{
    return rf_after_card(rf_after_card(EMPTY_HAND, first), second);
}

/* In units. The hand is FINISHED, unless the dealer has peeked at a natural. */
int rf_payout(const struct casino_rules *rules, struct hand_state hand, enum dealer_end dealer);

/* In units, what these three cards add to the bonus of mixed suits, if they earn one. */
int rf_suited_bonus(const struct casino_rules *rules, const riffle_card cards[3]);

/* What that comes to on average from a fresh shoe, in bets, for a hand that is paid `payout`. */
double rf_mean_suited_bonus(const struct casino_rules *rules, struct hand_state hand, int payout);

static inline int three_card_units(const struct casino_rules *rules)
{
    return 3 * units_a_bet(rules) / 2;
}

static inline int insurance_payout(const struct casino_rules *rules, enum dealer_end dealer)
{
    return dealer == DEALER_NATURAL ? units_a_bet(rules) : -units_a_bet(rules) / 2;
}

/* The dealer plays only as far as some payout at the table depends on it. */
enum dealer_need { NEEDS_NO_DEALER, NEEDS_HOLE_CARD, NEEDS_DEALERS_TOTAL, DEALER_NEEDS };

enum dealer_need rf_dealer_need(const struct casino_rules *rules, struct hand_state hand);

/* For a dealer who has the up card, and `cards` in all. A hole card is dealt whatever the need. */
bool rf_dealer_draws(const struct casino_rules *rules, enum dealer_need need, struct hand dealer,
                     int cards);
