/* Solves the casino game an up card at a time.
 *
 * Play by the cards held is exact by backward induction. A chart's cell must serve all the holdings
 * of its total: where they disagree, each of their plays is tried against the whole column's exact
 * value, until no change of one cell gains anything. */
#include "casino/solve/solver.h"

#include "casino/play/strategy.h"
#include "casino/solve/action_values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const uint8_t PLAY_OF[ACTIONS][2] = {/* by whether it would otherwise hit */
                                            [STANDS] = {STAND, STAND},
                                            [HITS] = {HIT, HIT},
                                            [DOUBLES] = {DOUBLE_OR_STAND, DOUBLE_OR_HIT},
                                            [SPLITS] = {SPLIT, SPLIT},
                                            [SURRENDERS] = {SURRENDER_OR_STAND, SURRENDER_OR_HIT}};

static struct hand_state state_of(const struct valuer *valuer, int holding)
{
    return terms_of(valuer, &valuer->whole, holding)->state;
}

static bool is_allowed(const struct valuer *valuer, int holding, enum action action)
{
    return allows(terms_of(valuer, &valuer->whole, holding)->legal_actions, action);
}

/* Without a split: the best action, the best but for a surrender, and whether to hit or stand. */
struct best_action {
    enum action action;
    double value, without_surrender;
    bool hits;
};

static struct best_action best_action(struct valuer *valuer, int holding)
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

static enum play play_of(struct best_action best)
{
    return PLAY_OF[best.action][best.hits];
}

static bool split_beats(struct valuer *valuer, int holding, double rival)
{
    return is_allowed(valuer, holding, SPLITS) &&
           rf_split_beats(valuer, pair_in(state_of(valuer, holding)), rival);
}

static void plan_by_cards(struct valuer *valuer)
{
    rf_replan(valuer, BEST_TOTAL);
    rf_prepare_every_stand(valuer);
    for (int i = HOLDINGS - 1; i >= FIRST_OF_TWO_CARDS; i--)
        valuer->plan[i] =
            (uint8_t)(valuer->is_possible[i] ? play_of(best_action(valuer, i)) : STAND);
}

static void plan_by_chart(struct valuer *valuer, const struct chart *chart)
{
    const struct terms *all = valuer->table.terms;
    uint8_t plays[MOST_TERMS];
    int changed = 0;
    for (int i = 0; i < valuer->table.unsplit_count; i++)
        plays[i] = (uint8_t)(allows(all[i].legal_actions, HITS)
                                 ? play_with_cards(chart, points_of(all[i].state),
                                                   all[i].state.cards, valuer->up)
                                 : STAND);
    for (int i = FIRST_OF_TWO_CARDS; i < HOLDINGS; i++) {
        const int number = valuer->whole.terms_number[i];
        const enum play play = plays[number], was = valuer->plan[i];
        if (play == was)
            continue;
        /* A split hand may fall back on the play's second choice where this one does not. */
        const struct terms *terms = &all[number];
        const uint8_t *action = valuer->table.action[number];
        if (terms->state.cards > 2 && terms->state.hard_total > changed &&
            (play_draws(play) != play_draws(was) || action[play] != action[was]))
            changed = terms->state.hard_total;
        valuer->plan[i] = (uint8_t)play;
    }
    rf_replan(valuer, changed);
}

static enum action best_opening(struct valuer *valuer, int holding)
{
    const struct best_action best = best_action(valuer, holding);
    return split_beats(valuer, holding, best.value) ? SPLITS : best.action;
}

/* The value of the up card. The first action is the chart's, or with none the best. */
static double column_value(struct valuer *valuer, const struct chart *chart)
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
                sum += ways * clear * rf_payout(rules, hand, DEALER_17) / units_a_bet(rules);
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

static double value_by_chart(void *valuer, const struct chart *chart)
{
    plan_by_chart(valuer, chart);
    return column_value(valuer, chart);
}

/* A pair's cell touches only that pair as it is dealt, so it is simply the best action. */
static double value_with_best_pairs(struct valuer *valuer, struct chart *chart)
{
    plan_by_chart(valuer, chart);
    for (int pair = ACE; pair <= TEN; pair++) {
        int holding = valuer->holding[valuer->holding->with[pair]].with[pair];
        const struct best_action best = best_action(valuer, holding);
        enum play play = split_beats(valuer, holding, best.value) ? SPLIT : play_of(best);
        if (play != SPLIT && best.action == SURRENDERS &&
            split_beats(valuer, holding, best.without_surrender))
            play = SURRENDER_OR_SPLIT;
        chart->play[PAIR][pair == ACE ? ACE + ACE_BONUS : pair][valuer->up] = (uint8_t)play;
    }
    return column_value(valuer, chart);
}

/* While a column is searched, each number of cards has its own plays, up to this many. Only a
 * Charlie makes that worth the trouble of learning them. */
static int most_cards_apart(const struct casino_rules *rules)
{
    _Static_assert(MOST_CHARLIE - 1 <= MOST_CHART_CARDS, "a chart can draw for any Charlie");
    return rules->charlie ? rules->charlie - 1 : 2;
}

static uint8_t *cell_of(struct chart *chart, int cards, bool is_soft, int total, int up)
{
    const struct listed_row row = {is_soft ? SOFT : HARD, total, cards > 2 ? cards : 0};
    return &PLAYS_OF_ROW(chart, row)[up];
}

/* A bit for each play, by the number of cards, softness and total. */
typedef unsigned candidate_plays[MOST_CHART_CARDS + 1][2][BEST_TOTAL + 1];

/* The plan must be by the cards held. Each cell starts as its shortest holdings' play. */
static void list_candidates(const struct valuer *valuer, struct chart *chart,
                            candidate_plays candidates)
{
    const int most = most_cards_apart(valuer->rules);
    for (int i = HOLDINGS - 1; i >= FIRST_OF_TWO_CARDS; i--) {
        const struct holding *held = &valuer->holding[i];
        const int soft = hand_is_soft(held->hand), total = hand_value(held->hand),
                  cards = held->cards.count < most ? held->cards.count : most;
        if (!valuer->is_possible[i] || !is_allowed(valuer, i, HITS))
            continue;
        unsigned *plays = &candidates[cards][soft][total];
        *cell_of(chart, cards, soft, total, valuer->up) = valuer->plan[i];
        enum action action = action_of(valuer->plan[i], true, true);
        *plays |= 1U << valuer->plan[i] |
                  1U << (play_draws(valuer->plan[i]) ? HIT : STAND) * (action < DOUBLES);
        for (int hits = 0; action >= DOUBLES && hits < 2; hits++)
            *plays |= (*plays >> (hits ? HIT : STAND) & 1) << PLAY_OF[action][hits];
    }
}

/* Clears each play by the number of cards that comes to the same as the play with fewer. */
static void drop_idle_cells(const struct valuer *valuer, struct chart *chart)
{
    const struct terms_table *table = &valuer->table;
    for (int i = 1; i < table->unsplit_count; i++) {
        const struct hand_state state = table->terms[i].state;
        const struct hand hand = points_of(state);
        if (state.cards < LEAST_CHART_CARDS || state.cards > MOST_CHART_CARDS)
            continue;
        uint8_t *cell =
            cell_of(chart, state.cards, hand_is_soft(hand), hand_value(hand), valuer->up);
        const enum play with_fewer = play_with_cards(chart, hand, state.cards - 1, valuer->up);
        if (table->action[i][*cell] == table->action[i][with_fewer] &&
            play_draws(*cell) == play_draws(with_fewer))
            *cell = NO_PLAY;
    }
}

static double find_column(struct valuer *valuer, struct chart *chart)
{
    const int sizes = most_cards_apart(valuer->rules) - 1, cells = 2 * sizes * (BEST_TOTAL + 1),
              up = valuer->up;
    candidate_plays candidates = {0};
    list_candidates(valuer, chart, candidates);
    double best = value_with_best_pairs(valuer, chart);
    /* Round and round, until every change has been tried on the chart as it stands. */
    for (int cell = cells - 1, untried = cells; untried > 0; cell = (cell + cells - 1) % cells) {
        const int soft = cell % 2, cards = 2 + cell / 2 % sizes, total = cell / 2 / sizes;
        untried--;
        for (int play = HIT; play < NO_SPLIT; play++) {
            if (!(candidates[cards][soft][total] >> play & 1) ||
                play == *cell_of(chart, cards, soft, total, up))
                continue;
            struct chart tried = *chart;
            *cell_of(&tried, cards, soft, total, up) = (uint8_t)play;
            double value = value_with_best_pairs(valuer, &tried);
            if (value > best + 1e-14) {
                *chart = tried;
                best = value;
                untried = cells;
            }
        }
    }
    drop_idle_cells(valuer, chart);
    return best;
}

/* Returns NULL without memory. */
static struct valuer *start(const struct casino_rules *rules, struct cards shoe, int up,
                            riffle_error *error)
{
    struct holding *holdings = rf_list_holdings(error);
    struct valuer *valuer = holdings ? rf_new_valuer(rules, holdings, shoe, up, error) : NULL;
    if (!valuer)
        free(holdings);
    return valuer;
}

static bool finish(struct valuer *valuer, riffle_error *error)
{
    if (!valuer)
        return false;
    const bool has_memory = valuer->dealer && !valuer->out_of_memory;
    free((void *)valuer->holding);
    rf_free_valuer(valuer);
    return has_memory || rf_out_of_memory(error);
}

bool rf_solve_casino(const struct casino_rules *rules, const struct chart *given,
                     struct casino_solution *solution, riffle_error *error)
{
    const struct cards shoe = shoe_of(rules);
    struct valuer *valuer = start(rules, shoe, ACE, error);
    *solution = (struct casino_solution){.chart = given ? *given : rf_threshold_chart(0, 0),
                                         .costs.best = rf_threshold_chart(0, 0)};
    for (int up = ACE; valuer && up <= TEN && rf_restock(valuer, shoe, up, error); up++) {
        const double chance = (double)shoe.of[up] / shoe.count;
        rf_dealer_odds(valuer->dealer, &valuer->whole.shoe, 1, &solution->dealer[up]);
        plan_by_cards(valuer);
        solution->by_cards += chance * column_value(valuer, NULL);
        const double by_best =
            find_column(valuer, given ? &solution->costs.best : &solution->chart);
        solution->by_chart += chance * (given ? value_by_chart(valuer, given) : by_best);
        if (given)
            rf_add_column_costs(given, up, chance, value_by_chart, valuer, &solution->costs);
    }
    return finish(valuer, error);
}

bool rf_basic_strategy(const struct casino_rules *rules, struct chart *chart, riffle_error *error)
{
    const struct cards shoe = shoe_of(rules);
    struct valuer *valuer = start(rules, shoe, ACE, error);
    *chart = rf_threshold_chart(0, 0);
    for (int up = ACE; valuer && up <= TEN && rf_restock(valuer, shoe, up, error); up++) {
        plan_by_cards(valuer);
        find_column(valuer, chart);
    }
    return finish(valuer, error);
}

bool rf_effects_of_removal(const struct casino_rules *rules, const struct chart *chart,
                           double effect[TEN + 1], riffle_error *error)
{
    const struct cards whole = shoe_of(rules);
    struct casino_rules simpler = *rules;
    simpler.max_hands = rules->max_hands > 1 ? 2 : 1;
    struct valuer *valuer = start(&simpler, whole, ACE, error);
    memset(effect, 0, (TEN + 1) * sizeof *effect);
    for (int up = ACE; valuer && up <= TEN; up++) {
        for (int removed = 0; removed <= TEN; removed++) {
            struct cards shoe = removed ? without(whole, removed) : whole;
            if (!rf_restock(valuer, shoe, up, error))
                return finish(valuer, error);
            effect[removed] += value_by_chart(valuer, chart) * shoe.of[up] / shoe.count;
        }
    }
    for (int removed = TEN; removed >= 0; removed--)
        effect[removed] =
            (effect[removed] - effect[0]) * (whole.count - 1) / (deck_of(rules).count - 1);
    return finish(valuer, error);
}

/* A split hand is played in the knowledge that the other has a card of the pair. With resplits,
 * every hand keeps that plan. */
static bool plan_after_split(struct valuer *valuer, struct cards shoe, int pair,
                             riffle_error *error)
{
    if (!rf_restock(valuer, without(shoe, pair), valuer->up, error))
        return false;
    valuer->root = valuer->holding->with[pair];
    valuer->whole.terms_number = valuer->table.of[pair];
    plan_by_cards(valuer);
    valuer->whole.terms_number = valuer->table.of[UNSPLIT];
    return rf_restock(valuer, shoe, valuer->up, error);
}

bool rf_solve_hand(const struct casino_rules *rules, struct cards shoe, const struct cards *hand,
                   int up, double values[ACTIONS], riffle_error *error)
{
    struct valuer *valuer = start(rules, shoe, up, error);
    if (!valuer)
        return false;
    int holding = 0;
    for (int value = ACE; value <= TEN; value++)
        for (int i = 0; i < hand->of[value]; i++)
            holding = valuer->holding[holding].with[value];
    valuer->root = holding;
    plan_by_cards(valuer);
    const struct hand_state state = state_of(valuer, holding);
    const double clear = rf_no_natural(valuer, holding), given = rules->peeks ? clear : 1,
                 of_naturals = rules->takes_first_bet_only
                                   ? (1 - clear) * payout_in_bets(rules, state, DEALER_NATURAL)
                                   : 0;
    for (enum action action = STANDS; action < ACTIONS; action++)
        values[action] = action != SPLITS && is_allowed(valuer, holding, action)
                             ? rf_action_value(valuer, holding, action) / given + of_naturals
                             : NAN;
    if (is_allowed(valuer, holding, SPLITS) &&
        plan_after_split(valuer, shoe, pair_in(state_of(valuer, holding)), error))
        values[SPLITS] = rf_action_value(valuer, holding, SPLITS) / given + of_naturals;
    if (state.phase == FINISHED)
        values[STANDS] = clear / given * rf_payout(rules, state, DEALER_17) / units_a_bet(rules);
    return finish(valuer, error);
}
