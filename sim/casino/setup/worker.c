/* Compiles the strategies of a casino study for its workers. */
#include "casino/setup/worker.h"

#include <stdlib.h>

static bool prepare(const struct casino *casino, struct players *players, riffle_error *error)
{
    players->system = system_of(casino);
    if (casino->subtracts_luck && !players->system) {
        players->hi_lo.card_step = 1;
        players->hi_lo.burn = casino->rules.burn;
        rf_parse_tags("hi-lo", players->hi_lo.tag, NULL);
        rf_prepare_count(&players->hi_lo, casino->rules.decks);
        players->system = &players->hi_lo;
    }
    for (int i = 0; i < compared_in(casino); i++) {
        struct casino_strategy strategy = strategy_of(casino, i);
        strategy.system = players->system;
        if (casino->subtracts_luck &&
            !(strategy.guesses = players->guesses[i] = rf_make_guesses(&strategy, error)))
            return false;
        const struct seating seating = rf_seating_at(casino, i, strategy);
        if (!rf_plan_table(&seating, &players->plan[i], error))
            return false;
    }
    return true;
}

void *rf_open_casino_worker(const riffle_study *study, struct execution execution, size_t size,
                            riffle_error *error)
{
    const struct casino_worker *first = execution.first_worker;
    struct casino_worker *worker = rf_allocate(size, error);
    if (!worker)
        return NULL;
    if (!first && !((worker->own = rf_allocate(sizeof *worker->own, error)) &&
                    prepare((const struct casino *)study, worker->own, error))) {
        rf_close_casino_worker(worker);
        return NULL;
    }
    worker->players = first ? first->players : worker->own;
    worker->shoes.kernel = execution.kernel;
    worker->shoes.system = worker->players->system;
    return worker;
}

void rf_close_casino_worker(void *state)
{
    struct casino_worker *worker = state;
    for (int i = 0; worker->own && i < MOST_COMPARED; i++) {
        free(worker->own->guesses[i]);
        rf_free_plan(&worker->own->plan[i]);
    }
    free(worker->own);
    free(worker);
}
