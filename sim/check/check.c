/* Gives a solution the corner cases and then shuffled ones, until one fails. */
#include "check/shrink.h"
#include "core/error.h"
#include "run/process.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

struct check {
    struct solution solution;
    riffle_verdict *verdict;
    double began;
    double pace;           /* the largest share of its time limit that a run has needed */
    double seconds_a_case; /* in the last run */
};

static void sum_up_failure(const struct trial *trial, riffle_verdict *verdict)
{
    char *summary = verdict->summary;
    const size_t room = sizeof verdict->summary;
    const int status = trial->wait_status;
    if (trial->failure == RIFFLE_WRONG_ANSWER)
        snprintf(summary, room, "Wrong answer: line %zu of the output differs%s.",
                 trial->wrong_line,
                 trial->differs_only_in_blanks
                     ? " in its trailing blanks or line end, which --strict does not forgive"
                     : "");
    else if (trial->failure == RIFFLE_CRASH && WIFEXITED(status))
        snprintf(summary, room, "Crash: the program exited with status %d.", WEXITSTATUS(status));
    else if (trial->failure == RIFFLE_CRASH)
        snprintf(summary, room, "Crash: the program was killed by signal %d (%s).",
                 WTERMSIG(status), strsignal(WTERMSIG(status)));
    else if (trial->failure == RIFFLE_TIMEOUT)
        snprintf(summary, room,
                 "Time-out: the program was still running after %g s. If it is only slow, raise "
                 "--timeout.",
                 trial->time_limit);
    else
        snprintf(summary, room, "Endless output: the program wrote over 1 MiB too much.");
}

/* Takes the bytes out of the buffer. */
static riffle_bytes hand_over(struct buffer *buffer, size_t most)
{
    const riffle_bytes taken = {buffer->bytes, buffer->size < most ? buffer->size : most};
    taken.bytes[taken.size] = '\0';
    *buffer = (struct buffer){0};
    return taken;
}

static void record_failure(struct batch_of_cases batch, struct trial *trial,
                           riffle_verdict *verdict, riffle_error *error)
{
    enum { EXTRA_OUTPUT_KEPT = 4096 };
    struct buffer input = {0}, working = {0};
    if (rf_write_test(batch, true, &input, &working, error)) {
        sum_up_failure(trial, verdict);
        verdict->failure = trial->failure;
        verdict->found_in = batch.name;
        verdict->input = hand_over(&input, SIZE_MAX);
        verdict->working = hand_over(&working, SIZE_MAX);
        verdict->expected = hand_over(&trial->expected, SIZE_MAX);
        verdict->got = hand_over(&trial->got, 2 * verdict->expected.size + EXTRA_OUTPUT_KEPT);
        verdict->errors = hand_over(&trial->errors, SIZE_MAX);
    }
    free(input.bytes);
    free(working.bytes);
}

/* Returns false after an error, or a failure that it has recorded. */
static bool passes(void *context, struct batch_of_cases batch, riffle_error *error)
{
    struct check *check = context;
    struct trial trial;
    const double time_limit = rf_time_limit(&check->solution, batch.count);
    const bool has_run = rf_run_trial(&check->solution, batch, time_limit, &trial, error);
    check->verdict->cases += batch.count;
    if (has_run && trial.failure) {
        rf_shrink(&check->solution, check->pace, &batch, &trial);
        record_failure(batch, &trial, check->verdict, error);
    }
    check->pace = fmax(check->pace, trial.seconds / time_limit);
    check->seconds_a_case = trial.seconds / (double)batch.count;
    rf_free_trial(&trial);
    return has_run && !trial.failure;
}

/* Either limit, if it is given alone, lifts the other's default. */
static double limit_of(const riffle_settings *settings, const char *name, const char *other)
{
    return riffle_is_set(settings, other) && !riffle_is_set(settings, name)
               ? INFINITY
               : riffle_get_number(settings, name);
}

/* The clock shortens a batch, but there is always one. */
static size_t next_batch_size(const struct check *check)
{
    enum { SHORTEST_BATCH = 100 };
    const riffle_settings *settings = check->solution.settings;
    const double done = (double)check->verdict->shuffled_cases;
    const double seconds =
        limit_of(settings, "seconds", "cases") - (rf_time_awake() - check->began);
    if (seconds <= 0 && done > 0)
        return 0;
    const double in_time = fmax(SHORTEST_BATCH, seconds / check->seconds_a_case);
    return (size_t)fmin(fmin(LONGEST_BATCH, in_time),
                        limit_of(settings, "cases", "seconds") - done);
}

static bool passes_shuffled(struct check *check, const struct problem *problem, riffle_error *error)
{
    riffle_verdict *verdict = check->verdict;
    bool has_passed = true;
    for (size_t count; has_passed && (count = next_batch_size(check));) {
        struct buffer cases = {0};
        for (size_t i = 0; i < count; i++)
            problem->add_shuffled(&cases, verdict->seed, verdict->shuffled_cases++);
        const struct batch_of_cases batch = {problem, "shuffled", cases.bytes, count};
        has_passed = cases.failed ? rf_out_of_memory(error) : passes(check, batch, error);
        free(cases.bytes);
    }
    return has_passed;
}

riffle_verdict *riffle_check(const riffle_settings *settings, const char *const command[],
                             riffle_stop stop, riffle_error *error)
{
    const struct problem *problem = rf_problem_of(settings, error);
    if (!problem)
        return NULL;
    if (!command || !*command) {
        rf_set_error(error, RIFFLE_BAD_SETTING,
                     "name the program to check, as in riffle %s check -- ./solution",
                     problem->game);
        return NULL;
    }
    uint64_t seed = riffle_get_whole(settings, "seed");
    if (!riffle_is_set(settings, "seed") && !riffle_fresh_seed(&seed, error))
        return NULL;
    riffle_verdict *verdict = rf_allocate(sizeof *verdict, error);
    if (!verdict)
        return NULL;
    *verdict = (riffle_verdict){.game = problem->game, .seed = seed};

    struct check check = {{command, settings, stop}, verdict, .began = rf_time_awake()};
    if (rf_for_each_corner(problem, passes, &check, error) &&
        passes_shuffled(&check, problem, error)) {
        snprintf(verdict->summary, sizeof verdict->summary,
                 "Passed: %" PRIu64 " corner cases and %" PRIu64 " shuffled.",
                 verdict->cases - verdict->shuffled_cases, verdict->shuffled_cases);
    } else if (!verdict->failure) {
        riffle_verdict_free(verdict);
        return NULL;
    }
    verdict->seconds = rf_time_awake() - check.began;
    return verdict;
}

void riffle_verdict_free(riffle_verdict *verdict)
{
    if (!verdict)
        return;
    free(verdict->input.bytes);
    free(verdict->expected.bytes);
    free(verdict->working.bytes);
    free(verdict->got.bytes);
    free(verdict->errors.bytes);
    free(verdict);
}
