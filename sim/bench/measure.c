/* Times the jobs on this machine. */
#include "bench/jobs.h"
#include "bench/timings.h"
#include "core/fnv.h"
#include "core/stop.h"
#include "run/workers.h"
#include "settings/input_file.h"

#include <inttypes.h>
#include <math.h>
#include <riffle/bench.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/utsname.h>

#define QUOTED(word) #word
#define TEXT_OF(macro) QUOTED(macro)
#ifdef __clang__
#define COMPILER                                                                                   \
    "clang " TEXT_OF(__clang_major__) "." TEXT_OF(__clang_minor__) "." TEXT_OF(__clang_patchlevel__)
#else
#define COMPILER "gcc " __VERSION__
#endif

/* Each thread does whole batches, so a batch and its signature are the same on any number. */
struct turn {
    const struct ready_job *ready;
    riffle_stop stop;
    double began, seconds;
    double pace[RIFFLE_MAX_THREADS]; /* batches a second */
    atomic_bool has_failed;
    riffle_error *error;
};

static void work(void *context, size_t thread)
{
    struct turn *turn = context;
    riffle_error error;
    double batches = 0, seconds;
    do {
        if (!rf_do_batch(turn->ready, &error) && !atomic_exchange(&turn->has_failed, true) &&
            turn->error)
            *turn->error = error;
        batches++;
        seconds = rf_now() - turn->began;
        /* It stops at whichever end of a batch is nearer to its time. */
    } while (seconds + seconds / batches / 2 < turn->seconds && !turn->has_failed &&
             !must_stop(turn->stop));
    turn->pace[thread] = batches / seconds;
}

/* Returns the nanoseconds that all the threads together take for a batch, or 0. */
static json_int_t time_job(struct turn *turn, int threads)
{
    double pace = 0;
    turn->began = rf_now();
    rf_share_jobs((size_t)threads, threads, work, turn);
    for (int thread = 0; thread < threads; thread++)
        pace += turn->pace[thread];
    return turn->has_failed ? 0 : (json_int_t)ceil(1e9 / pace);
}

/* Round 0 is not kept: it pays for memory's first touch, and lets the clock speed up. */
static bool time_jobs(const struct ready_job ready[], int threads, double seconds,
                      const riffle_run_options *options, json_t *jobs, riffle_error *error)
{
    enum { TURNS = (ROUNDS + 1) * BENCH_JOBS };
    const double began = rf_now();
    for (int done = 0; done < TURNS; done++) {
        const bool is_kept = done >= BENCH_JOBS;
        struct turn turn = {&ready[done % BENCH_JOBS], options->stop,
                            .seconds = is_kept ? seconds / ROUNDS / BENCH_JOBS : 0, .error = error};
        const json_int_t nanoseconds = time_job(&turn, threads);
        json_t *times =
            json_object_get(json_array_get(jobs, (size_t)(done % BENCH_JOBS)), "nanoseconds");
        const riffle_progress progress = {(uint64_t)done + 1, TURNS, rf_now() - began,
                                          .set_up_unit = "timing"};
        if (!nanoseconds)
            return false;
        if (is_kept && json_array_append_new(times, json_integer(nanoseconds)) != 0)
            return rf_out_of_memory(error);
        if (must_stop(options->stop) ||
            (options->watch && !options->watch(options->context, &progress)))
            return rf_fail(error, RIFFLE_STOPPED, "the benchmark was stopped, so it has no result");
    }
    return true;
}

/* Arm's processors give no name, so there it is the architecture. */
static void name_processor(char name[NAME_SIZE])
{
    enum { ENOUGH = 4096 };
    static const char KEY[] = "model name\t: ";
    struct utsname system = {0};
    size_t size = 0;
    char *text = rf_read_file("/proc/cpuinfo", ENOUGH, &size, NULL),
         *found = text ? memmem(text, size, KEY, strlen(KEY)) : NULL,
         *end = found ? memchr(found, '\n', size - (size_t)(found - text)) : NULL;
    uname(&system);
    if (end)
        *end = '\0';
    rf_safe_name(end ? found + strlen(KEY) : system.machine, name);
    free(text);
}

static json_t *describe_machine(enum kernel kernel, int threads)
{
    char processor[NAME_SIZE];
    uint64_t signature = FNV_64.basis;
    json_t *jobs = json_array();
    for (const struct bench_job *job = RF_BENCH_JOBS; job < RF_BENCH_JOBS + BENCH_JOBS; job++) {
        signature = fnv_add(FNV_64, signature, &job->signature, sizeof job->signature);
        rf_append(&jobs, json_pack("{ss ss sI s[]}", "job", job->name, "item", job->item, "items",
                                   (json_int_t)job->items, "nanoseconds"));
    }
    name_processor(processor);
    return json_pack("{ss ss si ss ss si ss so so}", "name", "", "processor", processor, "cores",
                     rf_default_threads(), "compiler", COMPILER, "kernel", rf_kernel_name(kernel),
                     "threads", threads, "version", riffle_version(), "signature",
                     json_sprintf("%016" PRIx64, signature), "jobs", jobs);
}

riffle_result *riffle_bench(const riffle_settings *settings, const riffle_run_options *options,
                            riffle_error *error)
{
    if (!settings || strcmp(settings->command.text, "bench") != 0) {
        rf_set_error(error, RIFFLE_BAD_SETTING, "the settings must be those of bench");
        return NULL;
    }
    const char *kernel_name = riffle_get_text(settings, "kernel", 0);
    const int threads = (int)riffle_get_whole(settings, "threads");
    riffle_run_options run;
    enum kernel kernel;
    struct ready_job ready[BENCH_JOBS] = {0};
    json_t *machine = NULL;
    bool is_fine = rf_copy_options(&run, sizeof run, options, error) &&
                   rf_choose_kernel(kernel_name, &kernel, error) &&
                   (machine = rf_made(describe_machine(kernel, threads), error));
    for (int i = 0; is_fine && i < BENCH_JOBS; i++)
        is_fine = rf_prepare_job(&RF_BENCH_JOBS[i], kernel_name, &ready[i], error);
    is_fine = is_fine && time_jobs(ready, threads, riffle_get_number(settings, "seconds"), &run,
                                   json_object_get(machine, "jobs"), error);
    for (int i = 0; i < BENCH_JOBS; i++)
        rf_free_job(&ready[i]);
    riffle_result *result =
        is_fine ? rf_bench_result(rf_made(json_pack("[O]", machine), error), threads, error) : NULL;
    json_decref(machine);
    return result;
}
