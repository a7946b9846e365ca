/* The exact value of each action.
 *
 * Under a fixed plan, the cards that one split hand draws do not change another's expectation. Only
 * what is known of their second cards does: whether each was the pair's card or not. A card known
 * not to be is any card, less the case in which it is; so every case reduces to one hand played
 * from a shoe with some of the pair's cards taken out. */
#include "casino/solve/action_values.h"

#include <math.h>

/* Besides the two that were split, `removed` of the pair's cards are out of the shoe. */
static struct split_hand split_hand(struct valuer *valuer, int pair, bool is_free, int removed)
{
    struct split_ledger *kept = &valuer->without_pair[is_free][pair][removed];
    if (kept->generation == valuer->generation[0])
        return kept->hand;
    struct ledger *ledger = &kept->ledger;
    struct split_hand hand = {0};
    if (!ledger->entries && !rf_open_ledger(valuer, pair, is_free, ledger)) {
        valuer->out_of_memory = true;
        return hand;
    }
    ledger->shoe = valuer->whole.shoe;
    ledger->shoe.of[pair] -= 1 + removed;
    ledger->shoe.count -= 1 + removed;

    const uint16_t *with = valuer->holding[valuer->holding->with[pair]].with;
    const struct cards left = without(ledger->shoe, pair);
    struct valued_action asked[TEN];
    int count = 0;
    for (int second = ACE; second <= TEN; second++)
        if (left.of[second])
            asked[count++] = (struct valued_action){
                with[second], .action = planned_action(valuer, ledger, with[second])};
    rf_values_in(valuer, ledger, asked, count);
    for (int second = ACE, i = 0; second <= TEN; second++)
        if (left.of[second])
            *(second == pair ? &hand.same_card : &hand.other_card) +=
                asked[i++].value * left.of[second] / left.count;
    kept->generation = valuer->generation[0];
    return kept->hand = hand;
}

/* A weighted hand, where `other` more cards are not the pair's. */
static double given(const double weighted[], int same, int other)
{
    return other ? given(weighted, same, other - 1) - given(weighted, same + 1, other - 1)
                 : weighted[same];
}

/* So far `same` second cards have been split again, and `other` have not. */
static double from_here(const struct weighted_hands *hands, int most, int same, int other)
{
    int waiting = 2 + same - other;
    if (waiting > 0 && 2 + same < most)
        return from_here(hands, most, same + 1, other) + from_here(hands, most, same, other + 1);
    return (other ? other * given(hands->other_card, same, other - 1) : 0) +
           (waiting ? waiting * given(hands->any_card, same, other) : 0);
}

struct weighted_hands rf_split_coefficients(int most)
{
    struct weighted_hands coefficient = {0};
    for (int same = 0; same <= 2 * (most - 2); same++) {
        struct weighted_hands any = {0}, other = {0};
        any.any_card[same] = other.other_card[same] = 1;
        coefficient.any_card[same] = from_here(&any, most, 0, 0);
        coefficient.other_card[same] = from_here(&other, most, 0, 0);
    }
    return coefficient;
}

/* How far a split hand's value can move with each card that leaves the shoe, until `gone` of the
 * pair's have. The hand changes only if that card would have been dealt to it or to the dealer. By
 * Wald's identity, they take on average no more cards than their points over a card's mean. */
static double drift_a_card(const struct valuer *valuer, int pair, int gone)
{
    const struct cards *shoe = &valuer->whole.shoe;
    enum {
        MOST_CARDS = BEST_TOTAL + MOST_DRAWN,
        MOST_POINTS = BEST_TOTAL + DEALER_STICKS + 2 * TEN
    };
    const int cards = shoe->count - gone - MOST_CARDS;
    const int points = points_in(shoe) - gone * pair - MOST_POINTS; /* the least that it holds */
    const double chance =
        cards > 0 && points > 0 ? (double)MOST_POINTS * shoe->count / points / cards : 1;
    return 2 * valuer->table.most_after_split * chance;
}

/* The most that a term can be, if the hand's value is within `drift` of `known`. */
static double most_of_term(const struct valuer *valuer, double coefficient, double known,
                           double drift)
{
    const double gain = coefficient < 0 ? drift - known : drift + known,
                 most = valuer->table.most_after_split;
    return fabs(coefficient) * (gain < most ? gain : most);
}

/* A sure upper bound on a split with resplits, from its terms up to `known`. */
static double split_bound(const struct valuer *valuer, const struct weighted_hands *hands,
                          const double chance[], int known, int last, double drift_a_term)
{
    const double any_card = hands->any_card[known] / chance[known],
                 other_card = hands->other_card[known] / chance[known];
    double bound = 0, drift = 0;
    for (int same = 0; same <= last && chance[same] > 0; same++) {
        const double any = valuer->coefficient.any_card[same],
                     other = valuer->coefficient.other_card[same];
        if (same <= known) {
            bound += any * hands->any_card[same] + other * hands->other_card[same];
            continue;
        }
        drift += drift_a_term;
        bound += chance[same] * (most_of_term(valuer, any, any_card, drift) +
                                 most_of_term(valuer, other, other_card, drift));
    }
    return bound;
}

int rf_most_hands_from(const struct casino_rules *rules, int pair, int up)
{
    struct hand_state hand = hand_dealt(pair, pair);
    while (allows(rf_legal_actions(rules, hand, up), SPLITS))
        hand = rf_after_card(rf_split_from(hand), pair);
    return hand.hands;
}

/* Far more than the bound and the value can differ by being summed in another order. */
static const double ROUNDING = 1e-9;

/* The value of a split, or -INFINITY as soon as it is sure to be below `rival`. Each further term
 * costs as much to work out, and matters less. */
static double splitting(struct valuer *valuer, int pair, double rival)
{
    const int allowed = rf_most_hands_from(valuer->rules, pair, valuer->up),
              room = valuer->rules->max_hands - valuer->other_hands,
              most = allowed < room ? allowed : room, last = 2 * (most - 2);
    if (most < 2)
        return -INFINITY;
    if (last > 0 && valuer->coefficient_hands != most)
        valuer->coefficient = rf_split_coefficients(valuer->coefficient_hands = most);
    struct cards left = without(without(valuer->whole.shoe, pair), pair);
    double chance[MOST_REMOVED + 1] = {1};
    for (int same = 0; same < last && chance[same] > 0; same++) {
        chance[same + 1] = chance[same] * ((double)left.of[pair] / left.count);
        left = without(left, pair);
    }

    const double drift = drift_a_card(valuer, pair, 2 + last);
    const bool is_free = splits_for_free(valuer->rules, pair);
    struct weighted_hands hands = {0};
    double of_paid_bet = 0;
    for (int same = 0; same <= last && chance[same] > 0; same++) {
        const struct split_hand hand = split_hand(valuer, pair, is_free, same);
        /* The first hand keeps the pair's own bet, through as many resplits as it meets. */
        if (is_free && !valuer->has_free_bet && same <= most - 2) {
            const struct split_hand paid = split_hand(valuer, pair, false, same);
            of_paid_bet +=
                chance[same] * (paid.other_card - hand.other_card +
                                (same == most - 2 ? paid.same_card - hand.same_card : 0));
        }
        hands.other_card[same] = chance[same] * hand.other_card;
        hands.any_card[same] = chance[same] * (hand.other_card + hand.same_card);
        if (same < last && !is_free &&
            split_bound(valuer, &hands, chance, same, last, drift) < rival - ROUNDING)
            return -INFINITY;
    }
    return from_here(&hands, most, 0, 0) + of_paid_bet;
}

bool rf_split_beats(struct valuer *valuer, int pair, double rival)
{
    return splitting(valuer, pair, rival) > rival;
}

double rf_surrender_value(const struct casino_rules *rules, struct hand_state hand, int up,
                          double natural)
{
    /* An early one also saves the whole bet that a natural would have taken. */
    const double pays = payout_in_bets(rules, rf_after_action(hand, SURRENDERS), DEALER_17);
    return may_surrender_early(rules, up) ? natural + pays : pays * (1 - natural);
}

double rf_action_value(struct valuer *valuer, int holding, enum action action)
{
    const struct casino_rules *rules = valuer->rules;
    const struct hand_state hand = terms_of(valuer, &valuer->whole, holding)->state;
    if (action == SPLITS)
        return splitting(valuer, pair_in(hand), -INFINITY);
    if (action == SURRENDERS)
        return rf_surrender_value(rules, hand, valuer->up,
                                  leaves_out_naturals(rules) ? 1 - rf_no_natural(valuer, holding)
                                                             : 0);
    struct valued_action asked = {holding, .action = action};
    rf_values_in(valuer, &valuer->whole, &asked, 1);
    return asked.value;
}
