/* Playing shoes into the tally of casino sim and compare, or telling them. */
#include "casino/sim/play.h"

#include "casino/play/explain.h"

#include <inttypes.h>
#include <string.h>

struct round_counts {
    int64_t outcomes[MOST_OUTCOMES], actions[ACTIONS], departures;
};

struct winnings_worker {
    struct casino_worker base;
    struct round_counts since_cut[MOST_COMPARED];
    struct wide_column column[MAX_BUCKETS * MOST_SHOE_VARIABLES];
    struct wide_column count_luck[COUNT_POWERS];
    struct wide_column by_seat[MOST_COMPARED][MAX_CASINO_PLAYERS * MOST_SHOE_VARIABLES];
    struct wide_column side[MOST_SIDE_BETS][2 * SIDE_OUTCOMES];
};

void *rf_open_winnings_worker(const riffle_study *study, struct execution execution,
                              riffle_error *error)
{
    return rf_open_casino_worker(study, execution, sizeof(struct winnings_worker), NULL, error);
}

/* The most cuts that one pass serves. */
enum { MOST_CUTS = 64 };

static struct winnings winnings_of(const struct point_sums *point, int strategy, int first)
{
    const struct casino *casino = (const struct casino *)point->study;
    const struct tally_shape *shape = &point->study->shape;
    struct winnings_worker *worker = point->worker;
    return (struct winnings){&worker->column[variables_at(casino, strategy, 0)],
                             first,
                             worker->since_cut[strategy].outcomes,
                             worker->since_cut[strategy].actions,
                             &point->tally[cell_at(shape, SQUARES_BY_COUNT, strategy, 0)],
                             casino->rules.players > 1 ? worker->by_seat[strategy] : NULL,
                             buckets_of(casino),
                             variables_of(casino),
                             .earlier = &worker->base.players->plan[strategy],
                             &worker->since_cut[strategy].departures,
                             {worker->base.players->side, worker->side,
                              &point->tally[cell_at(shape, SIDE_BY_COUNT, 0, 0)]}};
}

/* The last point has the last cut, so its worker deals and plays for them all. */
static void play_batch(const struct point_sums points[], int count, struct packs batch, int first)
{
    const struct casino *casino = (const struct casino *)points[count - 1].study;
    struct casino_worker *worker = points[count - 1].worker;
    rf_start_shoes(&worker->shoes, &casino->rules, batch.seed, batch.first);
    for (int strategy = 0; strategy < compared_in(casino); strategy++) {
        struct winnings winnings[MOST_CUTS];
        for (int i = 0; i < count; i++)
            winnings[i] = winnings_of(&points[i], strategy, first);
        winnings[count - 1].earlier = NULL;
        KERNEL_PICK(worker->shoes.kernel, rf_play_shoes)
        (&worker->players->plan[strategy], &worker->shoes, (int)batch.count, winnings);
    }
    for (const struct point_sums *point = points; point < points + count; point++)
        if (point->study->shape.block[COUNT_LUCK].length)
            KERNEL_PICK(worker->shoes.kernel, rf_find_count_luck)
    (&worker->shoes, (int)batch.count, &((const struct casino *)point->study)->rules,
     ((struct winnings_worker *)point->worker)->count_luck, first);
}

static void add_columns(const struct point_sums *point, int group)
{
    const struct casino *casino = (const struct casino *)point->study;
    const struct tally_shape *shape = &point->study->shape;
    const int seat_variables = shape->block[MOMENTS_BY_SEAT].variables;
    struct winnings_worker *worker = point->worker;
    const enum kernel kernel = worker->base.shoes.kernel;
    add_wide_moments_fn *add_moments = KERNEL_PICK(kernel, rf_add_wide_moments);
    weigh_winnings_fn *weigh = KERNEL_PICK(kernel, rf_weigh_winnings);
    if (point->headline)
        weigh(worker->column, buckets_of(casino), variables_of(casino), casino->headline_weights,
              &point->headline[group]);
    if (shape->block[COUNT_LUCK].length)
        KERNEL_PICK(kernel, rf_add_controls)
    (worker->count_luck, COUNT_POWERS, worker->column, shape->block[SHOE_MOMENTS].variables,
     &point->tally[cell_at(shape, COUNT_LUCK, 0, 0)]);
    add_moments(worker->column, shape->block[SHOE_MOMENTS].variables,
                &point->tally[cell_at(shape, SHOE_MOMENTS, 0, 0)]);
    for (int i = 0; seat_variables && i < compared_in(casino); i++)
        add_moments(worker->by_seat[i], seat_variables,
                    &point->tally[cell_at(shape, MOMENTS_BY_SEAT, i, 0)]);
    for (int i = 0; i < casino->side.count; i++)
        add_moments(worker->side[i], shape->block[SIDE_MOMENTS].variables,
                    &point->tally[cell_at(shape, SIDE_MOMENTS, i, 0)]);
}

/* A point has the rounds before each earlier cut too. */
static void add_rounds(const struct point_sums points[], int count, int strategy)
{
    struct round_counts sum = {0};
    for (const struct point_sums *point = points; point < points + count; point++) {
        const struct tally_shape *shape = &point->study->shape;
        struct round_counts *its = &((struct winnings_worker *)point->worker)->since_cut[strategy];
        int64_t *outcomes = &point->tally[cell_at(shape, ROUNDS_BY_OUTCOME, strategy, 0)],
                *actions = &point->tally[cell_at(shape, TIMES_BY_ACTION, strategy, 0)];
        for (int i = 0; i < outcomes_of(&((const struct casino *)point->study)->rules); i++)
            outcomes[i] += sum.outcomes[i] += its->outcomes[i];
        for (int i = 0; i < ACTIONS; i++)
            actions[i] += sum.actions[i] += its->actions[i];
        if (shape->block[DEPARTURES].length)
            point->tally[cell_at(shape, DEPARTURES, strategy, 0)] += sum.departures +=
                its->departures;
        *its = (struct round_counts){0};
    }
}

static void play_pass(const struct point_sums points[], int count, struct packs packs)
{
    struct packs shoes, batch;
    for (int group = 0; next_packs(&packs, WIDE_PACKS, &shoes); group++) {
        for (int first = 0; next_packs(&shoes, SHOE_LANES, &batch); first += SHOE_LANES)
            play_batch(points, count, batch, first);
        for (int i = 0; i < count; i++)
            add_columns(&points[i], group);
    }
    for (int i = 0; i < compared_in((const struct casino *)points->study); i++)
        add_rounds(points, count, i);
}

bool rf_add_shoes(const struct point_sums points[], int count, struct packs packs,
                  riffle_error *error)
{
    (void)error;
    for (int done = 0; done < count; done += MOST_CUTS)
        play_pass(points + done, count - done < MOST_CUTS ? count - done : MOST_CUTS, packs);
    return true;
}

bool rf_is_cut_sooner(const riffle_study *study, const riffle_study *other)
{
    const struct casino *a = (const struct casino *)study, *b = (const struct casino *)other;
    const char *name;
    json_t *value;
    if (a->rules.cut > b->rules.cut || a->side.count ||
        json_object_size(study->stored) != json_object_size(other->stored))
        return false;
    json_object_foreach (study->stored, name, value)
        if (strcmp(name, "cut") != 0 && strcmp(name, "pilot_sums") != 0 &&
            !only_prices(rf_setting_stored_as("casino bets", name)) &&
            !json_equal(value, json_object_get(other->stored, name)))
            return false;
    return true;
}

bool rf_replay_shoes(const riffle_study *study, void *state, struct packs packs,
                     struct output *output, riffle_error *error)
{
    const struct casino *casino = (const struct casino *)study;
    struct casino_worker *worker = state;
    if (!rf_check_range(packs.first, packs.count, error))
        return false;
    for (struct packs shoe; !output->failed && next_packs(&packs, 1, &shoe);) {
        rf_start_shoes(&worker->shoes, &casino->rules, shoe.seed, shoe.first);
        rf_print(output, "Shoe %" PRIu64 ", seed %" PRIu64 "%s\n", shoe.first, shoe.seed,
                 casino->betting.has_ramp ? "; results are for a bet of 1" : "");
        rf_explain_shoe(worker->players->plan, &worker->shoes, casino->counting.is_on, output);
    }
    return true;
}
