/* Playing shoes into the tally of casino sim and compare, or telling them. */
#include "casino/play.h"

#include <inttypes.h>

struct winnings_worker {
    struct casino_worker base;
    struct shoe_column column[MAX_COUNTS * MOST_SHOE_VARIABLES];
    struct shoe_column by_seat[MOST_COMPARED][MAX_CASINO_PLAYERS * MOST_SHOE_VARIABLES];
};

void *rf_open_winnings_worker(const riffle_study *study, struct execution execution,
                              riffle_error *error)
{
    return rf_open_casino_worker(study, execution, sizeof(struct winnings_worker), error);
}

bool rf_add_shoes(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                  riffle_error *error)
{
    (void)error;
    const struct casino *casino = (const struct casino *)study;
    const struct tally_shape *shape = &study->shape;
    const int seat_variables = shape->block[MOMENTS_BY_SEAT].variables;
    struct winnings_worker *worker = state;
    struct shoes *shoes = &worker->base.shoes;
    add_shoe_moments_fn *add_moments = KERNEL_PICK(shoes->kernel, rf_add_shoe_moments);
    for (struct packs group, batch; take_packs(&packs, COLUMN_SHOES, &group);) {
        for (int first = 0; take_packs(&group, SHOE_LANES, &batch); first += SHOE_LANES) {
            rf_start_shoes(shoes, casino->rules.decks, batch.seed, batch.first);
            for (int i = 0; i < casino->strategies.count; i++) {
                const struct winnings winnings = {&worker->column[variables_at(casino, i, 0)],
                                                  first,
                                                  &tally[cell_at(shape, ROUNDS_BY_OUTCOME, i, 0)],
                                                  &tally[cell_at(shape, TIMES_BY_ACTION, i, 0)],
                                                  &tally[cell_at(shape, SQUARES_BY_COUNT, i, 0)],
                                                  seat_variables ? worker->by_seat[i] : NULL,
                                                  buckets_of(casino),
                                                  variables_of(casino)};
                rf_play_shoes(&worker->base.players->plan[i], shoes, (int)batch.count, &winnings);
            }
        }
        add_moments(worker->column, shape->block[SHOE_MOMENTS].variables,
                    &tally[cell_at(shape, SHOE_MOMENTS, 0, 0)]);
        for (int i = 0; seat_variables && i < casino->strategies.count; i++)
            add_moments(worker->by_seat[i], seat_variables,
                        &tally[cell_at(shape, MOMENTS_BY_SEAT, i, 0)]);
    }
    return true;
}

bool rf_replay_shoes(const riffle_study *study, void *state, struct packs packs,
                     struct output *output, riffle_error *error)
{
    const struct casino *casino = (const struct casino *)study;
    const struct casino_strategy strategy = strategy_of(casino, 0);
    struct casino_worker *worker = state;
    worker->shoes.system = strategy.system;
    if (!rf_check_range(packs.first, packs.count, error))
        return false;
    for (struct packs shoe; !output->failed && take_packs(&packs, 1, &shoe);) {
        rf_start_shoes(&worker->shoes, casino->rules.decks, shoe.seed, shoe.first);
        rf_print(output, "Shoe %" PRIu64 ", seed %" PRIu64 "%s\n", shoe.first, shoe.seed,
                 casino->betting.has_ramp ? "; results are for a bet of 1" : "");
        rf_explain_shoe(&strategy, (struct shoe){.shoes = &worker->shoes}, output);
    }
    return true;
}
