/* Improves a chart by paired simulation: each change of one cell plays the same packs as the chart,
 * until it is seen to gain or to lose. */
#include "blackjack/best_at_table.h"

#include "core/stop.h"
#include "run/workers.h"

#include <math.h>
#include <stdlib.h>

/* Packs of its own, which no study meets by chance. */
static const uint64_t SEED = 0x5EA7F0A7AB1E5EED, FIRST_SEARCHED = UINT64_C(1) << 63,
                      FIRST_MEASURED = UINT64_C(3) << 62;

enum { STEP_PACKS = 1 << 15, STEPS = 1 << 10, CLEAR_ERRORS = 4 };

/* Under 12 a card cannot hurt, and on 21 nobody draws. */
enum { LEAST_DOUBTED = 12, DOUBTED_TOTALS = BEST_TOTAL - LEAST_DOUBTED };
enum { COLUMN_CELLS = 2 * DOUBTED_TOTALS, CELLS = TEN * COLUMN_CELLS };

/* A study of one chart and its rivals, which the workers play. */
struct trial {
    riffle_study base;
    const struct seats *seats;
    struct table table;
    int rivals;
    struct table rival[CELLS];
    struct pair_moments moments[CELLS];
};

struct trial_worker {
    enum kernel kernel;
    struct block values[SPAN_PACKS / BLOCK_PACKS];
    struct pack_counts counts;
    struct column column[PAIR_VARIABLES];
};

static bool add(const riffle_study *study, void *state, struct packs span, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    const struct trial *trial = (const struct trial *)study;
    struct trial_worker *worker = state;
    struct column *columns[PAIR_VARIABLES];
    for (int i = 0; i < PAIR_VARIABLES; i++)
        columns[i] = &worker->column[i];
    const int rows = (int)span.count;
    play_packs_fn *play_packs = KERNEL_PICK(worker->kernel, rf_play_packs);
    deal_values(worker->kernel, span.seed, span.first, rows, worker->values);
    play_packs(&trial->table, worker->values, rows, &worker->counts, 0);
    rf_keep_counts(trial->seats, &worker->counts, worker->column);
    for (int i = 0; i < trial->rivals; i++, tally += moments_length(PAIR_VARIABLES)) {
        play_packs(&trial->rival[i], worker->values, rows, &worker->counts, 0);
        rf_keep_counts(trial->seats, &worker->counts, &worker->column[SEATS_VARIABLES]);
        KERNEL_PICK(worker->kernel, rf_add_moments)(columns, PAIR_VARIABLES, rows, tally);
    }
    return true;
}

static const struct study_kind TRIAL = {PLAIN_WORKER(struct trial_worker), .add = add};

/* It uses the threads and the kernel that the study's run will. */
static struct workers *start_trial(const riffle_study *study, const struct seats *seats,
                                   struct trial *trial, riffle_error *error)
{
    const int threads = (int)riffle_get_whole(study->settings, "threads");
    enum kernel kernel;
    trial->base = (riffle_study){&TRIAL, .shape.length = CELLS * moments_length(PAIR_VARIABLES),
                                 .chunk = SPAN_PACKS};
    trial->seats = seats;
    return rf_choose_kernel(riffle_get_text(study->settings, "kernel", 0), &kernel, error)
               ? rf_start_workers(&trial->base, threads ? threads : rf_default_threads(),
                                  (struct execution){.kernel = kernel}, error)
               : NULL;
}

static struct table table_of(const struct seats *seats, const struct chart *chart)
{
    return rf_table_with(seats, rf_strategy_of_chart(chart));
}

static void change(struct chart *chart, int cell)
{
    const int row = cell % COLUMN_CELLS;
    uint8_t *play = &chart->play[row / DOUBTED_TOTALS][LEAST_DOUBTED + row % DOUBTED_TOTALS]
                                [ACE + cell / COLUMN_CELLS];
    *play = play_draws(*play) ? STAND : HIT;
}

struct search {
    struct trial trial;
    enum objective objective;
    struct chart *chart;
    struct doubt {
        bool is_settled;
        uint64_t packs;
        struct pair_moments moments;
    } cell[CELLS];
};

/* What changing the cell gains, in standard errors; 0 until a pack has told. */
static double gain_of(const struct search *search, int cell)
{
    const struct doubt *doubt = &search->cell[cell];
    const struct sample pair = {doubt->moments.of, PAIR_VARIABLES, doubt->packs, USUAL_CONFIDENCE};
    if (doubt->is_settled || !doubt->packs)
        return 0;
    const struct seats *seats = search->trial.seats;
    const riffle_estimate gain = rf_estimate(
        &pair, rf_minus(merit_of(rf_standing_of(seats, &pair, SEATS_VARIABLES), search->objective),
                        merit_of(rf_standing_of(seats, &pair, 0), search->objective)));
    return gain.se > 0 ? gain.mean / gain.se : 0;
}

/* Returns false if no cell is in doubt. */
static bool play_step(struct search *search, struct workers *workers, struct packs packs)
{
    struct trial *trial = &search->trial;
    struct doubt *played[CELLS];
    trial->table = table_of(trial->seats, search->chart);
    trial->rivals = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (search->cell[cell].is_settled)
            continue;
        struct chart changed = *search->chart;
        change(&changed, cell);
        played[trial->rivals] = &search->cell[cell];
        trial->moments[trial->rivals] = search->cell[cell].moments;
        trial->rival[trial->rivals++] = table_of(trial->seats, &changed);
    }
    if (trial->rivals)
        rf_work(workers, packs, HUGE_VAL, (int64_t *)trial->moments, NULL);
    for (int i = 0; i < trial->rivals; i++)
        *played[i] = (struct doubt){false, played[i]->packs + packs.count, trial->moments[i]};
    return trial->rivals > 0;
}

/* A change alters what the other cells of its column are worth, so only the clearest is made, and
 * those are doubted afresh. */
static void settle_column(struct search *search, int first, double least_gain)
{
    int best = -1;
    for (int cell = first; cell < first + COLUMN_CELLS; cell++) {
        const double gain = gain_of(search, cell);
        search->cell[cell].is_settled |= gain < -CLEAR_ERRORS;
        best = gain > least_gain ? cell : best;
        least_gain = fmax(least_gain, gain);
    }
    if (best < 0)
        return;
    change(search->chart, best);
    for (int cell = first; cell < first + COLUMN_CELLS; cell++)
        search->cell[cell] = (struct doubt){.is_settled = cell == best};
}

bool rf_fit_to_table(const riffle_study *study, const struct seats *seats,
                     struct named_strategy *strategy, riffle_error *error)
{
    /* For a lone player the search finds nothing to change. */
    if (!rf_is_for_table(strategy) || study->settings->is_stored || seats->table.players == 1)
        return true;
    struct search *search = rf_allocate(sizeof *search, error);
    struct workers *workers = search ? start_trial(study, seats, &search->trial, error) : NULL;
    const bool has_started = workers != NULL;
    if (has_started) {
        search->objective = rf_objective_of(strategy->name);
        search->chart = &strategy->chart;
        struct packs rest = {SEED, FIRST_SEARCHED, (uint64_t)STEPS * STEP_PACKS}, step;
        /* After the last step, a cell that is still in doubt goes the way that it leans. */
        while (!must_stop(study->settings->stop) && next_packs(&rest, STEP_PACKS, &step) &&
               play_step(search, workers, step))
            for (int first = 0; first < CELLS; first += COLUMN_CELLS)
                settle_column(search, first, rest.count ? CLEAR_ERRORS : 1);
    }
    rf_stop_workers(workers);
    free(search);
    return has_started;
}

bool rf_measure_charts(const riffle_study *study, const struct seats *seats,
                       const struct chart *chart, const struct chart *rival,
                       struct pair_moments *moments, riffle_error *error)
{
    struct trial *trial = rf_allocate(sizeof *trial, error);
    struct workers *workers = trial ? start_trial(study, seats, trial, error) : NULL;
    const bool has_started = workers != NULL;
    if (has_started) {
        trial->table = table_of(seats, chart);
        trial->rival[trial->rivals++] = table_of(seats, rival);
        rf_work(workers, (struct packs){SEED, FIRST_MEASURED, MEASURED_PACKS}, HUGE_VAL,
                (int64_t *)trial->moments, NULL);
        *moments = *trial->moments;
    }
    rf_stop_workers(workers);
    free(trial);
    return has_started;
}
