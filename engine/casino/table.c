/* Chooses how a table's shoes are played. */
#include "casino/table.h"

#include "casino/automaton.h"

#include <stdlib.h>

bool rf_plan_table(struct casino_strategy strategy, struct table_plan *plan, riffle_error *error)
{
    *plan = (struct table_plan){.seat[0] = rf_compile_moves(strategy, error)};
    for (int seat = 1; seat < MAX_CASINO_PLAYERS; seat++)
        plan->seat[seat] = plan->seat[0];
    if (plan->seat[0] &&
        (!rf_suits_automaton(&strategy) || (plan->automaton = rf_build_automaton(strategy, error))))
        return true;
    rf_free_plan(plan);
    return false;
}

void rf_free_plan(struct table_plan *plan)
{
    free(plan->seat[0]);
    free(plan->automaton);
    *plan = (struct table_plan){0};
}

void rf_play_shoes(const struct table_plan *plan, struct shoes *shoes, int count,
                   const struct winnings *winnings)
{
    if (plan->automaton)
        KERNEL_PICK(shoes->kernel, rf_play_automaton)(plan, shoes, count, winnings);
    else
        KERNEL_PICK(shoes->kernel, rf_play_table)(plan, shoes, count, winnings);
}
