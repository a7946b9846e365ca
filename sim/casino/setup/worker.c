/* Compiles the strategies of a casino study for its workers. */
#include "casino/setup/worker.h"

#include "casino/perfect/analyser.h"

#include <stdlib.h>

static bool prepare(const struct casino *casino, const struct tried_decisions *tried,
                    struct players *players, riffle_error *error)
{
    players->system = system_of(casino);
    if (casino->subtracts_luck && !players->system) {
        /* It tells more of how hands will fare than Hi-Lo does. */
        players->for_guesses.card_step = 1;
        rf_parse_tags("omega-2", players->for_guesses.tag, NULL);
        rf_prepare_count(&players->for_guesses, &casino->rules);
        players->system = &players->for_guesses;
    }
    for (int i = 0; i < compared_in(casino); i++) {
        struct casino_strategy strategy = strategy_of(casino, i);
        strategy.system = players->system;
        struct seating seating = rf_seating_at(casino, i, strategy);
        if (tried) {
            seating = seating_of(strategy);
            seating.studied = casino->seats.studied;
            seating.studied.seat = 0;
        }
        const struct plan_options options = {casino->subtracts_luck, tried ? tried->slot : NULL};
        if (!rf_plan_table(&seating, options, &players->plan[i], error))
            return false;
    }
    const struct side_bets *side = &casino->side;
    return !side->count ||
           (players->side = rf_plan_side_bets(side->bet, side->count,
                                              side->staked_from - side->system.least, error));
}

void *rf_open_casino_worker(const riffle_study *study, struct execution execution, size_t size,
                            const struct tried_decisions *tried, riffle_error *error)
{
    const struct casino_worker *first = execution.first_worker;
    /* Most of it is room for the longest of rounds, which calloc leaves untouched. */
    char *memory = calloc(1, size + alignof(struct casino_worker));
    if (!memory) {
        (void)rf_out_of_memory(error);
        return NULL;
    }
    struct casino_worker *worker =
        (void *)(memory + -(uintptr_t)memory % alignof(struct casino_worker));
    worker->memory = memory;
    const struct casino *casino = (const struct casino *)study;
    if ((!first && !((worker->own = rf_allocate(sizeof *worker->own, error)) &&
                     prepare(casino, tried, worker->own, error))) ||
        ((rf_plays_perfectly(casino) || counts_perfectly(casino)) &&
         !(worker->shoes.analyser =
               rf_new_analyser(&casino->rules, execution.kernel, counts_perfectly(casino),
                               first ? first->shoes.analyser : NULL, error)))) {
        rf_close_casino_worker(worker);
        return NULL;
    }
    worker->players = first ? first->players : worker->own;
    worker->shoes.kernel = execution.kernel;
    worker->shoes.system = worker->players->system;
    worker->shoes.side_system = casino->side.is_counted ? &casino->side.system : NULL;
    worker->shoes.keeps_cards_left = casino->subtracts_luck;
    return worker;
}

void rf_close_casino_worker(void *state)
{
    struct casino_worker *worker = state;
    for (int i = 0; worker->own && i < MOST_COMPARED; i++)
        rf_free_plan(&worker->own->plan[i]);
    rf_free_analyser(worker->shoes.analyser);
    free(worker->own ? worker->own->side : NULL);
    free(worker->own);
    free(worker->memory);
}
