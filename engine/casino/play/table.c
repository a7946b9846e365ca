/* Chooses how a table's shoes are played. */
#include "casino/play/table.h"

#include "casino/play/automaton.h"

#include <stdlib.h>

/* The first seat that has the same chart and indices. */
static int first_like(const struct seating *seating, int seat)
{
    int first = 0;
    while (seating->seat[first].chart != seating->seat[seat].chart ||
           seating->seat[first].indices != seating->seat[seat].indices)
        first++;
    return first;
}

/* The automaton plays a round of several hands card by card. Below a true count of +2, there are so
 * many that the table's kernel is faster. */
static bool seldom_spreads(const struct seating *seating)
{
    const struct count_system *system = seating->seat->system;
    const int from = spreads_from(&seating->studied);
    return from == MAX_COUNTS || (system && !system->pivot && system->least + from >= 2);
}

bool rf_plan_table(const struct seating *seating, struct table_plan *plan, riffle_error *error)
{
    *plan = (struct table_plan){.seating = *seating};
    bool is_whole = true;
    for (int seat = 0; is_whole && seat < rules_at(seating)->players; seat++) {
        const int first = first_like(seating, seat);
        plan->seat[seat] =
            first < seat ? plan->seat[first] : rf_compile_moves(seating->seat[seat], error);
        is_whole = plan->seat[seat] != NULL;
    }
    if (is_whole && (!seldom_spreads(seating) || !rf_suits_automaton(seating->seat) ||
                     (plan->automaton = rf_build_automaton(*seating->seat, error))))
        return true;
    rf_free_plan(plan);
    return false;
}

void rf_free_plan(struct table_plan *plan)
{
    for (int seat = MAX_CASINO_PLAYERS - 1; seat >= 0; seat--) {
        bool is_shared = false;
        for (int earlier = 0; earlier < seat; earlier++)
            is_shared = is_shared || plan->seat[earlier] == plan->seat[seat];
        if (!is_shared)
            free(plan->seat[seat]);
    }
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
