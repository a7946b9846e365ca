/* Runs any study in short shifts, between which it can be watched and stopped. */
#include "core/crew.h"
#include "core/dice.h"
#include "core/figures.h"
#include "core/precision.h"

#include <math.h>
#include <stdio.h>

static const double SHIFT_SECONDS = 0.1;
static const double DEFAULT_CONFIDENCE = 0.95;

/* Checks the options and fills in their defaults. */
static bool settle_options(riffle_run_options *run, const riffle_study *study, riffle_error *error)
{
    if (run->packs > riffle_study_max_packs(study))
        return rf_fail(error, RIFFLE_BAD_SETTING, "a run has at most %s packs",
                       rf_grouped(riffle_study_max_packs(study)).text);
    if (!rf_check_range(run->first, run->packs, error))
        return false;
    if (run->threads < 0 || run->threads > RIFFLE_MAX_THREADS)
        return rf_fail(error, RIFFLE_BAD_SETTING, "a run has 1 to %d threads, not %d",
                       RIFFLE_MAX_THREADS, run->threads);
    if (run->confidence == 0)
        run->confidence = DEFAULT_CONFIDENCE;
    if (!(run->confidence >= 0.5 && run->confidence <= 0.999999))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the confidence is a fraction from 0.5 to 0.999999, such as 0.99, not %.15g",
                       run->confidence);
    if (!(run->precision >= 0 && run->precision < HUGE_VAL))
        return rf_fail(error, RIFFLE_BAD_SETTING, "the precision must be a number above 0");

    uint64_t chunks = (run->packs - 1) / study->chunk + 1;
    if (!run->threads)
        run->threads = chunks < (uint64_t)rf_default_threads() ? (int)chunks : rf_default_threads();
    return true;
}

/* Brings the report up to date, and with it the packs that the precision needs. */
static bool judge_precision(riffle_result *result, const riffle_study *study, riffle_error *error)
{
    if (!rf_report_tally(result, study, error))
        return false;
    if (result->run.precision > 0)
        result->run.packs_needed = rf_packs_needed(result, result->run.precision);
    return true;
}

static bool play_shifts(struct crew *crew, const riffle_study *study, const riffle_run_options *run,
                        riffle_result *result, riffle_error *error)
{
    const double start = rf_now();
    uint64_t *done = &result->packs.count, goal = run->packs, expected = goal;
    while (*done < goal && !result->run.partial) {
        uint64_t look = run->precision > 0 ? rf_next_look(*done) : UINT64_MAX;
        struct packs rest = {run->seed, run->first + *done, (look < goal ? look : goal) - *done};
        uint64_t played = rf_work(crew, rest, SHIFT_SECONDS, result->tally, error);
        *done += played;
        if (!played || (*done == look && !judge_precision(result, study, error)))
            return false;
        if (*done == look) {
            double needed = fmin(result->run.packs_needed, (double)goal);
            goal = needed <= (double)*done ? *done : goal;
            expected = rf_next_look((uint64_t)needed - 1);
        }
        result->run.seconds = rf_now() - start;
        riffle_progress progress = {*done, expected < goal ? expected : goal, result->run.seconds};
        if (run->watch && !run->watch(run->context, &progress))
            result->run.partial = *done < goal;
    }
    return true;
}

static void note_shortfall(const riffle_study *study, riffle_result *result)
{
    double needed = result->run.packs_needed, unit = pow(10, fmax(floor(log10(needed + 1)) - 1, 0));
    if (needed <= (double)result->packs.count)
        return;
    bool is_possible = needed <= (double)riffle_study_max_packs(study);
    snprintf(result->note, NOTE_SIZE,
             "the precision was not reached: it would take %s %s %ss in all",
             is_possible ? "about" : "more than the limit of",
             rf_grouped(is_possible ? (uint64_t)(ceil(needed / unit) * unit)
                                    : riffle_study_max_packs(study))
                 .text,
             result->unit);
}

riffle_result *riffle_run(const riffle_study *study, const riffle_run_options *options,
                          riffle_error *error)
{
    riffle_run_options run;
    enum kernel kernel;
    if (!rf_copy_options(&run, sizeof run, options, error) || !settle_options(&run, study, error) ||
        !rf_choose_kernel(run.kernel, &kernel, error))
        return NULL;
    riffle_result *result = rf_new_result(study, error);
    if (!result)
        return NULL;
    result->packs = (struct packs){.seed = run.seed, .first = run.first};
    result->confidence = run.confidence;
    result->run.precision = run.precision;
    result->run.threads = run.threads;
    result->run.kernel = riffle_kernel_name((int)kernel);

    struct crew *crew = rf_hire_crew(study, run.threads, kernel, error);
    bool played = crew && play_shifts(crew, study, &run, result, error);
    rf_dismiss_crew(crew);
    if (played && judge_precision(result, study, error)) {
        note_shortfall(study, result);
        return result;
    }
    riffle_result_free(result);
    return NULL;
}
