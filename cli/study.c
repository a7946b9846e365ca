/* Running any study from the command line. */
#include "study.h"

#include "interrupt.h"
#include "messages.h"
#include "progress.h"
#include "results.h"

#include <inttypes.h>

bool choose_seed(const struct arguments *arguments, uint64_t *seed, riffle_error *error)
{
    *seed = arguments->value[OPTION_SEED].count;
    if (arguments->value[OPTION_SHARD].given && !arguments->value[OPTION_SEED].given) {
        *error = (riffle_error){RIFFLE_BAD_SETTING,
                                .message = "--shard needs --seed, so that all shards share it"};
        return false;
    }
    return arguments->value[OPTION_SEED].given || riffle_fresh_seed(seed, error);
}

static uint64_t choose_packs(const struct option_value value[], uint64_t default_packs,
                             uint64_t most)
{
    uint64_t after_first = UINT64_MAX - value[OPTION_FIRST].count;
    if (value[OPTION_PACKS].given)
        return value[OPTION_PACKS].count;
    if (!value[OPTION_PRECISION].given)
        return default_packs;
    return after_first < most ? after_first + 1 : most;
}

static bool watch(void *bar, const riffle_progress *progress)
{
    show_progress(bar, progress);
    return true;
}

static int run_and_write(const riffle_study *study, const struct arguments *arguments,
                         uint64_t default_packs)
{
    const struct option_value *value = arguments->value;
    struct progress_bar bar = start_progress();
    riffle_run_options run = {.size = sizeof run,
                              .first = value[OPTION_FIRST].count,
                              .packs =
                                  choose_packs(value, default_packs, riffle_study_max_packs(study)),
                              .threads = (int)value[OPTION_THREADS].count,
                              .kernel = value[OPTION_KERNEL].text,
                              .confidence = value[OPTION_CONFIDENCE].fraction,
                              .watch = watch,
                              .context = &bar,
                              .precision = value[OPTION_PRECISION].fraction,
                              .shard = value[OPTION_SHARD].count,
                              .shards = value[OPTION_SHARD].parts,
                              .checkpoint = value[OPTION_CHECKPOINT].text,
                              .checkpoint_seconds = value[OPTION_SAVE_EVERY].fraction,
                              .prefer_saved_seed = !value[OPTION_SEED].given,
                              .cluster = arguments->cluster,
                              .stop = WHEN_INTERRUPTED,
                              .keep_partial = true};
    bool writes = !run.cluster || run.cluster->rank == 0;
    struct destination destination;
    riffle_error error;
    if (value[OPTION_SAVE_EVERY].given && !run.checkpoint) {
        say("--save-every needs --checkpoint");
        return EXIT_BAD_USAGE;
    }
    if ((writes && !choose_destination(arguments, &destination, &error)) ||
        !choose_seed(arguments, &run.seed, &error))
        return fail(&error);
    if (riffle_study_note(study))
        say("note: %s", riffle_study_note(study));

    catch_interrupts();
    riffle_result *result = riffle_run(study, &run, &error);
    end_progress(&bar);
    int failure = error.cause && error.cause != RIFFLE_STOPPED ? fail(&error) : 0;
    if (!result && failure == EXIT_BAD_INPUT && !value[OPTION_SEED].given && !run.checkpoint)
        say("the seed was %" PRIu64, run.seed);
    if (error.cause == RIFFLE_STOPPED)
        say("interrupted before the first pack was finished, so there is no result");
    if (!result)
        return interrupted() ? interrupted() : failure ? failure : error.cause != 0;
    if (riffle_result_is_partial(result)) {
        say("%s: the result covers the packs played so far", failure ? "stopped" : "interrupted");
        spare_existing_files(&destination, run.checkpoint);
    }
    int status = deliver(result, &destination);
    return status ? status : failure ? failure : interrupted();
}

int run_study(riffle_study *study, const struct arguments *arguments, uint64_t default_packs)
{
    int status = run_and_write(study, arguments, default_packs);
    riffle_study_free(study);
    return status;
}
