/* A benchmark's result. Like a solver's, it is all worked out from its stored settings. */
#include "bench/timings.h"

#include "result/report/figures.h"
#include "result/store/merge.h"
#include "result/store/saved.h"
#include "settings/input_file.h"

#include <math.h>
#include <riffle/bench.h>
#include <stdio.h>
#include <string.h>

enum { MOST_MACHINES = 32, MOST_JOBS = 32 };

struct timed_job {
    const char *name, *item;
    json_int_t items;
    double pace[ROUNDS]; /* batches a second */
};

struct machine {
    const char *name, *processor, *compiler, *kernel, *version, *signature;
    json_int_t cores, threads;
    size_t jobs;
    struct timed_job job[MOST_JOBS];
};

struct timings {
    riffle_study base;
    size_t machines;
    struct machine machine[MOST_MACHINES];
};

#define DAMAGED(error) rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: its timings are impossible")

/* Whether riffle could have written it, so that it is safe to show. */
static bool is_label(const char *text)
{
    char safe[NAME_SIZE];
    rf_safe_name(text, safe);
    return strcmp(text, safe) == 0;
}

static bool read_job(json_t *json, struct timed_job *job, riffle_error *error)
{
    json_t *times;
    if (!rf_unpack(json, error, "{ss ss sI so!}", "job", &job->name, "item", &job->item, "items",
                   &job->items, "nanoseconds", &times))
        return false;
    bool is_possible = is_label(job->name) && is_label(job->item) && job->items > 0 &&
                       job->items <= INT32_MAX && json_array_size(times) == ROUNDS;
    for (size_t round = 0; is_possible && round < ROUNDS; round++) {
        const json_int_t nanoseconds = json_integer_value(json_array_get(times, round));
        is_possible = nanoseconds > 0;
        job->pace[round] = 1e9 / fmax(1, (double)nanoseconds);
    }
    return is_possible || DAMAGED(error);
}

static bool read_machine(json_t *json, struct machine *its, riffle_error *error)
{
    json_t *jobs;
    if (!rf_unpack(json, error, "{ss ss sI ss ss sI ss ss so!}", "name", &its->name, "processor",
                   &its->processor, "cores", &its->cores, "compiler", &its->compiler, "kernel",
                   &its->kernel, "threads", &its->threads, "version", &its->version, "signature",
                   &its->signature, "jobs", &jobs))
        return false;
    its->jobs = json_array_size(jobs);
    if (!its->jobs || its->jobs > MOST_JOBS || its->threads < 1 || its->cores < 1 ||
        !(is_label(its->name) && is_label(its->processor) && is_label(its->compiler) &&
          is_label(its->kernel) && is_label(its->version) && is_label(its->signature)))
        return DAMAGED(error);
    for (size_t i = 0; i < its->jobs; i++)
        if (!read_job(json_array_get(jobs, i), &its->job[i], error))
            return false;
    return true;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct timings *timings = (struct timings *)study;
    const json_t *list = rf_value(settings, "timings");
    timings->machines = json_array_size(list);
    if (!timings->machines || timings->machines > MOST_MACHINES)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "a benchmark's result has 1 to %d machines' timings", MOST_MACHINES);
    for (size_t i = 0; i < timings->machines; i++)
        if (!read_machine(json_array_get(list, i), &timings->machine[i], error))
            return false;
    return true;
}

static riffle_estimate with_error(double mean, double se)
{
    const double reach = se * rf_critical_value(USUAL_CONFIDENCE, ROUNDS);
    return (riffle_estimate){mean, se, mean - reach, mean + reach};
}

static riffle_estimate mean_of(const double values[ROUNDS])
{
    double mean = 0, squares = 0;
    for (int round = 0; round < ROUNDS; round++)
        mean += values[round] / ROUNDS;
    for (int round = 0; round < ROUNDS; round++)
        squares += (values[round] - mean) * (values[round] - mean);
    return with_error(mean, sqrt(squares / (ROUNDS - 1) / ROUNDS));
}

/* The two were measured apart. */
static riffle_estimate ratio_of(riffle_estimate top, riffle_estimate bottom)
{
    const double ratio = top.mean / bottom.mean;
    return with_error(ratio, ratio * hypot(top.se / top.mean, bottom.se / bottom.mean));
}

static riffle_estimate rate_of(const struct timed_job *job)
{
    return rf_times(mean_of(job->pace), (double)job->items);
}

/* The geometric mean of the jobs' batches a second. A round's jobs share its drift, so the error
 * comes from each round's own score. */
static riffle_estimate score_of(const struct machine *machine)
{
    double scores[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double sum = 0;
        for (size_t i = 0; i < machine->jobs; i++)
            sum += log(machine->job[i].pace[round]);
        scores[round] = exp(sum / (double)machine->jobs);
    }
    return mean_of(scores);
}

static void add_description(const struct machine *machine, struct report *report)
{
    rf_add_text(report, METRIC("processor", "processor", IS_LONG), machine->processor);
    rf_add_count(report, METRIC("cores", "cores"), machine->cores);
    rf_add_count(report, METRIC("threads", "threads"), machine->threads);
    rf_add_text(report, METRIC("kernel", "kernel"), machine->kernel);
    rf_add_text(report, METRIC("compiler", "compiler", IS_LONG), machine->compiler);
    rf_add_text(report, METRIC("version", "riffle"), machine->version);
}

static void report_one(const struct machine *machine, struct report *report)
{
    static const struct table_form TOP = {.is_list = true}, MACHINE = {"machine", .is_list = true},
                                   JOBS = {"jobs", 1, .is_uneven = true};
    const riffle_estimate score = score_of(machine);
    snprintf(report->finding, FINDING_SIZE, "This machine scores %.40s on %lld thread%s.",
             rf_lone_figure(score, 0).text, (long long)machine->threads,
             machine->threads == 1 ? "" : "s");
    for (const struct timed_job *job = machine->job; job < machine->job + machine->jobs; job++) {
        rf_add_row(report, &JOBS);
        rf_add_text(report, METRIC("job", "job"), job->name);
        rf_add_estimate(
            report,
            METRIC("batches", "batches a second",
                   .caption = "Batches a second, of which the score is the geometric mean"),
            mean_of(job->pace));
        rf_add_estimate(report, METRIC("rate", "items a second", ABRIDGED), rate_of(job));
        rf_add_text(report, METRIC("item", "item"), job->item);
    }
    rf_add_row(report, &MACHINE);
    add_description(machine, report);
    rf_add_row(report, &TOP);
    rf_add_number(report, METRIC("score"), score.mean);
    rf_add_estimate(report, METRIC("score_estimate", "score"), score);
    rf_add_text(report, METRIC("signature", "signature"), machine->signature);
}

static const struct timed_job *job_named(const struct machine *machine, const char *name)
{
    for (const struct timed_job *job = machine->job; job < machine->job + machine->jobs; job++)
        if (strcmp(job->name, name) == 0)
            return job;
    return NULL;
}

static void report_jobs(const struct timings *timings, struct report *report)
{
    static const struct table_form JOBS = {"jobs", 2, .is_uneven = true};
    const struct machine *first = timings->machine, *end = first + timings->machines;
    for (const struct timed_job *job = first->job; job < first->job + first->jobs; job++)
        for (const struct machine *machine = first; machine < end; machine++) {
            const struct timed_job *its = job_named(machine, job->name);
            if (!its)
                continue;
            rf_add_row(report, &JOBS);
            rf_add_text(report, METRIC("job", "job"), job->name);
            rf_add_text(report, METRIC("result", "result"), machine->name);
            rf_add_estimate(report, METRIC("rate", "items a second", ABRIDGED), rate_of(its));
            rf_add_estimate(report,
                            METRIC("ratio", "times the first",
                                   .caption = "Each job's rate, over that of the first result"),
                            machine == first ? with_error(1, 0)
                                             : ratio_of(rate_of(its), rate_of(job)));
        }
}

static void find_fastest(const struct timings *timings, struct report *report)
{
    const struct machine *best = timings->machine, *next = best + 1;
    for (const struct machine *its = next; its < timings->machine + timings->machines; its++) {
        if (score_of(its).mean > score_of(best).mean)
            next = best, best = its;
        else if (score_of(its).mean > score_of(next).mean)
            next = its;
        if (strcmp(its->signature, timings->machine->signature) != 0)
            report->note = "the signatures differ, so these results did different work; their "
                           "scores do not compare, though a job's rates may";
    }
    const riffle_estimate ratio = ratio_of(score_of(best), score_of(next));
    snprintf(report->finding, FINDING_SIZE,
             ratio.low > 1 ? "%s has the highest score, ahead of %s by a factor of %.40s."
                           : "%s and %s have the highest scores, and these runs cannot tell them "
                             "apart: their ratio is %.40s.",
             best->name, next->name, rf_lone_figure(ratio, 0).text);
    if (report->note)
        snprintf(report->finding, FINDING_SIZE, "These results did not all do the same work.");
}

static void report_several(const struct timings *timings, struct report *report)
{
    static const struct table_form RESULTS = {"results", .key_cells = 1};
    for (const struct machine *its = timings->machine; its < timings->machine + timings->machines;
         its++) {
        rf_add_row(report, &RESULTS);
        rf_add_text(report, METRIC("result", "result"), its->name);
        rf_add_estimate(report, METRIC("score", "score", .caption = "The score of each result"),
                        score_of(its));
        rf_add_text(report, METRIC("signature", "signature"), its->signature);
        add_description(its, report);
    }
    report_jobs(timings, report);
    find_fastest(timings, report);
}

static void report_timings(const riffle_study *study, const struct sample *sample,
                           struct report *report)
{
    const struct timings *timings = (const struct timings *)study;
    (void)sample;
    rf_add_to_title(report,
                    "riffle's benchmark. Each ± spans a 95%% confidence interval, from %d rounds.",
                    ROUNDS);
    if (timings->machines == 1)
        report_one(timings->machine, report);
    else
        report_several(timings, report);
}

const struct study_kind RF_BENCH = {
    .name = "bench", .size = sizeof(struct timings), .set_up = set_up, .report = report_timings};

riffle_result *rf_bench_result(json_t *timings, int threads, riffle_error *error)
{
    riffle_settings *settings = timings ? riffle_settings_new("bench", error) : NULL;
    if (!settings) {
        json_decref(timings);
        return NULL;
    }
    rf_resolve(settings, "timings", timings);
    if (threads)
        rf_resolve(settings, "threads", json_integer(threads));
    return rf_solved(rf_new_point(settings, NULL, error), error);
}

/* A machine that has no name yet takes that of its file. */
static bool add_machines(json_t **timings, const char *path, riffle_error *error)
{
    riffle_study *study = NULL;
    riffle_result *result = rf_load_result(path, &study, "", error);
    const bool is_bench =
        result &&
        (strcmp(result->name, RF_BENCH.name) == 0 ||
         rf_fail(error, RIFFLE_BAD_INPUT, "%.400s is from %s, not from bench", path, result->name));
    char name[NAME_SIZE];
    rf_safe_name(path, name);
    const json_t *machines = is_bench ? json_object_get(result->settings, "timings") : NULL;
    for (size_t i = 0; i < json_array_size(machines); i++) {
        json_t *machine = json_copy(json_array_get(machines, i));
        if (!json_string_length(json_object_get(machine, "name")))
            rf_set(&machine, "name", json_string(name));
        rf_append(timings, machine);
    }
    riffle_result_free(result);
    riffle_study_free(study);
    return is_bench;
}

riffle_result *riffle_bench_compare(const riffle_merge_options *options, riffle_error *error)
{
    riffle_merge_options given;
    if (!rf_copy_merge_options(&given, options, error))
        return NULL;
    json_t *timings = json_array();
    for (size_t i = 0; i < given.path_count && json_array_size(timings) <= MOST_MACHINES; i++)
        if (!add_machines(&timings, given.paths[i], error)) {
            json_decref(timings);
            return NULL;
        }
    const json_int_t threads =
        json_integer_value(json_object_get(json_array_get(timings, 0), "threads"));
    return rf_bench_result(
        rf_made(timings, error),
        json_array_size(timings) == 1 && threads <= RIFFLE_MAX_THREADS ? (int)threads : 0, error);
}
