/* The casino solver's chart and edge, as a result. */
#include "casino/casino.h"
#include "casino/check_counting.h"
#include "casino/solve_hand.h"
#include "casino/solver.h"
#include "result/result.h"
#include "studies.h"

#include <stdlib.h>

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

static riffle_result *solve(struct casino *casino, bool has_effects, riffle_error *error)
{
    const struct strategies *given = &casino->strategies;
    struct casino_solution solution;
    if (!rf_solve_casino(&casino->rules, given->count ? &given->of->chart : NULL, &solution,
                         error) ||
        (!has_effects &&
         !rf_find_effects(&casino->rules, &solution.chart, &casino->counting, error)))
        return NULL;
    if (!has_effects)
        rf_check_tags(&casino->counting, casino->strategies.note);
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

riffle_result *riffle_casino_solve(const riffle_casino_options *options, riffle_error *error)
{
    riffle_casino_options given;
    struct casino *casino = rf_allocate(sizeof *casino, error);
    bool is_set =
        casino && rf_take_solver_options(options, 1, &given, &casino->rules, error) &&
        rf_take_counting(&given, &casino->rules, &casino->counting, casino->strategies.note,
                         error) &&
        (given.strategy_count < 1 ||
         rf_add_casino_strategy(&casino->strategies, &casino->rules, *given.strategies, error));
    riffle_result *result = is_set ? solve(casino, false, error) : NULL;
    free(casino);
    return result;
}

riffle_result *rf_solve_casino_again(json_t *settings, riffle_error *error)
{
    struct casino *casino = rf_allocate(sizeof *casino, error);
    riffle_result *result = NULL;
    if (casino && rf_rules_from_json(settings, &casino->rules, error) &&
        (!json_object_get(settings, "cut") ||
         rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: a solver's result has no cut"))) {
        if (json_object_get(settings, "hand"))
            result = rf_solve_hand_again(&casino->rules, settings, error);
        else if (rf_strategies_from_json(settings, &casino->strategies, error) &&
                 rf_counting_from_json(settings, &casino->rules, &casino->counting, error))
            result = solve(casino, true, error);
    }
    free(casino);
    return result;
}
