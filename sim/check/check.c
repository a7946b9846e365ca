/* Gives a solution the corner cases and then shuffled ones, or a user's own, until one fails. */
#include "check/check.h"

#include "check/shrink.h"
#include "check/verdict.h"
#include "run/process.h"
#include "settings/input_file.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bool rf_passes(struct check *check, struct batch_of_cases batch, riffle_error *error)
{
    riffle_verdict *verdict = check->verdict;
    struct trial trial;
    const double time_limit = rf_time_limit(&check->solution, batch.count);
    const bool has_run = rf_run_trial(&check->solution, batch, time_limit, &trial, error);
    if (has_run) {
        check->program_seconds += trial.seconds;
        check->seconds_a_case = trial.seconds / (double)batch.count;
        verdict->cases += batch.count;
        verdict->cases_per_second = (double)verdict->cases / check->program_seconds;
        if (trial.peak_memory > verdict->peak_memory)
            verdict->peak_memory = trial.peak_memory;
    }
    if (has_run && trial.failure) {
        rf_shrink(&check->solution, check->pace, &batch, &trial);
        rf_record_failure(batch, &trial, verdict, error);
    }
    check->pace = fmax(check->pace, trial.seconds / time_limit);
    rf_free_trial(&trial);
    return has_run && !trial.failure;
}

static bool passes_corner(void *check, struct batch_of_cases batch, riffle_error *error)
{
    return rf_passes(check, batch, error);
}

bool rf_passes_corners(struct check *check, riffle_error *error)
{
    return rf_for_each_corner(check->problem, passes_corner, check, error);
}

/* The clock shortens a batch, but there is always one. */
static size_t next_batch_size(const struct check *check, double most_cases, double seconds)
{
    enum { SHORTEST_BATCH = 100 };
    const double done = (double)check->verdict->shuffled_cases;
    if (seconds <= 0 && done > 0)
        return 0;
    const double in_time = fmax(SHORTEST_BATCH, seconds / check->seconds_a_case);
    return (size_t)fmin(fmin(LONGEST_BATCH, in_time), most_cases - done);
}

bool rf_passes_shuffled(struct check *check, double most_cases, double seconds, riffle_error *error)
{
    riffle_verdict *verdict = check->verdict;
    const double deadline = rf_time_awake() + seconds;
    struct buffer cases = {0};
    bool has_passed = true;
    for (size_t count;
         has_passed && (count = next_batch_size(check, most_cases, deadline - rf_time_awake()));) {
        cases.size = 0;
        for (size_t i = 0; i < count; i++)
            check->problem->add_shuffled(&cases, verdict->seed, verdict->shuffled_cases + i);
        const struct batch_of_cases batch = {check->problem, "shuffled", cases.bytes,
                                             .count = count};
        const uint64_t before = verdict->cases;
        has_passed = cases.failed ? rf_out_of_memory(error) : rf_passes(check, batch, error);
        verdict->shuffled_cases += verdict->cases - before;
    }
    free(cases.bytes);
    return has_passed;
}

/* Either limit, if it is given alone, lifts the other's default. */
static double limit_of(const riffle_settings *settings, const char *name, const char *other)
{
    return riffle_is_set(settings, other) && !riffle_is_set(settings, name)
               ? INFINITY
               : riffle_get_number(settings, name);
}

static bool passes_usual_cases(struct check *check, riffle_error *error)
{
    const riffle_settings *settings = check->solution.settings;
    riffle_verdict *verdict = check->verdict;
    if (!rf_passes_corners(check, error) ||
        !rf_passes_shuffled(check, limit_of(settings, "cases", "seconds"),
                            limit_of(settings, "seconds", "cases"), error))
        return false;
    snprintf(verdict->summary, sizeof verdict->summary,
             "Passed: %" PRIu64 " corner cases and %" PRIu64 " shuffled.",
             verdict->cases - verdict->shuffled_cases, verdict->shuffled_cases);
    return true;
}

static bool passes_file(struct check *check, const char *path, riffle_error *error)
{
    enum { LONGEST_FILE = 16 << 20 };
    size_t size;
    char *file = rf_read_input(path, LONGEST_FILE, &size, error);
    if (!file)
        return false;
    struct buffer text = {0}, cases = {0};
    struct batch_of_cases batch = {check->problem, .name = strcmp(path, "-") ? path : "<stdin>"};
    const bool is_read =
        size > LONGEST_FILE
            ? rf_fail(error, RIFFLE_BAD_INPUT, "it is longer than the limit of 16 MiB")
            : rf_read_own_cases((struct text){file, file + size}, &batch, &text, &cases, error);
    const bool has_passed =
        is_read ? rf_passes(check, batch, error) : rf_blame_file(batch.name, error);
    free(file);
    free(text.bytes);
    free(cases.bytes);
    return has_passed;
}

static bool passes_own_cases(struct check *check, riffle_error *error)
{
    const riffle_settings *settings = check->solution.settings;
    riffle_verdict *verdict = check->verdict;
    if (riffle_is_set(settings, "cases") || riffle_is_set(settings, "seconds"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--input takes the place of the shuffled cases, so it takes no --cases or "
                       "--seconds");
    const char *path;
    for (size_t i = 0; (path = riffle_get_text(settings, "input", i)); i++)
        if (!passes_file(check, path, error))
            return false;
    snprintf(verdict->summary, sizeof verdict->summary, "Passed: %" PRIu64 " case%s of your own.",
             verdict->cases, verdict->cases == 1 ? "" : "s");
    return true;
}

riffle_verdict *riffle_check(const riffle_settings *settings, const char *const command[],
                             riffle_stop stop, riffle_error *error)
{
    const struct problem *problem = rf_problem_of(settings, "check", error);
    if (!problem)
        return NULL;
    if (!command || !*command) {
        rf_set_error(error, RIFFLE_BAD_SETTING,
                     "name the program to check, as in riffle %s check -- ./solution",
                     problem->game);
        return NULL;
    }
    riffle_verdict *verdict = rf_new_verdict(problem, settings, error);
    if (!verdict)
        return NULL;
    const double began = rf_time_awake();
    const char *names = riffle_get_text(settings, "files", 0);
    struct named_files files = {0};
    bool has_passed = !names || rf_open_named_files(&files, names, command, error);
    struct check check = {
        {names ? files.command : command, settings, stop, &files}, problem, .verdict = verdict};
    has_passed =
        has_passed && (riffle_is_set(settings, "input") ? passes_own_cases(&check, error)
                                                        : passes_usual_cases(&check, error));
    rf_close_named_files(&files);
    verdict->seconds = rf_time_awake() - began;
    if (has_passed || verdict->failure)
        return verdict;
    riffle_verdict_free(verdict);
    return NULL;
}
