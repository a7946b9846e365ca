/* Improves a chart by paired simulation: each change of one cell, where hitting meets standing,
 * plays the same packs as the chart until it is seen to gain or to lose. */
#include "blackjack/best_at_table.h"

#include "core/stop.h"
#include "run/workers.h"

#include <math.h>
#include <stdlib.h>

/* Packs of its own, which no study meets by chance. */
static const uint64_t SEED = 0x5EA7F0A7AB1E5EED, FIRST_SEARCHED = UINT64_C(1) << 63,
                      FIRST_MEASURED = UINT64_C(3) << 62;

enum { STEP_PACKS = 1 << 15, STEPS = 1 << 10 };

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

static uint8_t *play_at(struct chart *chart, int cell)
{
    const int row = cell % COLUMN_CELLS;
    return &chart->play[row / DOUBTED_TOTALS][LEAST_DOUBTED + row % DOUBTED_TOTALS]
                       [ACE + cell / COLUMN_CELLS];
}

static void change(struct chart *chart, int cell)
{
    uint8_t *play = play_at(chart, cell);
    *play = play_draws(*play) ? STAND : HIT;
}

/* Whether it is the highest total that hits, or the lowest that stands. */
static bool is_at_limit(struct chart *chart, int cell)
{
    const int above_least = cell % DOUBTED_TOTALS;
    if (play_draws(*play_at(chart, cell)))
        return above_least == DOUBTED_TOTALS - 1 || !play_draws(*play_at(chart, cell + 1));
    return above_least == 0 || play_draws(*play_at(chart, cell - 1));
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

/* What changing the cell gains, in standard errors. */
static double gain_of(const struct search *search, int cell)
{
    const struct doubt *doubt = &search->cell[cell];
    const struct sample pair = {doubt->moments.of, PAIR_VARIABLES, doubt->packs, USUAL_CONFIDENCE};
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

static void doubt_column(struct search *search, int first)
{
    for (int cell = first; cell < first + COLUMN_CELLS; cell++)
        search->cell[cell] = (struct doubt){.is_settled = !is_at_limit(search->chart, cell)};
}

/* A cell that stays close for long is worth little, so the standard errors that settle it fall to
 * zero with the packs that are left: the triangular test of Anderson, "A Modification of the
 * Sequential Probability Ratio Test to Reduce the Sample Size". A change puts others in doubt
 * again, so it must be clearer than keeping the cell. */
static bool is_clear(double gain, double played, double left)
{
    static const double ALWAYS_CLEAR = 4, TO_CHANGE = 1.5, TO_KEEP = 0.8;
    const double errors = (gain > 0 ? TO_CHANGE : TO_KEEP) * left / sqrt(played * (played + left));
    return fabs(gain) > fmin(errors, ALWAYS_CLEAR);
}

/* A change alters what the other cells of its column are worth, so only the clearest is made, and
 * those are doubted afresh. */
static void settle_column(struct search *search, int first, uint64_t packs_left)
{
    int best = -1;
    double best_gain = 0;
    for (int cell = first; cell < first + COLUMN_CELLS; cell++) {
        struct doubt *doubt = &search->cell[cell];
        if (doubt->is_settled)
            continue;
        const double gain = gain_of(search, cell);
        doubt->is_settled = is_clear(gain, (double)doubt->packs, (double)packs_left);
        if (doubt->is_settled && gain > best_gain) {
            best = cell;
            best_gain = gain;
        }
    }
    if (best < 0)
        return;
    change(search->chart, best);
    doubt_column(search, first);
    search->cell[best].is_settled = true;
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
        for (int first = 0; first < CELLS; first += COLUMN_CELLS)
            doubt_column(search, first);
        while (!must_stop(study->settings->stop) && next_packs(&rest, STEP_PACKS, &step) &&
               play_step(search, workers, step))
            for (int first = 0; first < CELLS; first += COLUMN_CELLS)
                settle_column(search, first, rest.count);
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
