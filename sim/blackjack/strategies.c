/* The strategies of the contest game. */
#include "blackjack/strategies.h"

#include <string.h>

enum objective rf_objective_of(const char *name)
{
    return strstr(name, ":margin") ? BEST_MARGIN : MOST_WINS;
}

bool rf_is_for_table(const struct named_strategy *strategy)
{
    return strategy->is_just_solved && !strategy->is_perfect && !strstr(strategy->name, ":alone");
}

static bool solve(const void *context, const char *name, struct chart *chart, riffle_error *error)
{
    (void)context;
    struct solution best;
    if (!rf_solve_first_game(rf_objective_of(name), NULL, &best, error))
        return false;
    *chart = best.chart;
    return true;
}

static bool has_casino_plays(const struct chart *chart)
{
    const uint8_t *cells = (const uint8_t *)chart->play;
    for (size_t i = 0; i < sizeof chart->play; i++)
        if (cells[i] > STAND && cells[i] != NO_SPLIT)
            return true;
    return false;
}

static struct solved_strategies contest_game(const riffle_study *study, bool may_sweep)
{
    return (struct solved_strategies){
        "stick:17, stick:15/18, best, best:margin, best:alone, perfect, perfect:margin",
        {{"best", "best"},
         {"best:wins", "best"},
         {"best:margin", "best:margin"},
         {"best:alone", "best:alone"},
         {"best:alone:wins", "best:alone"},
         {"best:alone:margin", "best:alone:margin"},
         {"best:table", "best:table"},
         {"best:table:wins", "best:table"},
         {"best:table:margin", "best:table:margin"},
         {"perfect", "perfect"},
         {"perfect:wins", "perfect"},
         {"perfect:margin", "perfect:margin"}},
        solve,
        .may_sweep = may_sweep,
        .hands.may_draw_on_21 = riffle_get_whole(study->settings, "gymnasium")};
}

static bool check_strategy(riffle_study *study, const struct named_strategy *strategy,
                           riffle_error *error)
{
    if (strategy->is_perfect && (is_solver(study->kind) || study->kind->env))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "%s is no chart, so it is only for sim, compare and play", strategy->name);
    if (rf_plays_by_cards(&strategy->chart))
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "%s: this game plays by a hand's total alone; rows by the number of cards, "
                       "such as H16/4+, and free or doubled ones, are for the casino",
                       strategy->name);
    if (strategy->is_users_own && has_casino_plays(&strategy->chart))
        rf_add_note(study->note,
                    "this game has no doubling, surrender or splitting, so a chart's cells mean "
                    "their hit-or-stand fallback and its pair rows are not used");
    return true;
}

bool rf_read_contest_strategies(riffle_study *study, bool may_sweep, struct strategies *list,
                                riffle_error *error)
{
    if (!rf_read_strategies(study->settings, contest_game(study, may_sweep), list, study->note,
                            error))
        return false;
    for (int i = 0; i < list->count; i++)
        if (!check_strategy(study, &list->of[i], error))
            return false;
    return true;
}

bool rf_read_other_players(riffle_study *study, struct named_strategy *others, riffle_error *error)
{
    if (!rf_read_strategy(study->settings, "others", "others-chart", contest_game(study, false),
                          others, study->note, error))
        return false;
    return check_strategy(study, others, error);
}

struct strategy rf_contest_strategy(const struct named_strategy *named)
{
    if (named->stick.hard)
        return (struct strategy){.stick_hard = named->stick.hard, .stick_soft = named->stick.soft};
    struct strategy strategy = rf_strategy_of_chart(&named->chart);
    strategy.is_perfect = named->is_perfect;
    strategy.objective = named->is_perfect ? rf_objective_of(named->name) : MOST_WINS;
    return strategy;
}
