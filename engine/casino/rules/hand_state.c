/* How a casino hand is played and paid. */
#include "casino/rules/hand_state.h"

enum { LEAST_LONG_21 = 5, MOST_LONG_21 = 7 };

/* In half bets: for five cards, six and seven or more; or for mixed suits, one suit and spades. */
static const int BONUSES[] = {3, 4, 6};

int rf_cards_told_apart(const struct casino_rules *rules)
{
    return rules->charlie ? rules->charlie : rules->has_long_bonus ? MOST_LONG_21 : 3;
}

static bool may_double_now(const struct casino_rules *rules, struct hand_state hand)
{
    const int total = hand_value(points_of(hand));
    if (hand.hands > 1 && !rules->doubles_after_split)
        return false;
    switch (rules->doubling) {
    case DOUBLE_9_TO_11:
        return hand.cards == 2 && total >= 9 && total <= 11;
    case DOUBLE_10_TO_11:
        return hand.cards == 2 && total >= 10 && total <= 11;
    case DOUBLE_ANY_CARDS:
        return true;
    default:
        return hand.cards == 2;
    }
}

unsigned rf_legal_actions(const struct casino_rules *rules, struct hand_state hand, int up)
{
    if (hand.marks & HAS_DOUBLED)
        return 1U << STANDS | 1U << SURRENDERS;
    const int most_hands =
        hand.first == ACE && !rules->resplits_aces && rules->max_hands > 2 ? 2 : rules->max_hands;
    const bool may_split = pair_in(hand) && hand.hands<most_hands, is_split_ace = hand.hands> 1 &&
                           hand.first == ACE,
               may_draw = hand_value(points_of(hand)) < BEST_TOTAL && !has_charlie(rules, hand) &&
                          (!is_split_ace || rules->hits_split_aces);
    return 1U << STANDS | (unsigned)may_split << SPLITS | (unsigned)may_draw << HITS |
           (unsigned)(may_draw && may_double_now(rules, hand)) << DOUBLES |
           (unsigned)(may_draw && is_as_dealt(hand) && may_surrender(rules, up)) << SURRENDERS;
}

/* In bets: those that were not free. */
static int bets_at_risk(const struct casino_rules *rules, struct hand_state hand)
{
    return !(hand.marks & HAS_FREE_BET) +
           (hand.marks & HAS_DOUBLED && !doubles_for_free(rules, hand));
}

struct hand_state rf_offer_rescue(const struct casino_rules *rules, struct hand_state hand)
{
    if (rules->rescues && bets_at_risk(rules, hand) == 2 &&
        hand_value(points_of(hand)) < BEST_TOTAL && !has_charlie(rules, hand))
        hand.phase = DECIDING;
    return hand;
}

/* In units. */
static int winnings_of(const struct casino_rules *rules, struct hand_state hand)
{
    const int bet = units_a_bet(rules);
    if (hand.marks & HAS_DOUBLED)
        return 2 * bet;
    if (hand_value(points_of(hand)) < BEST_TOTAL)
        return bet;
    if (rules->has_long_bonus && hand.cards >= LEAST_LONG_21)
        return bet / 2 *
               BONUSES[(hand.cards < MOST_LONG_21 ? hand.cards : MOST_LONG_21) - LEAST_LONG_21];
    return rules->has_three_card_bonus && hand.marks & (NEARS_678 | NEARS_777)
               ? three_card_units(rules)
               : bet;
}

int rf_suited_bonus(const struct casino_rules *rules, const riffle_card cards[3])
{
    int total = 0;
    for (int i = 0; i < 3; i++) {
        const int rank = RIFFLE_RANK(cards[i]);
        if (rank < 6 || rank > 8 || RIFFLE_SUIT(cards[i]) != RIFFLE_SUIT(*cards))
            return 0;
        total += rank;
    }
    const int halves = BONUSES[RIFFLE_SUIT(*cards) == RIFFLE_SPADES ? 2 : 1] - *BONUSES;
    return rules->has_suited_bonus && total == BEST_TOTAL ? halves * units_a_bet(rules) / 2 : 0;
}

double rf_mean_suited_bonus(const struct casino_rules *rules, struct hand_state hand, int payout)
{
    if (!(hand.marks & (NEARS_678 | NEARS_777)) || payout != three_card_units(rules))
        return 0;
    double of_a_suit = 1, sum = 0;
    for (int card = 0; card < 3; card++) {
        const int gone = hand.marks & NEARS_777 ? card : 0;
        of_a_suit *=
            (double)(rules->decks > gone ? rules->decks - gone : 0) / (SUITS * rules->decks - gone);
    }
    for (riffle_card suit = 0; suit < (riffle_card)SUITS; suit++)
        sum += rf_suited_bonus(rules, (riffle_card[]){RIFFLE_CARD(suit, 6), RIFFLE_CARD(suit, 7),
                                                      RIFFLE_CARD(suit, 8)});
    return of_a_suit * sum / units_a_bet(rules);
}

int rf_payout(const struct casino_rules *rules, struct hand_state hand, enum dealer_end dealer)
{
    const int bet = units_a_bet(rules), total = hand_value(points_of(hand)),
              wins = hand.action == SPLITS ? 0 : winnings_of(rules, hand),
              loses = hand.action == SPLITS ? 0 : bet * bets_at_risk(rules, hand);
    if (hand.action == SURRENDERS && !(hand.marks & HAS_DOUBLED))
        return -bet / 2;
    if (has_natural(hand))
        return dealer == DEALER_NATURAL && !rules->natural_wins ? 0 : natural_units(rules);
    if (dealer == DEALER_NATURAL && rules->takes_first_bet_only)
        return hand.hands == 1 ? -bet : 0;
    if (hand.action == SURRENDERS)
        return -bet;
    if (dealer == DEALER_NATURAL || total > BEST_TOTAL)
        return -loses;
    if (has_charlie(rules, hand) || (rules->any_21_wins && total == BEST_TOTAL) ||
        dealer == DEALER_BUSTS)
        return wins;
    if (dealer == DEALER_22)
        return 0;
    return total > dealers_total(dealer) ? wins : total < dealers_total(dealer) ? -loses : 0;
}

__attribute__((flatten)) enum dealer_need rf_dealer_need(const struct casino_rules *rules,
                                                         struct hand_state hand)
{
    const int if_bust = rf_payout(rules, hand, DEALER_BUSTS);
    if (rules->dealer_plays_out)
        return NEEDS_DEALERS_TOTAL;
    for (enum dealer_end dealer = DEALER_17; dealer < DEALER_ENDS; dealer++)
        if (dealer != DEALER_NATURAL && rf_payout(rules, hand, dealer) != if_bust)
            return NEEDS_DEALERS_TOTAL;
    return rf_payout(rules, hand, DEALER_NATURAL) != if_bust ? NEEDS_HOLE_CARD : NEEDS_NO_DEALER;
}

bool rf_dealer_draws(const struct casino_rules *rules, enum dealer_need need, struct hand dealer,
                     int cards)
{
    if (cards == 1 &&
        (rules->peeks || (need == NEEDS_HOLE_CARD && may_be_natural(dealer.hard_total))))
        return true;
    return need == NEEDS_DEALERS_TOTAL && dealer_hits(dealer_of(rules), dealer);
}
