/* The casino solver's answers, as results. */
#include "casino/casino.h"
#include "casino/solver.h"
#include "core/result.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

static void report_solution(const struct casino_solution *solution, const char *name,
                            struct report *report)
{
    static const struct table_form BY_CHART = {.title = "By this chart"};
    static const struct table_form BY_CARDS = {
        "composition", .title = "By the very cards held, with the same play after a split"};
    static const struct table_form DEALER = {"dealer", .key_cells = 1};
    static const char *const ENDS[DEALER_ENDS] = {"17", "18", "19", "20", "21", "natural", "bust"};
    snprintf(report->finding, FINDING_SIZE,
             "%s expects %+.4f%% of a bet a round. This is exact for a fresh shoe and one player; "
             "sim measures a cut card.",
             name, 100 * solution->by_chart);
    rf_report_chart(&solution->chart, PAIR, report);
    for (int i = 0; i < 2; i++) {
        double ev = i ? solution->by_cards : solution->by_chart;
        rf_add_row(report, i ? &BY_CARDS : &BY_CHART);
        rf_add_number(report, METRIC("ev", "expectation", PERCENT), ev);
        rf_add_number(report, METRIC("house_edge", "house edge", PERCENT), -ev);
    }
    for (int column = 0; column < TEN; column++) {
        rf_add_row(report, &DEALER);
        rf_add_text(report, METRIC("up", "dealer's up card"),
                    UP_CARD_NAMES[up_card_of_column(column)]);
        for (int end = 0; end < DEALER_ENDS; end++)
            rf_add_number(report, METRIC(ENDS[end], ENDS[end], PERCENT | COARSE),
                          solution->dealer[up_card_of_column(column)].of[end]);
    }
}

static riffle_result *solve(struct casino *casino, riffle_error *error)
{
    const struct strategies *given = &casino->strategies;
    struct casino_solution solution;
    if (!rf_solve_casino(&casino->rules, given->count ? &given->of->chart : NULL, &solution,
                         error) ||
        !rf_find_effects(&casino->rules, &solution.chart, &casino->counting, error))
        return NULL;
    riffle_result *result = rf_new_exact_result(
        "casino", "solve",
        rf_with_counting(rf_with_strategies(rf_rules_json(&casino->rules, false), given),
                         &casino->counting),
        given->note, error);
    if (!result)
        return NULL;
    locale_t callers = rf_use_c_locale();
    rf_title_rules(&casino->rules, false, &result->report);
    report_solution(&solution, given->count ? given->of->name : "The best chart", &result->report);
    if (casino->counting.is_on)
        rf_report_system(&casino->counting, &result->report);
    rf_restore_locale(callers);
    return rf_finish_exact_result(result, error);
}

static bool take_options(const riffle_casino_options *options, int most_strategies,
                         riffle_casino_options *given, struct casino_rules *rules,
                         riffle_error *error)
{
    if (!rf_copy_options(given, sizeof *given, options, error) ||
        !rf_casino_rules(given, rules, error))
        return false;
    if (rules->players > 1 || ((given->has_cut || given->has_penetration) && rules->cut > 1))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the solver is for one player and a fresh shoe; sim measures more players "
                       "or a cut card");
    if (given->index_count > 0 || given->bets || (given->count && !most_strategies))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the solver takes no indices or bets, and for one hand no count");
    return given->strategy_count <= most_strategies ||
           rf_fail(error, RIFFLE_BAD_SETTING, "%s",
                   most_strategies ? "the solver takes one strategy"
                                   : "a hand is valued by the best play, and takes no strategy");
}

riffle_result *riffle_casino_solve(const riffle_casino_options *options, riffle_error *error)
{
    riffle_casino_options given;
    struct casino *casino = rf_allocate(sizeof *casino, error);
    bool is_set =
        casino && take_options(options, 1, &given, &casino->rules, error) &&
        rf_take_counting(&given, &casino->rules, &casino->counting, casino->strategies.note,
                         error) &&
        (given.strategy_count < 1 ||
         rf_add_casino_strategy(&casino->strategies, &casino->rules, *given.strategies, error));
    riffle_result *result = is_set ? solve(casino, error) : NULL;
    free(casino);
    return result;
}

struct query {
    struct cards hand, up, removed, shoe;
    int up_card;
};

static int points_of(const struct cards *cards)
{
    int points = 0;
    for (int value = ACE; value <= TEN; value++)
        points += value * cards->of[value];
    return points;
}

static bool check_query(const struct casino_rules *rules, struct query *asked, riffle_error *error)
{
    /* Enough for the dealer and any one hand, with the pair's cards of every split taken out. */
    enum { LEAST_POINTS_LEFT = 180 };
    struct cards whole = full_shoe(rules->decks), seen, left;
    asked->up_card = points_of(&asked->up);
    if (asked->hand.count < 2 || points_of(&asked->hand) > BEST_TOTAL || asked->up.count != 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "give a hand of two cards or more that has not bust, and one up card");
    if (!take_cards(&whole, &asked->removed, &asked->shoe) ||
        !take_cards(&asked->shoe, &asked->hand, &seen) || !take_cards(&seen, &asked->up, &left))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the shoe does not have that many cards of one value");
    if (points_of(&left) < LEAST_POINTS_LEFT || ((asked->up_card == ACE || asked->up_card == TEN) &&
                                                 left.of[ACE + TEN - asked->up_card] == left.count))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "too few cards are left: they must add up to %d, and allow the dealer not "
                       "to have a natural",
                       LEAST_POINTS_LEFT);
    return true;
}

static json_t *cards_json(const struct cards *cards)
{
    json_t *names = json_array();
    for (int value = ACE; value <= TEN; value++)
        for (int i = 0; i < cards->of[value]; i++)
            rf_append(&names, json_string(UP_CARD_NAMES[value]));
    return names;
}

static void report_actions(const struct casino_rules *rules, const double values[ACTIONS],
                           struct report *report)
{
    static const struct table_form TABLE = {"actions", .key_cells = 1};
    int best = STANDS;
    rf_title_rules(rules, false, report);
    for (int action = STANDS; action < ACTIONS; action++) {
        if (isnan(values[action]))
            continue;
        best = values[action] > values[best] ? action : best;
        rf_add_row(report, &TABLE);
        rf_add_text(report, METRIC("action", "action"), ACTION_NAMES[action]);
        rf_add_number(report, METRIC("ev", "expectation", PERCENT), values[action]);
    }
    snprintf(report->finding, FINDING_SIZE,
             "The best play is to %s. Each value is exact, with the best play afterwards%s%s.",
             ACTION_NAMES[best], rules->peeks ? ", given that the dealer has no natural" : "",
             rules->peeks && rules->surrender == EARLY_SURRENDER
                 ? "; an early surrender is credited with the naturals that it escapes"
                 : "");
}

riffle_result *riffle_casino_solve_hand(const riffle_casino_options *options, const char *hand,
                                        const char *up, const char *removed, riffle_error *error)
{
    riffle_casino_options given;
    struct casino_rules rules;
    struct query asked;
    double values[ACTIONS];
    if (!take_options(options, 0, &given, &rules, error) ||
        !rf_read_cards(hand ? hand : "", "a hand", &asked.hand, error) ||
        !rf_read_cards(up ? up : "", "the up card", &asked.up, error) ||
        !rf_read_cards(removed ? removed : "", "what is removed", &asked.removed, error) ||
        !check_query(&rules, &asked, error) ||
        !rf_solve_hand(&rules, asked.shoe, &asked.hand, asked.up_card, values, error))
        return NULL;
    json_t *settings = rf_rules_json(&rules, false);
    rf_set(&settings, "hand", cards_json(&asked.hand));
    rf_set(&settings, "up", json_string(UP_CARD_NAMES[asked.up_card]));
    rf_set(&settings, "removed", cards_json(&asked.removed));
    riffle_result *result = rf_new_exact_result("casino", "solve", settings, "", error);
    if (!result)
        return NULL;
    report_actions(&rules, values, &result->report);
    return rf_finish_exact_result(result, error);
}
