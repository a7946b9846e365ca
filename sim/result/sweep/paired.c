/* Playing the points of a sweep on the same packs, and pairing each with the first. */
#include "result/sweep/paired.h"

#include "result/report/figures.h"

#include <stdlib.h>

/* A result of this many still fits the largest file that can be read back. */
enum { MOST_SUMS = 6000000 };

enum { PAIRS, PAIR_VARIABLES = 2 * RATIO_VARIABLES };

struct sweep_worker {
    enum kernel kernel;
    int points;
    struct ratio_columns *headlines;     /* a chunk's: for the first point, then for a pass */
    struct point_sums point[MAX_POINTS]; /* as they are played */
};

static int columns_for(uint64_t packs)
{
    return (int)((packs + WIDE_PACKS - 1) / WIDE_PACKS);
}

static int pass_start(const struct sweep *sweep, int pass)
{
    return pass ? sweep->pass_end[pass - 1] : 0;
}

static void close_worker(void *state)
{
    struct sweep_worker *worker = state;
    for (int i = 0; i < worker->points; i++)
        worker->point[i].study->kind->close_worker(worker->point[i].worker);
    free(worker->headlines);
    free(worker);
}

static bool assign_headlines(const struct sweep *sweep, struct sweep_worker *worker,
                             riffle_error *error)
{
    const int columns = columns_for(sweep->base.chunk);
    int longest = 0;
    for (int pass = 0; pass < sweep->passes; pass++)
        if (sweep->pass_end[pass] - pass_start(sweep, pass) > longest)
            longest = sweep->pass_end[pass] - pass_start(sweep, pass);
    worker->headlines =
        rf_allocate((size_t)((1 + longest) * columns) * sizeof *worker->headlines, error);
    for (int pass = 0; worker->headlines && pass < sweep->passes; pass++)
        for (int i = pass_start(sweep, pass), slot = 1; i < sweep->pass_end[pass]; i++)
            worker->point[i].headline = &worker->headlines[sweep->order[i] ? columns * slot++ : 0];
    return worker->headlines != NULL;
}

static void *open_worker(const riffle_study *study, struct execution execution, riffle_error *error)
{
    const struct sweep *sweep = (const struct sweep *)study;
    const struct sweep_worker *first = execution.first_worker;
    struct sweep_worker *worker = rf_allocate(sizeof *worker, error);
    if (!worker)
        return NULL;
    worker->kernel = execution.kernel;
    for (; worker->points < sweep->points; worker->points++) {
        struct point_sums *point = &worker->point[worker->points];
        point->study = sweep->point[sweep->order[worker->points]];
        execution.first_worker = first ? first->point[worker->points].worker : NULL;
        point->worker = point->study->kind->open_worker(point->study, execution, error);
        if (!point->worker)
            break;
    }
    if (worker->points == sweep->points && assign_headlines(sweep, worker, error))
        return worker;
    close_worker(worker);
    return NULL;
}

static void add_pair(const struct sweep_worker *worker, const struct ratio_columns *headline,
                     uint64_t packs, int64_t *moments)
{
    for (int i = 0; i < columns_for(packs); i++) {
        struct wide_column pair[PAIR_VARIABLES];
        for (int variable = 0; variable < RATIO_VARIABLES; variable++) {
            pair[variable] = headline[i].of[variable];
            pair[RATIO_VARIABLES + variable] = worker->headlines[i].of[variable];
        }
        for (uint64_t row = packs - (uint64_t)i * WIDE_PACKS; row < WIDE_PACKS; row++)
            for (int variable = 0; variable < PAIR_VARIABLES; variable++)
                pair[variable].of[row] = 0;
        KERNEL_PICK(worker->kernel, rf_add_wide_moments)(pair, PAIR_VARIABLES, moments);
    }
}

/* The first point is in the first pass, so every other finds its headlines there. */
static bool add(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    const struct sweep *sweep = (const struct sweep *)study;
    struct sweep_worker *worker = state;
    for (int i = 0; i < sweep->points; i++)
        worker->point[i].tally = tally + sweep->start[sweep->order[i]];
    for (int pass = 0; pass < sweep->passes; pass++) {
        const int start = pass_start(sweep, pass), end = sweep->pass_end[pass];
        if (!sweep->point[0]->kind->add_points(&worker->point[start], end - start, packs, error))
            return false;
        for (int i = start; i < end; i++)
            if (sweep->order[i])
                add_pair(worker, worker->point[i].headline, packs.count,
                         tally + cell_at(&study->shape, PAIRS, sweep->order[i] - 1, 0));
    }
    return true;
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct sweep *sweep = (const struct sweep *)study;
    const int most = sweep->kind.most_in_headline;
    for (int i = 0; i < sweep->points; i++) {
        const struct sample own = rf_moments_at(whole, sweep->start[i], 0),
                            pair = cell_of(whole, &study->shape, PAIRS, i ? i - 1 : 0, 0);
        if (!sweep->point[i]->kind->is_possible(sweep->point[i], &own) ||
            (i && !rf_moments_are_possible(&pair, -most, most)))
            return false;
    }
    return true;
}

static bool is_within(const struct sweep *sweep, int a, int b)
{
    return sweep->kind.plays_within && sweep->kind.plays_within(sweep->point[a], sweep->point[b]);
}

static void plan_passes(struct sweep *sweep)
{
    bool is_placed[MAX_POINTS] = {0};
    int placed = 0;
    for (int first = 0; first < sweep->points; first++) {
        const int start = placed;
        for (int i = first; i < sweep->points && (i == first || placed > start); i++) {
            if (is_placed[i] ||
                (i > first && !is_within(sweep, i, first) && !is_within(sweep, first, i)))
                continue;
            int at = placed++;
            for (; at > start && is_within(sweep, i, sweep->order[at - 1]); at--)
                sweep->order[at] = sweep->order[at - 1];
            sweep->order[at] = i;
            is_placed[i] = true;
        }
        if (placed > start)
            sweep->pass_end[sweep->passes++] = placed;
    }
}

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

bool rf_check_sums(int points, int64_t sums, riffle_error *error)
{
    sums += (int64_t)(points - 1) * moments_length(PAIR_VARIABLES);
    return sums <= MOST_SUMS ||
           rf_fail(error, RIFFLE_BAD_SETTING,
                   "these points keep %s sums, and a result holds at most %s: vary fewer values",
                   rf_grouped((uint64_t)sums).text, rf_grouped(MOST_SUMS).text);
}

bool rf_pair_points(struct sweep *sweep, riffle_error *error)
{
    riffle_study *study = &sweep->base;
    const int64_t most = sweep->kind.most_in_headline;
    study->shape.block[PAIRS] = (struct tally_block){
        "pairs",
        {AXIS("point", sweep->points - 1, .first = 2)},
        {AXIS("of", 2, .names = "point first"),
         AXIS("variable", RATIO_VARIABLES, .names = "top_low top_high bottom")},
        .is_format_2 = true};
    rf_shape_tally(&study->shape);
    study->chunk = study->usual_packs = UINT64_MAX;
    study->max_packs = rf_packs_that_fit(RIFFLE_MAX_PACKS, most);
    for (int i = 0; i < sweep->points; i++) {
        const riffle_study *point = sweep->point[i];
        sweep->start[i] = study->shape.length;
        study->shape.length += point->shape.length;
        study->chunk = lesser(study->chunk, point->chunk);
        study->max_packs = lesser(study->max_packs, point->max_packs);
        study->usual_packs = lesser(study->usual_packs, point->usual_packs);
        study->has_last_pack |= point->has_last_pack;
        study->could_be_lean |= point->could_be_lean;
    }
    for (int i = 0; i < sweep->points; i++)
        if (sweep->point[i]->has_last_pack && sweep->point[i]->max_packs > study->max_packs)
            rf_add_note(study->note, "every point plays as many deals as the shortest file has, so "
                                     "the rest of a longer one is left out");
    plan_passes(sweep);
    sweep->kind.open_worker = open_worker;
    sweep->kind.close_worker = close_worker;
    sweep->kind.add = add;
    sweep->kind.is_possible = is_possible;
    return rf_check_sums(sweep->points, study->shape.length - *sweep->start, error);
}

static struct measure headline_of(const riffle_study *point, const struct sample *pair, int at)
{
    const struct measure top = rf_wide_mean(pair, at + TOP_LOW);
    return rf_scaled(rf_over(top, rf_mean(pair, at + BOTTOM)), point->headline.unit);
}

bool rf_paired_error(const struct sweep *sweep, const struct sample *whole, int point,
                     riffle_estimate *error_bar)
{
    const riffle_study *its = sweep->point[point];
    if (!(its->headline.unit > 0))
        return false;
    const struct sample pair = cell_of(whole, &sweep->base.shape, PAIRS, point - 1, 0);
    struct measure difference =
        rf_minus(headline_of(its, &pair, 0), headline_of(sweep->point[0], &pair, RATIO_VARIABLES));
    difference.value = 0;
    *error_bar =
        rf_estimate_steps(&pair, difference, its->headline.step / rf_mean(&pair, BOTTOM).value);
    return true;
}
