/* What the other play gains over the usual one is taken to be a sum of its effects of removal, and
 * so nearly normal. A count sees only the part of that sum which goes with its tags. */
#include "casino/perfect/efficiency.h"

#include "casino/perfect/analyser.h"

#include <math.h>

enum { CARDS_LEFT = 20, LEAST_DOUBLED = 10, LEAST_STOOD = 12, MOST_STOOD = 16 };

struct gains {
    double by_count, by_cards;
};

/* The mean of the positive part of a normal variable whose own mean is -|gap|. */
static double gain_beyond(double gap, double sd)
{
    const double z = fabs(gap) / sd;
    return sd > 0 ? sd * (exp(-z * z / 2) / sqrt(2 * M_PI) - z * erfc(z / sqrt(2)) / 2) : 0;
}

/* The first effect is the gap between the two plays, with no card removed. */
static void add_choice(struct gains *gains, double chance, const double effect[TEN + 1],
                       const struct count_system *system, struct cards deck)
{
    double squares = 0;
    for (int value = ACE; value <= TEN; value++)
        squares += deck.of[value] * effect[value] * effect[value] / deck.count;
    const double sd = sqrt(squares * (deck.count - 1) * (deck.count - CARDS_LEFT) / CARDS_LEFT),
                 correlation = sd > 0 ? rf_correlation_with(system, effect, deck) : 0;
    gains->by_cards += chance * gain_beyond(*effect, sd);
    gains->by_count += chance * gain_beyond(*effect, fabs(correlation) * sd);
}

static void find_effects_on_insurance(const struct casino_rules *rules, struct cards deck,
                                      double effect[TEN + 1])
{
    const double wins = insurance_payout(rules, DEALER_NATURAL),
                 loses = insurance_payout(rules, DEALER_17);
    for (int removed = 0; removed <= TEN; removed++) {
        const struct cards left = removed ? without(deck, removed) : deck;
        effect[removed] =
            (loses + (wins - loses) * left.of[TEN] / left.count) / units_a_bet(rules) -
            (removed ? *effect : 0);
    }
}

/* Of a hard total whose own cards are not known. They are weighted like the solver's values. */
static void find_effects(struct valuer *valuer, int total, int up, double effect[TEN + 1])
{
    const enum action other = total < LEAST_STOOD ? DOUBLES : STANDS;
    const int first = total < LEAST_STOOD ? 2 : TEN;
    const struct cards deck = without(deck_of(valuer->rules), up);
    for (int removed = 0; removed <= TEN; removed++) {
        const struct seen_hand seen = {hand_dealt(first, total - first), up,
                                       removed ? without(deck, removed) : deck};
        double values[ACTIONS];
        rf_value_actions(valuer, &seen, 1U << HITS | 1U << other, values);
        effect[removed] = values[other] - values[HITS] - (removed ? *effect : 0);
    }
}

/* Adds the chances of the hard totals that the hand comes to, as it hits by the chart. */
static void follow_hits(const struct chart *chart, struct cards deck, int up, struct hand hand,
                        int cards, double chance, double totals[])
{
    if (cards >= 2 && !hand_is_soft(hand) && (cards == 2 || hand.hard_total >= LEAST_STOOD))
        totals[hand.hard_total] += chance;
    if (cards >= 2 &&
        (hand_value(hand) == BEST_TOTAL ||
         action_of(play_with_cards(chart, hand, cards, up), cards == 2, false) != HITS))
        return;
    for (int card = ACE; card <= TEN && hand.hard_total + card <= MOST_STOOD; card++)
        follow_hits(chart, deck, up, hand_with(hand, card), cards + 1,
                    chance * deck.of[card] / deck.count, totals);
}

bool rf_playing_efficiency(const struct casino_rules *rules, const struct chart *chart,
                           const struct count_system *system, double *efficiency,
                           riffle_error *error)
{
    const struct cards deck = deck_of(rules);
    struct casino_rules unsplit = *rules;
    unsplit.max_hands = 1;
    enum kernel kernel;
    rf_choose_kernel(NULL, &kernel, NULL);
    struct analyser *analyser = rf_new_analyser(&unsplit, kernel, false, NULL, error);
    if (!analyser)
        return false;
    struct gains gains = {0};
    double effect[TEN + 1];
    find_effects_on_insurance(rules, without(deck, ACE), effect);
    add_choice(&gains, (double)deck.of[ACE] / deck.count, effect, system, without(deck, ACE));
    for (int up = ACE; up <= TEN; up++) {
        double totals[MOST_STOOD + 1] = {0};
        follow_hits(chart, deck, up, (struct hand){0}, 0, (double)deck.of[up] / deck.count, totals);
        for (int total = LEAST_DOUBLED; total <= MOST_STOOD; total++) {
            find_effects(analyser->valuer, total, up, effect);
            add_choice(&gains, totals[total], effect, system, without(deck, up));
        }
    }
    rf_free_analyser(analyser);
    *efficiency =
        isnan(rf_insurance_correlation(rules, system)) ? NAN : gains.by_count / gains.by_cards;
    return true;
}

double rf_insurance_correlation(const struct casino_rules *rules, const struct count_system *system)
{
    double effect[TEN + 1];
    find_effects_on_insurance(rules, deck_of(rules), effect);
    return rf_correlation_with(system, effect, deck_of(rules));
}
