/* The strategies of the contest game. */
#include "blackjack/strategies.h"

#include "blackjack/solver.h"

#include <string.h>

static bool solve(const void *rules, const char *name, struct chart *chart, riffle_error *error)
{
    (void)rules;
    struct solution best;
    if (!rf_solve_first_game(strcmp(name, "best") == 0 ? MOST_WINS : BEST_MARGIN, NULL, &best,
                             error))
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

bool rf_take_contest_strategies(riffle_study *study, bool may_sweep, struct strategies *list,
                                riffle_error *error)
{
    const struct solved_strategies game = {
        "stick:17, stick:15/18, best, best:margin",
        {{"best", "best"}, {"best:wins", "best"}, {"best:margin", "best:margin"}},
        solve,
        .may_sweep = may_sweep};
    if (!rf_take_strategies(study->settings, game, list, study->note, error))
        return false;
    for (int i = 0; i < list->count; i++)
        if (list->of[i].is_from_file && has_casino_plays(&list->of[i].chart))
            rf_add_note(
                study->note,
                "this game has no doubling, surrender or splitting, so a chart's cells mean "
                "their hit-or-stand fallback and its pair rows are not used");
    return true;
}

struct strategy rf_contest_strategy(const struct named_strategy *named)
{
    return named->stick.hard
               ? (struct strategy){.stick_hard = named->stick.hard, .stick_soft = named->stick.soft}
               : rf_strategy_of_chart(&named->chart);
}
