/* How a casino hand is played and paid. */
#include "casino/rules/hand_state.h"

int rf_cards_told_apart(const struct casino_rules *rules)
{
    return rules->charlie ? rules->charlie : 3;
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

int rf_payout(const struct casino_rules *rules, struct hand_state hand, enum dealer_end dealer)
{
    const int bet = units_a_bet(rules), total = hand_value(points_of(hand)),
              stake = hand.action == SPLITS    ? 0
                      : hand.action == DOUBLES ? 2 * bet
                                               : bet;
    if (hand.action == SURRENDERS)
        return -bet / 2;
    if (has_natural(hand))
        return dealer == DEALER_NATURAL ? 0 : natural_units(rules);
    if (dealer == DEALER_NATURAL)
        return !rules->takes_first_bet_only ? -stake : hand.hands == 1 ? -bet : 0;
    if (total > BEST_TOTAL)
        return -stake;
    if (has_charlie(rules, hand) || dealer == DEALER_BUSTS)
        return stake;
    if (dealer == DEALER_22)
        return 0;
    const int dealers_total = DEALER_STICKS + (int)dealer;
    return total > dealers_total ? stake : total < dealers_total ? -stake : 0;
}

__attribute__((flatten)) enum dealer_need rf_dealer_need(const struct casino_rules *rules,
                                                         struct hand_state hand)
{
    const int if_bust = rf_payout(rules, hand, DEALER_BUSTS);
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
