/* The exact first game, as a result. */
#include "blackjack/solver.h"
#include "blackjack/strategies.h"
#include "result/result.h"
#include "studies.h"

#include <riffle/blackjack_studies.h>
#include <stdio.h>
#include <stdlib.h>

static void report_chances(const struct table_form *table, struct chances chances,
                           struct report *report)
{
    rf_add_row(report, table);
    rf_add_number(report, METRIC("win", "win", PERCENT), chances.win);
    rf_add_number(report, METRIC("loss", "loss", PERCENT), chances.loss);
    rf_add_number(report, METRIC("tie", "tie", PERCENT), chances.tie);
    rf_add_number(report, METRIC("margin", "margin", PERCENT), chances.win - chances.loss);
}

static void report_solution(const struct solution *solution, const char *name,
                            enum objective objective, struct report *report)
{
    static const struct table_form BY_CHART = {.title = "By this chart"};
    static const struct table_form BY_CARDS[] = {
        [MOST_WINS] = {"composition",
                       .title = "By the very cards held, for wins: no chart can do better"},
        [BEST_MARGIN] = {"composition",
                         .title = "By the very cards held, for margin: no chart can do better"}};
    snprintf(report->title, TITLE_SIZE,
             "Black Jack, exact for the first game from a full pack at a table of one");
    snprintf(report->finding, FINDING_SIZE,
             "%s%s wins %.4f%% of first games, and loses %.4f%%. Later games and larger tables "
             "differ a little: sim measures them.",
             name ? name : "The best chart for ", name ? "" : OBJECTIVE_NAMES[objective],
             100 * solution->by_chart.win, 100 * solution->by_chart.loss);
    rf_report_chart(&solution->chart, SOFT, report);
    report_chances(&BY_CHART, solution->by_chart, report);
    report_chances(&BY_CARDS[objective], solution->by_cards, report);
}

static riffle_result *solve(const struct strategies *given, enum objective objective,
                            riffle_error *error)
{
    struct solution solution;
    if (!rf_solve_first_game(objective, given->count ? &given->of->chart : NULL, &solution, error))
        return NULL;
    riffle_result *result = rf_new_exact_result(
        "blackjack", "solve",
        rf_with_strategies(json_pack("{ss}", "objective", OBJECTIVE_NAMES[objective]), given),
        given->note, error);
    if (!result)
        return NULL;
    locale_t callers = rf_use_c_locale();
    report_solution(&solution, given->count ? given->of->name : NULL, objective, &result->report);
    rf_restore_locale(callers);
    return rf_finish_exact_result(result, error);
}

riffle_result *riffle_blackjack_solve(const riffle_blackjack_solve_options *options,
                                      riffle_error *error)
{
    riffle_blackjack_solve_options given;
    enum objective objective;
    if (!rf_copy_options(&given, sizeof given, options, error) ||
        !rf_choose_objective(given.objective, &objective, error))
        return NULL;
    struct strategies *strategies = rf_allocate(sizeof *strategies, error);
    riffle_result *result = NULL;
    if (strategies &&
        (!given.strategy || rf_add_strategy(strategies, given.strategy, false, error)))
        result = solve(strategies, objective, error);
    free(strategies);
    return result;
}

riffle_result *rf_solve_blackjack_again(json_t *settings, riffle_error *error)
{
    const char *name;
    enum objective objective;
    struct strategies *strategies = rf_allocate(sizeof *strategies, error);
    bool is_set = strategies && rf_unpack(settings, error, "{ss}", "objective", &name) &&
                  rf_choose_objective(name, &objective, error) &&
                  rf_strategies_from_json(settings, strategies, error);
    riffle_result *result = is_set ? solve(strategies, objective, error) : NULL;
    free(strategies);
    return result;
}
