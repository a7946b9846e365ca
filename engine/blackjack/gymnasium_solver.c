/* Solves Blackjack-v1 an up card at a time. Its shoe is endless, so a hand's total says all. */
#include "blackjack/game.h"
#include "blackjack/gymnasium.h"
#include "hands/dealer.h"

struct column_of_up {
    enum natural_rule rule;
    int up;
    struct dealer_odds dealer;
    struct chart *best; /* if not NULL, its plays are found on the way */
};

static double chance_of(int value)
{
    return (double)full_shoe(1).of[value] / PACK_SIZE;
}

static void add_dealers_ends(struct hand hand, int cards, double chance, struct dealer_odds *odds)
{
    const struct dealer_rules rules = {0};
    if (!dealer_hits(rules, hand))
        odds->of[dealer_end_of(rules, hand, cards)] += chance;
    for (int value = ACE; value <= TEN && dealer_hits(rules, hand); value++)
        add_dealers_ends(hand_with(hand, value), cards + 1, chance * chance_of(value), odds);
}

static double sticking(const struct column_of_up *column, struct hand hand, bool is_natural)
{
    double sum = 0;
    for (int end = DEALER_17; end <= DEALER_BUSTS; end++) {
        const int dealer = end == DEALER_NATURAL ? BEST_TOTAL : DEALER_STICKS + end,
                  against = end == DEALER_NATURAL  ? AGAINST_NATURAL
                            : dealer == BEST_TOTAL ? AGAINST_21
                                                   : AGAINST_LESS;
        const enum outcome outcome = outcome_of_totals(hand_value(hand), dealer);
        sum += column->dealer.of[end] * (is_natural ? NATURAL_WINS[column->rule][against] / 2.0
                                                    : (outcome == WIN) - (outcome == LOSS));
    }
    return sum;
}

/* By whether a hand has an ace, and by its hard total. */
typedef double hand_values[2][BEST_TOTAL + 1];

static double play_hand(const struct column_of_up *column, const struct chart *chart,
                        hand_values later, struct hand hand, bool is_natural)
{
    const double stuck = sticking(column, hand, is_natural);
    double drawn = 0;
    for (int value = ACE; value <= TEN; value++) {
        const struct hand next = hand_with(hand, value);
        drawn +=
            chance_of(value) * (hand_is_bust(next) ? -1 : later[next.has_ace][next.hard_total]);
    }
    if (column->best)
        column->best->play[hand_is_soft(hand)][hand_value(hand)][column->up] =
            drawn > stuck ? HIT : STAND;
    return play_draws(play_with_cards(chart, hand, 2, column->up)) ? drawn : stuck;
}

static double column_value(void *context, const struct chart *chart)
{
    const struct column_of_up *column = context;
    hand_values later = {0};
    for (int total = BEST_TOTAL; total >= 2; total--)
        for (int has_ace = total < LEAST_TOTAL[HARD]; has_ace < 2; has_ace++)
            later[has_ace][total] =
                play_hand(column, chart, later, (struct hand){total, has_ace}, false);
    double sum = 0;
    for (int first = ACE; first <= TEN; first++) {
        for (int second = ACE; second <= TEN; second++) {
            const struct hand hand = hand_with(hand_with((struct hand){0}, first), second);
            sum += chance_of(first) * chance_of(second) *
                   play_hand(column, chart, later, hand, hand_value(hand) == BEST_TOTAL);
        }
    }
    return sum;
}

double rf_solve_gymnasium(enum natural_rule rule, const struct chart *given,
                          struct chart_costs *costs)
{
    double reward = 0;
    *costs = (struct chart_costs){.best = rf_threshold_chart(0, 0)};
    given = given ? given : &costs->best;
    for (int up = ACE; up <= TEN; up++) {
        struct column_of_up column = {rule, up, .best = &costs->best};
        add_dealers_ends(hand_with((struct hand){0}, up), 1, 1, &column.dealer);
        column_value(&column, &costs->best);
        column.best = NULL;
        reward += chance_of(up) * column_value(&column, given);
        rf_add_column_costs(given, up, chance_of(up), column_value, &column, costs);
    }
    return reward;
}
