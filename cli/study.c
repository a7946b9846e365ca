/* Running any study or solver from the command line. */
#include "commands.h"
#include "interrupt.h"
#include "messages.h"
#include "progress.h"
#include "results.h"

#include <inttypes.h>

static bool watch(void *bar, const riffle_progress *progress)
{
    /* Until a set-up has something to keep, a signal may as well end it: it may be reading a pipe.
     */
    if (progress->set_up_unit)
        catch_interrupts();
    show_progress(bar, progress);
    return true;
}

/* The study holds the checkpoint's lock, so it is freed before --output, which may be that file. */
static riffle_result *set_up_and_run(const riffle_settings *settings, riffle_run_options *run,
                                     bool *is_set_up, riffle_error *error)
{
    riffle_study *study = riffle_study_for_run(settings, run, error);
    riffle_result *result = NULL;
    end_progress(run->context);
    *is_set_up = study && riffle_run_options_of(settings, study, run, error);
    if (*is_set_up) {
        if (riffle_study_note(study))
            say("note: %s", riffle_study_note(study));
        catch_interrupts();
        result = riffle_run(study, run, error);
        end_progress(run->context);
    }
    riffle_study_free(study);
    return result;
}

static int run_and_write(const struct arguments *arguments)
{
    const bool writes = !arguments->cluster || arguments->cluster->rank == 0;
    struct progress_bar bar = start_progress();
    riffle_run_options run = {.size = sizeof run,
                              .watch = watch,
                              .context = &bar,
                              .cluster = arguments->cluster,
                              .stop = WHEN_INTERRUPTED,
                              .keep_partial = true};
    struct destination destination;
    riffle_error error;
    if (writes && !choose_destination(arguments, &destination, &error))
        return fail(&error);
    bool is_set_up;
    riffle_result *result = set_up_and_run(arguments->settings, &run, &is_set_up, &error);
    int failure = error.cause && error.cause != RIFFLE_STOPPED ? fail(&error) : 0;
    if (!result && is_set_up && failure == EXIT_BAD_INPUT && !has_option(arguments, "seed") &&
        !run.checkpoint)
        say("the seed was %" PRIu64, run.seed);
    if (error.cause == RIFFLE_STOPPED)
        say("interrupted before the first pack was finished, so there is no result%s",
            !is_set_up && has_option(arguments, "checkpoint")
                ? "; the same command goes on from the checkpoint"
                : "");
    if (!result)
        return interrupted() ? interrupted() : failure ? failure : error.cause != 0;
    if (riffle_result_is_partial(result)) {
        say("%s: the result covers the packs played so far", failure ? "stopped" : "interrupted");
        spare_existing_files(&destination, run.checkpoint);
    }
    int status = deliver(result, &destination);
    return status ? status : failure ? failure : interrupted();
}

static int explain(const struct arguments *arguments)
{
    if (format_of(output_path(arguments), RIFFLE_TEXT) == RIFFLE_TEXT)
        return replay(arguments);
    say("--explain replays shoes as text, so it cannot go with another format");
    return EXIT_BAD_USAGE;
}

int run_study(const struct arguments *arguments)
{
    riffle_error error;
    if (has_option(arguments, "explain"))
        return explain(arguments);
    const riffle_setting *setting;
    FOR_EACH_OPTION (setting, arguments->command) {
        if (setting->is_operand && setting->type != RIFFLE_SETTING_LIST &&
            arguments->operand_count + has_option(arguments, setting->name) > 1) {
            say("%s takes one %s", arguments->command, setting->name);
            return EXIT_BAD_USAGE;
        }
        for (int i = 0; setting->is_operand && i < arguments->operand_count; i++)
            if (!riffle_set(arguments->settings, setting->name, arguments->operands[i], &error))
                return fail(&error);
    }
    return run_and_write(arguments);
}

int solve(const struct arguments *arguments)
{
    struct destination destination;
    riffle_error error;
    riffle_result *result = choose_destination(arguments, &destination, &error)
                                ? riffle_solve(arguments->settings, &error)
                                : NULL;
    return result ? deliver(result, &destination) : fail(&error);
}
