/* Solves the casino game an up card at a time.
 *
 * A chart's cell must serve all the holdings of its total: where they disagree, each of their plays
 * is tried against the whole column's exact value, until no change of one cell gains anything. */
#include "casino/solve/solver.h"

#include "casino/play/strategy.h"
#include "casino/solve/best_play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The free hands, and the rescues. Returns whether any has changed. */
static bool plan_special_hands(struct valuer *valuer, const struct chart *chart)
{
    const struct casino_rules *rules = valuer->rules;
    bool has_changed = false;
    for (int i = FIRST_OF_TWO_CARDS; (rules->has_free_splits || rules->rescues) && i < HOLDINGS;
         i++) {
        const struct hand_state free = valuer->table.terms[valuer->table.of[FREE_SPLIT][i]].state;
        const enum play play = rules->has_free_splits ? play_for(chart, free, valuer->up) : NO_PLAY;
        const bool rescues = chart_rescues(chart, valuer->holding[i].hand, valuer->up);
        has_changed |= play != valuer->plan[true][i] || rescues != valuer->rescues[i];
        valuer->plan[true][i] = (uint8_t)play;
        valuer->rescues[i] = rescues;
    }
    return has_changed;
}

static void plan_by_chart(struct valuer *valuer, const struct chart *chart)
{
    const struct terms *all = valuer->table.terms;
    uint8_t plays[MOST_TERMS];
    int changed = 0;
    for (int i = 0; i < valuer->table.unsplit_count; i++)
        plays[i] =
            (uint8_t)(allows(all[i].legal_actions, HITS) ? play_for(chart, all[i].state, valuer->up)
                                                         : STAND);
    for (int i = FIRST_OF_TWO_CARDS; i < HOLDINGS; i++) {
        const int number = valuer->whole.terms_number[i];
        const enum play play = plays[number], was = valuer->whole.plan[i];
        if (play == was)
            continue;
        /* A split hand may fall back on the play's second choice where this one does not. */
        const struct terms *terms = &all[number];
        const uint8_t *action = valuer->table.action[number];
        if (terms->state.cards > 2 && terms->state.hard_total > changed &&
            (play_draws(play) != play_draws(was) || action[play] != action[was]))
            changed = terms->state.hard_total;
        valuer->whole.plan[i] = (uint8_t)play;
    }
    rf_replan(valuer, plan_special_hands(valuer, chart) ? BEST_TOTAL : changed);
}

static double value_by_chart(void *valuer, const struct chart *chart)
{
    plan_by_chart(valuer, chart);
    return rf_column_value(valuer, chart);
}

/* A pair's cell touches only that pair as it is dealt, so it is simply the best action. */
static double value_with_best_pairs(struct valuer *valuer, struct chart *chart)
{
    plan_by_chart(valuer, chart);
    for (int pair = ACE; pair <= TEN; pair++) {
        int holding = valuer->holding[valuer->holding->with[pair]].with[pair];
        if (valuer->whole.shoe.of[pair] < 2)
            continue;
        const struct best_action best = rf_best_action(valuer, holding);
        enum play play = rf_holding_splits(valuer, holding, best.value) ? SPLIT : play_of(best);
        if (play != SPLIT && best.action == SURRENDERS &&
            rf_holding_splits(valuer, holding, best.without_surrender))
            play = SURRENDER_OR_SPLIT;
        chart->play[PAIR][pair == ACE ? ACE + ACE_BONUS : pair][valuer->up] = (uint8_t)play;
    }
    return rf_column_value(valuer, chart);
}

/* While a column is searched, each number of cards has its own plays, up to this many. Only a
 * Charlie or a bonus makes that worth the trouble of learning them. */
static int most_cards_apart(const struct casino_rules *rules)
{
    _Static_assert(MOST_CHARLIE - 1 <= MOST_CHART_CARDS, "a chart can draw for any Charlie");
    return rf_cards_told_apart(rules) - 1;
}

static uint8_t *cell_of(struct chart *chart, int cards, bool is_soft, int total, int up)
{
    const struct listed_row row = {is_soft ? SOFT : HARD, total, cards > 2 ? cards : 0};
    return &PLAYS_OF_ROW(chart, row)[up];
}

/* A bit for each play, by the number of cards, softness and total. */
typedef unsigned candidate_plays[DOUBLED_HANDS + 1][2][BEST_TOTAL + 1];

static void add_candidate(struct chart *chart, candidate_plays candidates, int cards,
                          struct hand hand, int up, enum play play)
{
    unsigned *plays = &candidates[cards][hand_is_soft(hand)][hand_value(hand)];
    const enum action action = action_of(play, true, true);
    *cell_of(chart, cards, hand_is_soft(hand), hand_value(hand), up) = (uint8_t)play;
    *plays |= 1U << play;
    for (int hits = 0; action >= DOUBLES && cards != DOUBLED_HANDS && hits < 2; hits++)
        *plays |= (*plays >> (hits ? HIT : STAND) & 1) << PLAY_OF[action][hits];
}

/* The plan must be by the cards held. Each cell starts as its shortest holdings' play. */
static void list_candidates(const struct valuer *valuer, struct chart *chart,
                            candidate_plays candidates)
{
    const int most = most_cards_apart(valuer->rules), up = valuer->up;
    for (int i = HOLDINGS - 1; i >= FIRST_OF_TWO_CARDS; i--) {
        const struct holding *held = &valuer->holding[i];
        const struct terms *terms = terms_of(valuer, &valuer->whole, i);
        const int cards = held->cards.count;
        if (!valuer->is_possible[i] || !is_allowed(valuer, i, HITS))
            continue;
        add_candidate(chart, candidates, cards < most ? cards : most, held->hand, up,
                      valuer->plan[false][i]);
        if (valuer->rules->has_free_splits && held->cards.of[ACE] < cards)
            add_candidate(chart, candidates, FREE_HANDS, held->hand, up, valuer->plan[true][i]);
        if (terms->may_be_rescued && cards > 2 && cards <= valuer->table.most_cards_doubled)
            add_candidate(chart, candidates, DOUBLED_HANDS, held->hand, up,
                          valuer->rescues[i] ? SURRENDER_OR_STAND : STAND);
    }
}

/* Clears a free hand's play if it is the usual one, and a doubled hand's if it is no rescue. */
static void drop_idle_special_cells(const struct casino_rules *rules, struct chart *chart, int up)
{
    for (int cell = 0; cell < 2 * (BEST_TOTAL + 1); cell++) {
        const int soft = cell % 2, total = cell / 2;
        uint8_t *free = cell_of(chart, FREE_HANDS, soft, total, up),
                *doubled = cell_of(chart, DOUBLED_HANDS, soft, total, up);
        if (most_cards_apart(rules) == 2 && *free == *cell_of(chart, 2, soft, total, up))
            *free = NO_PLAY;
        if (*doubled == STAND)
            *doubled = NO_PLAY;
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
    const int sizes = DOUBLED_HANDS - 1, cells = 2 * sizes * (BEST_TOTAL + 1), up = valuer->up;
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
    drop_idle_special_cells(valuer->rules, chart, up);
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
    return rf_solve_shoe(rules, shoe_of(rules), given, solution, error);
}

bool rf_solve_shoe(const struct casino_rules *rules, struct cards shoe, const struct chart *given,
                   struct casino_solution *solution, riffle_error *error)
{
    const struct cards whole = shoe_of(rules);
    struct valuer *valuer = start(rules, shoe, ACE, error);
    struct chart *best = given ? &solution->costs.best : &solution->chart;
    *solution = (struct casino_solution){.chart = given ? *given : rf_threshold_chart(0, 0),
                                         .costs.best = rf_threshold_chart(0, 0)};
    /* A cell that these cards cannot reach keeps a fresh shoe's play. */
    if (valuer && memcmp(&shoe, &whole, sizeof shoe) != 0)
        valuer->out_of_memory = !rf_basic_strategy(rules, best, NULL);
    for (int up = ACE; valuer && up <= TEN; up++) {
        if (!shoe.of[up])
            continue;
        if (!rf_restock(valuer, shoe, up, error))
            break;
        const double chance = (double)shoe.of[up] / shoe.count;
        rf_dealer_odds(valuer->dealer, &valuer->whole.shoe, 1, &solution->dealer[up]);
        rf_plan_by_cards(valuer);
        solution->by_cards += chance * rf_column_value(valuer, NULL);
        const double by_best = find_column(valuer, best);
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
        rf_plan_by_cards(valuer);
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

bool rf_solve_hand(const struct casino_rules *rules, struct cards shoe, const struct cards *hand,
                   int up, double values[ACTIONS], riffle_error *error)
{
    struct valuer *valuer = start(rules, shoe, up, error);
    if (!valuer)
        return false;
    struct seen_hand seen = {EMPTY_HAND, .up = up};
    subtract_cards(&valuer->whole.shoe, hand, &seen.unseen);
    for (int value = ACE; value <= TEN; value++)
        for (int i = 0; i < hand->of[value]; i++)
            seen.hand = rf_after_card(
                seen.hand.cards < 2 ? seen.hand : rf_after_action(seen.hand, HITS), value);
    const bool has_choice = seen.hand.phase == DECIDING;
    const double clear = rf_value_actions(valuer, &seen,
                                          has_choice ? rf_legal_actions(rules, seen.hand, up) : 0,
                                          values),
                 given = rules->peeks ? clear : 1,
                 of_naturals = rules->takes_first_bet_only
                                   ? (1 - clear) * payout_in_bets(rules, seen.hand, DEALER_NATURAL)
                                   : 0;
    for (enum action action = STANDS; action < ACTIONS; action++)
        values[action] = values[action] / given + of_naturals;
    if (!has_choice)
        values[STANDS] =
            (clear * payout_in_bets(rules, seen.hand, DEALER_17) +
             (rules->peeks ? 0 : (1 - clear) * payout_in_bets(rules, seen.hand, DEALER_NATURAL))) /
            given;
    return finish(valuer, error);
}
