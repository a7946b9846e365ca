/* Compiles a table's seats, and sees that its rounds have their cards. */
#include "casino/play/table.h"

#include <stdlib.h>

/* The first seat that plays alike. */
static int first_like(const struct seating *seating, int seat)
{
    int first = 0;
    while (seating->seat[first].chart != seating->seat[seat].chart ||
           seating->seat[first].indices != seating->seat[seat].indices ||
           seating->seat[first].is_perfect != seating->seat[seat].is_perfect)
        first++;
    return first;
}

bool rf_plan_table(const struct seating *seating, struct plan_options options,
                   struct table_plan *plan, riffle_error *error)
{
    *plan = (struct table_plan){.seating = *seating};
    for (int outcome = 0; outcome < outcomes_of(rules_at(seating)); outcome++)
        plan->packed[outcome] = packed_round(units_of_outcome(rules_at(seating), outcome));
    plan->packed[UNSTAKED] = packed_round(0);
    const struct move_options of_moves = {options.wants_luck, options.tried};
    for (int seat = 0; seat < rules_at(seating)->players; seat++) {
        const int first = first_like(seating, seat);
        plan->moves[seat] = plan->moves[first];
        plan->guesses[seat] = plan->guesses[first];
        if (first == seat &&
            (!(plan->moves[seat] = rf_compile_moves(seating->seat[seat], of_moves, error)) ||
             (options.wants_luck &&
              !(plan->guesses[seat] = rf_make_guesses(plan->moves[seat], error))))) {
            rf_free_plan(plan);
            return false;
        }
    }
    return true;
}

void rf_free_plan(struct table_plan *plan)
{
    for (int seat = 0; seat < MAX_CASINO_PLAYERS; seat++) {
        if (first_like(&plan->seating, seat) == seat) {
            free(plan->moves[seat]);
            free(plan->guesses[seat]);
        }
    }
    *plan = (struct table_plan){0};
}

/* Few rounds run out of cards, so it is quickest to play their whole block again. */
void rf_play_rounds(const struct table_plan *plan, struct shoes *shoes, struct rounds *rounds,
                    struct trial *trial)
{
    /* A side bet may look at the next card. The next round goes by the count before that, which
     * only a cut makes sure of. */
    const bool looks_ahead = shoes->has_suits || rules_at(&plan->seating)->rounds;
    for (int cards = shoes->dealt;;) {
        KERNEL_PICK(shoes->kernel, rf_play_dealt_rounds)(plan, shoes, rounds, trial);
        if (position_of(rounds->last_end) <= cards - (looks_ahead && cards < shoes->size))
            return;
        if (cards < shoes->size) {
            rf_deal_to(shoes, cards + 1);
            cards = shoes->dealt;
            continue;
        }
        cards += CARDS_A_BLOCK + (cards - shoes->size) / 2;
        for (int row = 0; row < rounds->count; row++)
            if (position_of(rounds->end[row]) > shoes->size)
                rf_reshuffle(shoes, rounds->start[row], cards);
    }
}
