/* Runs any study in short batches, between which it can be watched, saved and stopped. */
#include "core/dice.h"
#include "core/stop.h"
#include "result/report/figures.h"
#include "run/checkpoint.h"
#include "run/precision.h"
#include "run/ranks.h"
#include "run/refit.h"
#include "run/set_up.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

struct runner {
    const riffle_study *study;
    riffle_run_options run;
    riffle_result *result;
    struct ranks ranks;
    struct lock lock;
    bool is_locked_by_study;
    uint64_t goal, expected;
};

static bool narrow_to_shard(riffle_run_options *run, riffle_result *result, riffle_error *error)
{
    if (!run->shards)
        return true;
    if (run->precision > 0)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a shard cannot stop at a precision, since it sees only its own packs");
    result->run.shard_of = (struct range){run->first, run->packs};
    const uint64_t shards = run->shards;
    run->shards = 0;
    return riffle_shard(run->shard, shards, &run->first, &run->packs, error);
}

bool riffle_shard(uint64_t shard, uint64_t shards, uint64_t *first, uint64_t *packs,
                  riffle_error *error)
{
    if (shard >= shards)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "shards count from 0, so there is no shard %" PRIu64 " of %" PRIu64, shard,
                       shards);
    if (shards > *packs)
        return rf_fail(error, RIFFLE_BAD_SETTING, "there are more shards than packs");
    if (!rf_check_range(*first, *packs, error))
        return false;
    struct packs part = part_of((struct packs){0, *first, *packs}, shard, shards);
    *first = part.first;
    *packs = part.count;
    return true;
}

/* Checks the options and fills in their defaults. */
static bool settle_options(riffle_run_options *run, const riffle_study *study, riffle_error *error)
{
    if (!study->kind->add)
        return rf_fail(error, RIFFLE_BAD_SETTING, "%s keeps no tally: call riffle_replay",
                       study->kind->name);
    if (study->has_last_pack &&
        (run->first >= study->max_packs || run->packs > study->max_packs - run->first))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the file has only %s deals; --first counts them from 0",
                       rf_grouped(study->max_packs).text);
    if (run->packs > riffle_study_max_packs(study))
        return rf_fail(error, RIFFLE_BAD_SETTING, "a run has at most %s packs",
                       rf_grouped(riffle_study_max_packs(study)).text);
    if (!rf_check_threads(run->threads, error))
        return false;
    if (!(run->precision >= 0 && run->precision < HUGE_VAL))
        return rf_fail(error, RIFFLE_BAD_SETTING, "the precision must be a number above 0");
    if (run->confidence == 0)
        run->confidence = USUAL_CONFIDENCE;
    run->checkpoint_seconds = rf_seconds_between_saves(run);

    uint64_t chunks = (run->packs - 1) / study->chunk + 1;
    if (!run->threads)
        run->threads = chunks < (uint64_t)rf_default_threads() ? (int)chunks : rf_default_threads();
    return rf_check_range(run->first, run->packs, error) &&
           rf_check_confidence(run->confidence, error);
}

static bool leads(const struct runner *runner)
{
    return !runner->run.cluster || runner->run.cluster->rank == 0;
}

static bool prepare(struct runner *runner, riffle_error *error)
{
    riffle_run_options *run = &runner->run;
    enum kernel kernel;
    if (!settle_options(run, runner->study, error) ||
        !rf_choose_kernel(run->kernel, &kernel, error))
        return false;
    riffle_result *result = runner->result = rf_new_result(runner->study, error);
    if (!result || !narrow_to_shard(run, result, error))
        return false;
    result->packs = (struct packs){.seed = run->seed, .first = run->first};
    result->confidence = run->confidence;
    result->run.precision = run->precision;
    result->run.threads = 1;
    result->run.ranks = run->cluster ? run->cluster->ranks : 0;
    result->run.kernel = rf_kernel_name(kernel);
    runner->goal = runner->expected = run->packs;
    if (run->checkpoint && leads(runner) &&
        !((runner->is_locked_by_study ||
           rf_lock_checkpoint(&runner->lock, run->checkpoint, error)) &&
          rf_resume_result(runner->study, run, runner->is_locked_by_study, result, error)))
        return false;
    runner->ranks.workers = rf_start_workers(runner->study, run->threads,
                                             (struct execution){kernel, run->stop, NULL}, error);
    return runner->ranks.workers != NULL;
}

/* Brings the report up to date, and with it the packs that the precision needs. */
static bool update_report(struct runner *runner, riffle_error *error)
{
    riffle_result *result = runner->result;
    if (!rf_report_tally(result, runner->study, error))
        return false;
    if (result->run.precision > 0)
        result->run.packs_needed = rf_packs_needed(result, result->run.precision);
    return true;
}

/* If the packs so far are one of the precision's looks, and meet it, they become the goal. */
static bool look_at_precision(struct runner *runner, riffle_error *error)
{
    uint64_t done = runner->result->packs.count;
    if (!(runner->run.precision > 0) || !done || rf_next_look(done - 1) != done)
        return true;
    if (!update_report(runner, error))
        return false;
    uint64_t needed = (uint64_t)fmin(runner->result->run.packs_needed, (double)runner->goal);
    runner->goal = needed <= done ? done : runner->goal;
    runner->expected =
        rf_next_look(needed - 1) < runner->goal ? rf_next_look(needed - 1) : runner->goal;
    return true;
}

static bool play_batch(struct runner *runner, riffle_error *error)
{
    struct packs *done = &runner->result->packs;
    uint64_t look = runner->run.precision > 0 ? rf_next_look(done->count) : UINT64_MAX;
    struct packs rest = {done->seed, done->first + done->count,
                         (look < runner->goal ? look : runner->goal) - done->count};
    uint64_t played = rf_lead_batch(&runner->ranks, rest, runner->result->tally, error);
    done->count += played;
    runner->result->run.threads = rf_threads_used(runner->ranks.workers);
    return !error->cause && look_at_precision(runner, error);
}

static bool save(struct runner *runner, riffle_error *error)
{
    return update_report(runner, error) &&
           rf_save_result(runner->result, runner->run.checkpoint, error);
}

/* Returns whether there is a result. A checkpoint that cannot be saved stops the run, but leaves
 * one. */
static bool lead(struct runner *runner, riffle_error *error)
{
    const riffle_run_options *run = &runner->run;
    riffle_result *result = runner->result;
    const double start = rf_now(), earlier_seconds = result->run.seconds;
    riffle_progress progress = {.resumed_packs = result->packs.count};
    uint64_t saved = result->packs.count;
    double next_save = 0;
    bool is_fine = look_at_precision(runner, error),
         goes_on = is_fine && result->packs.count < runner->goal;
    while (goes_on) {
        is_fine = play_batch(runner, error);
        progress = (riffle_progress){result->packs.count, runner->expected, rf_now() - start,
                                     .resumed_packs = progress.resumed_packs};
        result->run.seconds = earlier_seconds + progress.seconds;
        result->run.partial = progress.packs < runner->goal;
        goes_on = is_fine && (!run->watch || run->watch(run->context, &progress)) &&
                  result->run.partial && !runner->ranks.is_asked_to_stop && !must_stop(run->stop);
        if (error->cause == RIFFLE_STOPPED && progress.packs) {
            *error = (riffle_error){0};
            is_fine = true;
        }
        /* The packs before a failure are sound, and worth keeping. */
        if (run->checkpoint && saved < progress.packs &&
            (!goes_on || progress.seconds >= next_save)) {
            goes_on &= save(runner, is_fine ? error : NULL);
            saved = progress.packs;
            next_save = rf_now() - start + run->checkpoint_seconds; /* a large one takes a while */
        }
    }
    result->run.partial |= runner->study->is_partial;
    return (is_fine || (run->keep_partial && progress.packs)) && update_report(runner, error);
}

riffle_result *riffle_run(const riffle_study *study, const riffle_run_options *options,
                          riffle_error *callers_error)
{
    riffle_error error = {0};
    struct runner runner = {0};
    bool is_ready = rf_copy_options(&runner.run, sizeof runner.run, options, &error),
         has_result = false;
    runner.is_locked_by_study = rf_holds_checkpoint(study, runner.run.checkpoint);
    riffle_study *refitted = is_ready ? rf_refit_study(study, &runner.run) : NULL;
    runner.study = study = refitted ? refitted : study;
    runner.ranks = (struct ranks){runner.run.cluster, .study = study};
    is_ready = is_ready && prepare(&runner, &error);
    if (rf_meet(&runner.ranks, is_ready, &error) && is_ready) {
        if (leads(&runner)) {
            has_result = lead(&runner, &error);
            rf_stop_ranks(&runner.ranks);
        } else {
            rf_follow(&runner.ranks, &runner.run, &error);
        }
    }
    rf_stop_workers(runner.ranks.workers);
    free(runner.ranks.sums);
    rf_unlock(&runner.lock);
    if (callers_error)
        *callers_error = error;
    if (has_result)
        rf_note_shortfall(runner.result, riffle_study_max_packs(study));
    else
        riffle_result_free(runner.result);
    riffle_study_free(refitted);
    return has_result ? runner.result : NULL;
}
