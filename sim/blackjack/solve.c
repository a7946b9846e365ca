/* The exact first game, as a result. */
#include "blackjack/solver.h"
#include "blackjack/strategies.h"
#include "format/chart_table.h"

#include <stdio.h>

struct first_game {
    riffle_study base;
    struct strategies given; /* at most one */
    enum objective objective;
    struct solution solution;
};

static void report_chances(const struct table_form *table, struct chances chances,
                           struct report *report)
{
    rf_add_row(report, table);
    rf_add_number(report, METRIC("win", "win", PERCENT), chances.win);
    rf_add_number(report, METRIC("loss", "loss", PERCENT), chances.loss);
    rf_add_number(report, METRIC("tie", "tie", PERCENT), chances.tie);
    rf_add_number(report, METRIC("margin", "margin", PERCENT), chances.win - chances.loss);
}

static void report_solution(const riffle_study *study, const struct sample *none,
                            struct report *report)
{
    (void)none;
    const struct first_game *game = (const struct first_game *)study;
    const struct solution *solution = &game->solution;
    const char *name = game->given.count ? game->given.of->name : NULL;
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
             name ? name : "The best chart for ", name ? "" : OBJECTIVE_NAMES[game->objective],
             100 * solution->by_chart.win, 100 * solution->by_chart.loss);
    rf_report_chart(&solution->chart, SOFT, report);
    report_chances(&BY_CHART, solution->by_chart, report);
    report_chances(&BY_CARDS[game->objective], solution->by_cards, report);
}

static bool solve(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct first_game *game = (struct first_game *)study;
    game->objective = (enum objective)riffle_get_whole(settings, "objective");
    if (riffle_get_whole(settings, "strategy") > 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the solver takes --strategy only once; compare takes several");
    if (!rf_take_contest_strategies(study, false, &game->given, error))
        return false;
    rf_resolve_strategies(settings, &game->given);
    return rf_solve_first_game(game->objective, game->given.count ? &game->given.of->chart : NULL,
                               &game->solution, error);
}

const struct study_kind RF_BLACKJACK_SOLVE = {"blackjack solve", .size = sizeof(struct first_game),
                                              .set_up = solve, .report = report_solution};
