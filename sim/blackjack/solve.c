/* The exact first game, or the best chart at a table, as a result. */
#include "blackjack/gymnasium.h"
#include "blackjack/set_up.h"
#include "format/chart_table.h"
#include "result/report/figures.h"

#include <stdio.h>
#include <string.h>

struct solved_game {
    riffle_study base;
    struct strategies given; /* at most one */
    enum objective objective;
    struct solution solution; /* at a table, only the chart for a lone player */
    struct seats seats;       /* none are chosen unless it is for a table */
    struct pair_moments measured;
    double
        reward; /* of an episode of Gymnasium's game, for which the solution has only the costs */
};

/* Results side by side show both figures, and go by the objective's. */
static struct metric figure_for(enum objective figure, const char *name, const char *label,
                                const char *subject, enum objective objective)
{
    return METRIC(name, label, PERCENT, .heading = label, figure == objective ? subject : NULL);
}

static void report_chances(const struct table_form *table, struct chances chances,
                           enum objective objective, struct report *report)
{
    struct metric win = METRIC("win", "win", PERCENT), margin = METRIC("margin", "margin", PERCENT);
    if (!table->name) {
        win = figure_for(MOST_WINS, "win", "win", "the chance of a win", objective);
        margin = figure_for(BEST_MARGIN, "margin", "margin", "the margin", objective);
    }
    rf_add_row(report, table);
    rf_add_number(report, win, chances.win);
    rf_add_number(report, METRIC("loss", "loss", PERCENT), chances.loss);
    rf_add_number(report, METRIC("tie", "tie", PERCENT), chances.tie);
    rf_add_number(report, margin, chances.win - chances.loss);
}

static void report_first_game(const struct solved_game *solved, struct report *report)
{
    const struct solution *solution = &solved->solution;
    const char *name = solved->given.count ? solved->given.of->name : NULL;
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
             name ? name : "The best chart for ", name ? "" : OBJECTIVE_NAMES[solved->objective],
             100 * solution->by_chart.win, 100 * solution->by_chart.loss);
    rf_report_chart(&solution->chart, SOFT, report);
    report_chances(&BY_CHART, solution->by_chart, solved->objective, report);
    report_chances(&BY_CARDS[solved->objective], solution->by_cards, solved->objective, report);
    if (name)
        rf_report_costs(&solution->chart, worth_of(solved->objective, solution->by_chart),
                        &solution->costs, report);
}

static void report_gymnasium(const struct solved_game *solved, struct report *report)
{
    static const struct table_form BY_CHART = {.title = "By this chart"};
    const struct chart_costs *costs = &solved->solution.costs;
    const struct named_strategy *given = solved->given.count ? solved->given.of : NULL;
    rf_add_to_title(report, "Gymnasium's Blackjack-v1 (%s), exact",
                    riffle_get_text(solved->base.settings, "gymnasium", 0));
    snprintf(report->finding, FINDING_SIZE, "%s earns %+.4f%% an episode.",
             given ? given->name : "The best chart", 100 * solved->reward);
    rf_report_chart(given ? &given->chart : &costs->best, SOFT, report);
    rf_add_row(report, &BY_CHART);
    rf_add_number(report,
                  METRIC("ev", "expectation", PERCENT, .heading = "expectation", "the expectation"),
                  solved->reward);
    if (given)
        rf_report_costs(&given->chart, solved->reward, costs, report);
}

static void report_table(const struct solved_game *solved, struct report *report)
{
    static const struct table_form BY_CHART = {
        .title = "On 4,000,000 packs of the solver's own, with 95% intervals", .is_list = true};
    const struct named_strategy *named = solved->given.of;
    const enum objective objective = solved->objective;
    const struct sample pair = {solved->measured.of, PAIR_VARIABLES, MEASURED_PACKS,
                                USUAL_CONFIDENCE};
    const struct standing its = rf_standing_of(&solved->seats, &pair, 0),
                          lone = rf_standing_of(&solved->seats, &pair, SEATS_VARIABLES);
    const riffle_estimate win_rate = rf_estimate(&pair, its.win_rate),
                          margin = rf_estimate(&pair, its.margin);
    rf_title_seats(&solved->base, "this chart", report);
    snprintf(report->finding, FINDING_SIZE, "%.255s wins %s of its games, at a margin of %s.%s",
             named->name, rf_lone_figure(win_rate, PERCENT).text,
             rf_lone_figure(margin, PERCENT).text,
             strstr(named->name, "best:table") == named->name
                 ? " It is not exact: it was improved by paired simulation."
                 : "");
    rf_report_chart(&named->chart, SOFT, report);
    rf_add_row(report, &BY_CHART);
    rf_add_text(report, METRIC("method"), "simulation");
    rf_add_estimate(
        report, figure_for(MOST_WINS, "win_rate", "win rate", "the win rate", objective), win_rate);
    rf_add_estimate(report, figure_for(BEST_MARGIN, "margin", "margin", "the margin", objective),
                    margin);
    rf_add_estimate(
        report,
        METRIC("gain",
               objective == MOST_WINS ? "win rate, less that of best:alone"
                                      : "margin, less best:alone:margin's",
               PERCENT),
        rf_estimate(&pair, rf_minus(merit_of(its, objective), merit_of(lone, objective))));
}

static void report(const riffle_study *study, const struct sample *none, struct report *report)
{
    (void)none;
    const struct solved_game *solved = (const struct solved_game *)study;
    (riffle_get_whole(study->settings, "gymnasium") ? report_gymnasium
     : solved->seats.chosen                         ? report_table
                                                    : report_first_game)(solved, report);
}

static bool solve_table(struct solved_game *solved, riffle_error *error)
{
    riffle_study *study = &solved->base;
    return rf_read_seats(study, &solved->seats, error) &&
           rf_fit_to_table(study, &solved->seats, solved->given.of, error) &&
           rf_solve_first_game(solved->objective, NULL, &solved->solution, error) &&
           rf_measure_charts(study, &solved->seats, &solved->given.of->chart,
                             &solved->solution.chart, &solved->measured, error);
}

static bool solve_first_game(struct solved_game *solved, riffle_error *error)
{
    const struct named_strategy *given = solved->given.count ? solved->given.of : NULL;
    const int rule = (int)riffle_get_whole(solved->base.settings, "gymnasium") - 1;
    if (rule < 0)
        return rf_solve_first_game(solved->objective, given ? &given->chart : NULL,
                                   &solved->solution, error);
    solved->reward = rf_solve_gymnasium((enum natural_rule)rule, given ? &given->chart : NULL,
                                        &solved->solution.costs);
    return true;
}

static bool solve(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct solved_game *solved = (struct solved_game *)study;
    const bool is_for_table = riffle_is_set(settings, "players");
    solved->objective = (enum objective)riffle_get_whole(settings, "objective");
    if (riffle_get_whole(settings, "strategy") > 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the solver takes --strategy only once; compare takes several");
    if (riffle_get_whole(settings, "gymnasium") && !settings->is_stored &&
        (is_for_table || riffle_is_set(settings, "objective")))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "Gymnasium's game has one player and its own rewards, so it takes no "
                       "--players or --objective");
    if (is_for_table && !riffle_get_whole(settings, "strategy") &&
        !riffle_set(settings, "strategy",
                    solved->objective == MOST_WINS ? "best:table" : "best:table:margin", error))
        return false;
    if (!rf_read_contest_strategies(study, false, &solved->given, error) ||
        !(is_for_table ? solve_table : solve_first_game)(solved, error))
        return false;
    rf_resolve_strategies(settings, &solved->given);
    return true;
}

const struct study_kind RF_BLACKJACK_SOLVE = {"blackjack solve", .size = sizeof(struct solved_game),
                                              .set_up = solve, .report = report};
