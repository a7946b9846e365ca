/* Makes a failing input as small as it will go: first fewer cases, by delta debugging (Zeller and
 * Hildebrandt, "Simplifying and Isolating Failure-Inducing Input"), and then simpler ones. */
#include "check/shrink.h"

#include "run/process.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A program that fails only on long files would otherwise be run thousands of times. */
enum { MOST_PIECES = 16, MOST_CASES_SIMPLIFIED = 4, MOST_SECONDS = 30 };

struct shrinker {
    const struct solution *solution;
    double pace, deadline;
    struct batch_of_cases best, candidate;
    struct trial trial; /* of the best, once anything has been kept */
    riffle_failure failure;
};

static void copy_cases(struct batch_of_cases *to, struct batch_of_cases from)
{
    memcpy(to->cases, from.cases, from.count * from.problem->case_size);
    to->count = from.count;
}

/* Waiting out every time-out would be slow, so a few times the program's usual time must do. */
static double short_time_limit(const struct shrinker *shrinker)
{
    static const double MARGIN = 4, LEAST_SECONDS = 0.1;
    const double limit = rf_time_limit(shrinker->solution, shrinker->candidate.count);
    return shrinker->failure != RIFFLE_TIMEOUT
               ? limit
               : fmin(limit, fmax(LEAST_SECONDS, MARGIN * shrinker->pace * limit));
}

static bool keep_if_it_fails_within(struct shrinker *shrinker, double time_limit)
{
    struct trial trial;
    const bool has_run =
        rf_run_trial(shrinker->solution, shrinker->candidate, time_limit, &trial, NULL);
    if (!has_run)
        shrinker->deadline = 0;
    if (!has_run || trial.failure != shrinker->failure) {
        rf_free_trial(&trial);
        return false;
    }
    rf_free_trial(&shrinker->trial);
    shrinker->trial = trial;
    copy_cases(&shrinker->best, shrinker->candidate);
    return true;
}

static bool keep_if_it_fails(struct shrinker *shrinker)
{
    return rf_time_awake() < shrinker->deadline &&
           keep_if_it_fails_within(shrinker, short_time_limit(shrinker));
}

static bool try_only(struct shrinker *shrinker, size_t first, size_t count)
{
    struct batch_of_cases part = shrinker->best;
    part.cases = case_at(part, first);
    part.count = count;
    copy_cases(&shrinker->candidate, part);
    return count < shrinker->best.count && keep_if_it_fails(shrinker);
}

static bool try_without(struct shrinker *shrinker, size_t first, size_t count)
{
    struct batch_of_cases *candidate = &shrinker->candidate;
    copy_cases(candidate, shrinker->best);
    candidate->count -= count;
    memmove(case_at(*candidate, first), case_at(*candidate, first + count),
            (candidate->count - first) * candidate->problem->case_size);
    return candidate->count && keep_if_it_fails(shrinker);
}

static void drop_cases(struct shrinker *shrinker, size_t wrong_line)
{
    const struct batch_of_cases *best = &shrinker->best;
    /* Each case has one line of output, so a wrong line points to its case. */
    if (try_only(shrinker, wrong_line && wrong_line <= best->count ? wrong_line - 1 : 0, 1))
        return;
    for (size_t passing = 1; best->count - passing > 1;) {
        const size_t middle = (passing + best->count) / 2;
        if (!try_only(shrinker, 0, middle))
            passing = middle;
    }
    if (try_only(shrinker, best->count - 1, 1))
        return;
    for (size_t piece = best->count / 2; piece && best->count / piece <= MOST_PIECES; piece /= 2)
        for (size_t first = 0; first + piece <= best->count;)
            if (!try_without(shrinker, first, piece))
                first += piece;
}

/* Goes round every step of every case, until a whole round has kept nothing. */
static void simplify_cases(struct shrinker *shrinker)
{
    const struct problem *problem = shrinker->best.problem;
    const int round = (int)shrinker->best.count * problem->steps;
    for (int i = 0, left = round; left; i = (i + 1) % round) {
        copy_cases(&shrinker->candidate, shrinker->best);
        void *changed = case_at(shrinker->candidate, (size_t)(i / problem->steps));
        const int complexity = problem->complexity(changed);
        problem->simplify(changed, i % problem->steps, shrinker->solution->settings);
        const bool is_kept =
            problem->complexity(changed) < complexity && keep_if_it_fails(shrinker);
        left = is_kept ? round : left - 1;
    }
}

/* A time-out under the short limit counts only if it recurs under the full one. */
static bool is_confirmed(struct shrinker *shrinker)
{
    const double limit = rf_time_limit(shrinker->solution, shrinker->best.count);
    copy_cases(&shrinker->candidate, shrinker->best);
    return shrinker->trial.time_limit == limit || keep_if_it_fails_within(shrinker, limit);
}

void rf_shrink(const struct solution *solution, double pace, struct batch_of_cases *batch,
               struct trial *trial)
{
    struct shrinker shrinker = {solution, pace,   rf_time_awake() + MOST_SECONDS,
                                *batch,   *batch, .failure = trial->failure};
    shrinker.best.text = shrinker.candidate.text = NULL;
    shrinker.best.cases = calloc(batch->count, batch->problem->case_size);
    shrinker.candidate.cases = calloc(batch->count, batch->problem->case_size);
    if (shrinker.best.cases && shrinker.candidate.cases) {
        copy_cases(&shrinker.best, *batch);
        drop_cases(&shrinker, trial->wrong_line);
        if (shrinker.best.count <= MOST_CASES_SIMPLIFIED) {
            simplify_cases(&shrinker);
            drop_cases(&shrinker, 0);
        }
    }
    if (shrinker.trial.failure && is_confirmed(&shrinker)) {
        rf_free_trial(trial);
        *trial = shrinker.trial;
        copy_cases(batch, shrinker.best);
        batch->text = NULL;
    } else {
        rf_free_trial(&shrinker.trial);
    }
    free(shrinker.best.cases);
    free(shrinker.candidate.cases);
}
