/* The strategies of the contest game. */
#include "blackjack/strategies.h"

#include <string.h>

enum objective rf_objective_of(const char *name)
{
    return strstr(name, ":margin") ? BEST_MARGIN : MOST_WINS;
}

bool rf_is_for_table(const struct named_strategy *strategy)
{
    return strcmp(strategy->name, "best:table") == 0 ||
           strcmp(strategy->name, "best:table:margin") == 0;
}

void rf_note_lone_charts(const struct strategies *list, int players, struct report *report)
{
    for (const struct named_strategy *its = list->of; its < list->of + list->count; its++)
        if (players > 1 &&
            (strcmp(its->name, "best") == 0 || strcmp(its->name, "best:margin") == 0))
            report->advice = "best and best:margin are solved for a table of one; best:table and "
                             "best:table:margin are solved for this one";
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

static struct solved_strategies contest_game(bool may_sweep)
{
    return (struct solved_strategies){
        "stick:17, stick:15/18, best, best:margin, best:table, best:table:margin",
        {{"best", "best"},
         {"best:wins", "best"},
         {"best:margin", "best:margin"},
         {"best:table", "best:table"},
         {"best:table:wins", "best:table"},
         {"best:table:margin", "best:table:margin"}},
        solve,
        .may_sweep = may_sweep};
}

static void note_casino_plays(const struct named_strategy *strategy, char note[NOTE_SIZE])
{
    if (strategy->is_from_file && has_casino_plays(&strategy->chart))
        rf_add_note(note,
                    "this game has no doubling, surrender or splitting, so a chart's cells mean "
                    "their hit-or-stand fallback and its pair rows are not used");
}

bool rf_take_contest_strategies(riffle_study *study, bool may_sweep, struct strategies *list,
                                riffle_error *error)
{
    if (!rf_take_strategies(study->settings, contest_game(may_sweep), list, study->note, error))
        return false;
    for (int i = 0; i < list->count; i++)
        note_casino_plays(&list->of[i], study->note);
    return true;
}

bool rf_take_other_players(riffle_study *study, struct named_strategy *others, riffle_error *error)
{
    if (!rf_take_strategy(study->settings, "others", "others-chart", contest_game(false), others,
                          study->note, error))
        return false;
    note_casino_plays(others, study->note);
    return !rf_is_for_table(others) ||
           rf_fail(error, RIFFLE_BAD_SETTING,
                   "%s is found from how the others play, so it cannot be their strategy: save it "
                   "with solve --chart, and name the file",
                   others->name);
}

struct strategy rf_contest_strategy(const struct named_strategy *named)
{
    return named->stick.hard
               ? (struct strategy){.stick_hard = named->stick.hard, .stick_soft = named->stick.soft}
               : rf_strategy_of_chart(&named->chart);
}
