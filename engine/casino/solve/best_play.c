/* Play by the cards held, which is exact by backward induction. */
#include "casino/solve/best_play.h"

#include "casino/play/strategy.h"

#include <math.h>

const uint8_t PLAY_OF[ACTIONS][2] = {[STANDS] = {STAND, STAND},
                                     [HITS] = {HIT, HIT},
                                     [DOUBLES] = {DOUBLE_OR_STAND, DOUBLE_OR_HIT},
                                     [SPLITS] = {SPLIT, SPLIT},
                                     [SURRENDERS] = {SURRENDER_OR_STAND, SURRENDER_OR_HIT}};

static struct hand_state state_of(const struct valuer *valuer, int holding)
{
    return terms_of(valuer, &valuer->whole, holding)->state;
}

struct best_action rf_best_action(struct valuer *valuer, int holding)
{
    struct best_action best = {STANDS, .value = rf_action_value(valuer, holding, STANDS)};
    for (enum action action = HITS; action < ACTIONS; action++) {
        best.without_surrender = best.value;
        if (action == SPLITS || !is_allowed(valuer, holding, action))
            continue;
        const double value = rf_action_value(valuer, holding, action);
        if (value > best.value) {
            best.action = action;
            best.value = value;
            best.hits |= action == HITS;
        }
    }
    return best;
}

bool rf_holding_splits(struct valuer *valuer, int holding, double rival)
{
    return is_allowed(valuer, holding, SPLITS) &&
           rf_split_beats(valuer, pair_in(state_of(valuer, holding)), rival);
}

/* Plans the holdings that the root leads to, and leaves the valuer with their terms and values. */
static void plan_hands(struct valuer *valuer, int origin)
{
    set_origin(valuer, &valuer->whole, origin);
    rf_restock(valuer, with_cards(valuer->whole.shoe, valuer->up, 1), valuer->up, NULL);
    rf_prepare_every_stand(valuer);
    for (int i = HOLDINGS - 1; i >= FIRST_OF_TWO_CARDS; i--) {
        if (!valuer->is_possible[i]) {
            valuer->whole.plan[i] = STAND;
            continue;
        }
        const struct terms *terms = terms_of(valuer, &valuer->whole, i);
        if (terms->may_be_rescued && terms->state.cards <= valuer->table.most_cards_doubled)
            valuer->rescues[i] = rf_gain_of_rescue(valuer, i) > 0;
        valuer->whole.plan[i] = (uint8_t)play_of(rf_best_action(valuer, i));
    }
}

void rf_plan_by_cards(struct valuer *valuer)
{
    if (valuer->rules->has_free_splits)
        plan_hands(valuer, FREE_SPLIT);
    plan_hands(valuer, UNSPLIT);
}

static enum action best_opening(struct valuer *valuer, int holding)
{
    const struct best_action best = rf_best_action(valuer, holding);
    return rf_holding_splits(valuer, holding, best.value) ? SPLITS : best.action;
}

double rf_column_value(struct valuer *valuer, const struct chart *chart)
{
    const struct casino_rules *rules = valuer->rules;
    const struct cards *shoe = &valuer->whole.shoe;
    double sum = 0;
    for (int first = ACE; first <= TEN; first++) {
        for (int second = first; second <= TEN; second++) {
            int holding = valuer->holding[valuer->holding->with[first]].with[second];
            double ways =
                shoe->of[first] * (first == second ? shoe->of[first] - 1 : 2 * shoe->of[second]);
            if (!(ways > 0))
                continue;
            double clear = rf_no_natural(valuer, holding);
            const struct hand_state hand = state_of(valuer, holding);
            if (hand.phase == FINISHED) {
                sum += ways * clear * rf_payout(rules, hand, DEALER_17) / units_a_bet(rules) +
                       ways * (1 - clear) * payout_in_bets(rules, hand, DEALER_NATURAL);
                continue;
            }
            enum action action = chart ? rf_decide(&(struct casino_strategy){rules, .chart = chart},
                                                   NULL, hand, valuer->up)
                                       : best_opening(valuer, holding);
            sum += ways * (rf_action_value(valuer, holding, action) +
                           (leaves_out_naturals(rules)
                                ? (1 - clear) * payout_in_bets(rules, hand, DEALER_NATURAL)
                                : 0));
        }
    }
    return sum / shoe->count / (shoe->count - 1);
}

bool rf_can_finish(const struct cards *left, int points, int most_hands)
{
    /* A split hand's value is found with up to this many more of the pair's cards gone. */
    const int of_pair = most_hands > 1 ? 2 * most_hands - 3 : 0;
    int most_in_pairs = 0;
    for (int value = ACE; value <= TEN; value++) {
        const int in_pairs = value * (left->of[value] < of_pair ? left->of[value] : of_pair);
        most_in_pairs = in_pairs > most_in_pairs ? in_pairs : most_in_pairs;
    }
    /* A hand of 20 must leave a hole card and one to draw: over ten points, beside a ten up. That
     * is also enough for the dealer after a hand of 21. */
    return points + points_in(left) - most_in_pairs > BEST_TOTAL - 1 + 2 * TEN;
}

double rf_value_shoe(struct valuer *valuer, struct cards shoe, int most_hands)
{
    double sum = 0;
    valuer->root = 0;
    valuer->has_free_bet = false;
    valuer->other_hands = valuer->rules->max_hands - most_hands;
    for (int up = ACE; up <= TEN; up++) {
        if (!shoe.of[up])
            continue;
        rf_restock(valuer, shoe, up, NULL);
        rf_plan_by_cards(valuer);
        sum += (double)shoe.of[up] / shoe.count * rf_column_value(valuer, NULL);
    }
    return sum;
}

static bool is_like(const struct casino_rules *rules, struct hand_state a, struct hand_state b)
{
    const int most = rf_cards_told_apart(rules);
    return a.hard_total == b.hard_total && a.has_ace == b.has_ace && pair_in(a) == pair_in(b) &&
           (!rules->has_three_card_bonus || a.marks == b.marks) &&
           (a.cards == b.cards || (a.cards >= most && b.cards >= most));
}

/* Makes some holding like the hand the root, and returns its origin. */
static int find_holding(struct valuer *valuer, struct hand_state hand)
{
    const struct terms_table *table = &valuer->table;
    const int first = hand.marks & HAS_FREE_BET ? FREE_SPLIT
                      : hand.hands > 1          ? TEN
                                                : UNSPLIT,
              last = first == TEN ? ACE : first;
    for (valuer->root = FIRST_OF_TWO_CARDS;; valuer->root++)
        for (int origin = first; origin >= last; origin--)
            if (is_like(valuer->rules, table->terms[table->of[origin][valuer->root]].state, hand))
                return origin;
}

/* A hand that has doubled can only stand, or be rescued. */
static void value_doubled_hand(struct valuer *valuer, const struct seen_hand *seen,
                               double values[ACTIONS])
{
    struct dealer_odds odds;
    rf_dealer_odds(valuer->dealer, &seen->unseen, 1, &odds);
    for (enum action action = STANDS; action < ACTIONS; action++) {
        values[action] = action == STANDS || action == SURRENDERS ? 0 : NAN;
        for (enum dealer_end end = DEALER_17; end < DEALER_ENDS; end++)
            if (end != DEALER_NATURAL || !leaves_out_naturals(valuer->rules))
                values[action] +=
                    odds.of[end] *
                    payout_in_bets(valuer->rules, rf_after_action(seen->hand, action), end);
    }
}

/* Returns the weight. It leaves the valuer at the hand's holding, with that in the shoe. */
static double value_without_split(struct valuer *valuer, const struct seen_hand *seen,
                                  unsigned actions, double values[ACTIONS])
{
    struct cards shoe = with_cards(seen->unseen, seen->up, 1);
    const bool has_doubled = seen->hand.marks & HAS_DOUBLED;
    valuer->root = 0;
    const int origin = has_doubled ? UNSPLIT : find_holding(valuer, seen->hand);
    for (int value = ACE; value <= TEN; value++)
        shoe = with_cards(shoe, value, valuer->holding[valuer->root].cards.of[value]);
    set_origin(valuer, &valuer->whole, origin);
    rf_restock(valuer, shoe, seen->up, NULL);
    valuer->other_hands = seen->hand.hands - 1;
    valuer->has_free_bet = seen->hand.marks & HAS_FREE_BET;
    if (allows(actions, HITS) || (allows(actions, DOUBLES) && valuer->rules->rescues))
        plan_hands(valuer, origin);
    if (has_doubled)
        value_doubled_hand(valuer, seen, values);
    for (enum action action = STANDS; !has_doubled && action < ACTIONS; action++)
        values[action] = action != SPLITS && allows(actions, action)
                             ? rf_action_value(valuer, valuer->root, action)
                             : NAN;
    set_origin(valuer, &valuer->whole, UNSPLIT);
    return rf_no_natural(valuer, valuer->root);
}

/* A split hand is played in the knowledge that the other has a card of the pair. With resplits,
 * every hand keeps that plan. */
static void plan_after_split(struct valuer *valuer, int pair)
{
    const struct cards shoe = with_cards(valuer->whole.shoe, valuer->up, 1);
    const int holding = valuer->root;
    rf_restock(valuer, without(shoe, pair), valuer->up, NULL);
    valuer->root = valuer->holding->with[pair];
    if (splits_for_free(valuer->rules, pair))
        plan_hands(valuer, free_origin(pair));
    plan_hands(valuer, pair);
    valuer->root = holding;
    set_origin(valuer, &valuer->whole, UNSPLIT);
    rf_restock(valuer, shoe, valuer->up, NULL);
}

double rf_value_actions(struct valuer *valuer, const struct seen_hand *seen, unsigned actions,
                        double values[ACTIONS])
{
    const double weight = value_without_split(valuer, seen, actions, values);
    if (allows(actions, SPLITS)) {
        plan_after_split(valuer, pair_in(seen->hand));
        values[SPLITS] = rf_action_value(valuer, valuer->root, SPLITS);
    }
    return weight;
}

enum action rf_choose_action(struct valuer *valuer, const struct seen_hand *seen, unsigned actions)
{
    double values[ACTIONS], most = -INFINITY;
    enum action best = SPLITS;
    value_without_split(valuer, seen, actions, values);
    for (enum action action = STANDS; action < ACTIONS; action++)
        if (values[action] > most)
            most = values[best = action];
    if (!allows(actions, SPLITS))
        return best;
    plan_after_split(valuer, pair_in(seen->hand));
    return rf_split_beats(valuer, pair_in(seen->hand), most) ? SPLITS : best;
}
