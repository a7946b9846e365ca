/* Fuzzes a user's program on two threads. One serves an engine, which follows coverage. The other
 * runs a check's cases and the neighbours of the engine's finds, which in long files are far more a
 * second. */
#include "check/fuzz/build.h"
#include "check/fuzz/dictionary.h"
#include "check/fuzz/guided.h"
#include "check/fuzz/neighbours.h"
#include "check/verdict.h"
#include "core/stop.h"
#include "result/report/figures.h"
#include "run/workers.h"

#include <errno.h>
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>

enum search { GUIDED, UNGUIDED, SEARCHES, NEITHER };

struct fuzzing {
    riffle_fuzz_options options;
    struct corpus corpus;
    struct path scratch;
    const struct engine *engine;
    struct check check[SEARCHES];
    riffle_error error[SEARCHES];
    atomic_bool is_time_up;
    atomic_int first_to_fail;
};

static bool is_over(void *context)
{
    struct fuzzing *fuzzing = context;
    return fuzzing->first_to_fail != NEITHER || must_stop(fuzzing->options.stop);
}

/* The guided search keeps the time. Without a second thread it goes first, and this gets one round.
 */
static bool passes_unguided(struct fuzzing *fuzzing, riffle_error *error)
{
    static const double SHUFFLED_SHARE = 0.3;
    struct check *check = &fuzzing->check[UNGUIDED];
    const struct path finds = rf_path_in(fuzzing->scratch.text, fuzzing->engine->finds);
    unsigned random = (unsigned)check->verdict->seed;
    bool has_passed = rf_passes_corners(check, error);
    for (double began = rf_now(); has_passed;) {
        const double seconds = rf_now() - began;
        has_passed = rf_passes_shuffled(check, INFINITY, SHUFFLED_SHARE * seconds, error);
        began = rf_now();
        if (fuzzing->is_time_up)
            break;
        has_passed = has_passed && rf_passes_neighbours(check, &finds, &random, error);
    }
    return has_passed;
}

static void search(void *context, size_t kind)
{
    struct fuzzing *fuzzing = context;
    struct check *check = &fuzzing->check[kind];
    riffle_error *error = &fuzzing->error[kind];
    const double seconds = riffle_get_number(check->solution.settings, "seconds");
    const struct guided guided = {check, fuzzing->engine, &fuzzing->corpus, &fuzzing->scratch,
                                  &fuzzing->options};
    const bool has_passed = kind == GUIDED ? rf_passes_guided(&guided, seconds, error)
                                           : passes_unguided(fuzzing, error);
    fuzzing->is_time_up = true;
    if (!has_passed)
        atomic_compare_exchange_strong(&fuzzing->first_to_fail, &(int){NEITHER}, (int)kind);
}

/* The search whose verdict stands, or NEITHER after an error. A stop may end one search while the
 * other shrinks its failure. */
static int choose_search(const struct fuzzing *fuzzing, riffle_error *error)
{
    const int first = fuzzing->first_to_fail;
    if (first == NEITHER)
        return GUIDED;
    const int other = first == GUIDED ? UNGUIDED : GUIDED;
    if (fuzzing->check[first].verdict->failure || fuzzing->check[other].verdict->failure)
        return fuzzing->check[first].verdict->failure ? first : other;
    if (error)
        *error = fuzzing->error[first];
    return NEITHER;
}

static riffle_verdict *take_verdict(struct fuzzing *fuzzing, riffle_error *error)
{
    const int chosen = choose_search(fuzzing, error);
    if (chosen == NEITHER && error && error->cause == RIFFLE_STOPPED)
        rf_fail(
            error, RIFFLE_STOPPED,
            "stopped after %.30s runs, of which none had failed; the corpus keeps what they found",
            rf_grouped(fuzzing->check[GUIDED].verdict->runs).text);
    if (chosen == NEITHER)
        return NULL;
    const riffle_verdict guided = *fuzzing->check[GUIDED].verdict,
                         unguided = *fuzzing->check[UNGUIDED].verdict;
    riffle_verdict *verdict = fuzzing->check[chosen].verdict;
    fuzzing->check[chosen].verdict = NULL;
    /* So that the next run tries it again. A corpus that cannot take it must not hide it. */
    if (verdict->failure)
        rf_keep_input(
            &fuzzing->corpus,
            (struct text){verdict->input.bytes, verdict->input.bytes + verdict->input.size}, NULL);
    else
        snprintf(verdict->summary, sizeof verdict->summary,
                 "Passed: %.30s runs that the fuzzer chose, and %.30s more cases in long files.",
                 rf_grouped(guided.runs).text, rf_grouped(unguided.cases).text);
    verdict->engine = fuzzing->engine->name;
    verdict->cases = guided.cases + unguided.cases;
    verdict->shuffled_cases = unguided.shuffled_cases;
    verdict->runs = guided.runs;
    verdict->runs_per_second = guided.runs_per_second;
    verdict->unconfirmed = guided.unconfirmed;
    verdict->corpus_files = fuzzing->corpus.files;
    return verdict;
}

static riffle_verdict *fuzz_built(struct fuzzing *fuzzing, riffle_error *error)
{
    static const char *const COMMAND[] = {"/usr/bin/env", PLAIN_SANITIZER_OPTIONS, PLAIN_PROGRAM,
                                          NULL};
    const struct corpus *corpus = &fuzzing->corpus;
    const struct named_files files = {.folder = fuzzing->scratch};
    riffle_verdict *verdict = NULL;
    bool is_ready = true;
    for (struct check *check = fuzzing->check; check < fuzzing->check + SEARCHES; check++) {
        *check =
            (struct check){{COMMAND, corpus->settings, {is_over, fuzzing}, &files},
                           corpus->problem,
                           .verdict = rf_new_verdict(corpus->problem, corpus->settings, error)};
        is_ready &= check->verdict != NULL;
    }
    if (is_ready) {
        const double began = rf_now();
        fuzzing->check[UNGUIDED].verdict->seed = fuzzing->check[GUIDED].verdict->seed;
        rf_share_jobs(SEARCHES, SEARCHES, search, fuzzing);
        if ((verdict = take_verdict(fuzzing, error)))
            verdict->seconds = rf_now() - began;
    }
    for (int kind = 0; kind < SEARCHES; kind++)
        riffle_verdict_free(fuzzing->check[kind].verdict);
    return verdict;
}

static bool check_source(const char *source, const char *game, riffle_error *error)
{
    static const char *const ENDINGS[] = {".c", ".cc", ".cpp", ".cxx", ".c++"};
    const char *dot = strrchr(source, '.');
    struct stat status;
    if (stat(source, &status) != 0)
        return rf_fail(error, RIFFLE_BAD_SETTING, "cannot read %.512s: %s", source,
                       strerror(errno));
    return (dot && rf_choose("", dot, ENDINGS, COUNT_OF(ENDINGS), NULL) >= 0) ||
           rf_fail(error, RIFFLE_BAD_SETTING,
                   "%.512s is no source in C or C++, such as a .c or .cpp file; riffle %s check "
                   "tests any program",
                   source, game);
}

static bool check_sources(const char *const sources[], const char *game, riffle_error *error)
{
    if (!sources || !*sources)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "name the program's source, as in riffle %s fuzz solution.c; only the "
                       "compiler's flags go after --",
                       game);
    while (*sources && check_source(*sources, game, error))
        sources++;
    return !*sources;
}

riffle_verdict *riffle_fuzz(const riffle_settings *settings, const riffle_fuzz_options *options,
                            riffle_error *error)
{
    const struct problem *problem = rf_problem_of(settings, "fuzz", error);
    struct fuzzing fuzzing = {.corpus = {problem, .settings = settings}, .first_to_fail = NEITHER};
    if (!problem || !rf_copy_options(&fuzzing.options, sizeof fuzzing.options, options, error) ||
        !check_sources(fuzzing.options.sources, problem->game, error) ||
        !rf_make_scratch(&fuzzing.scratch, error))
        return NULL;
    fuzzing.engine = &RF_ENGINES[riffle_get_whole(settings, "engine")];
    riffle_verdict *verdict =
        rf_build_program(fuzzing.engine, &fuzzing.options, &fuzzing.scratch, error) &&
                rf_open_corpus(&fuzzing.corpus, *fuzzing.options.sources, error) &&
                rf_lay_out_seeds(&fuzzing.corpus, &fuzzing.scratch, error) &&
                rf_save_dictionary(fuzzing.options.sources,
                                   rf_path_in(fuzzing.scratch.text, DICTIONARY).text, error)
            ? fuzz_built(&fuzzing, error)
            : NULL;
    rf_remove_scratch(&fuzzing.scratch);
    return verdict;
}
