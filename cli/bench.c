/* The bench command. */
#include "commands.h"
#include "interrupt.h"
#include "messages.h"
#include "progress.h"
#include "results.h"

#include <riffle/bench.h>

static bool watch(void *bar, const riffle_progress *progress)
{
    show_progress(bar, progress);
    return true;
}

static riffle_result *measure(const riffle_settings *settings, riffle_error *error)
{
    struct progress_bar bar = start_progress();
    const riffle_run_options run = {sizeof run, .watch = watch, .context = &bar,
                                    .stop = WHEN_INTERRUPTED};
    catch_interrupts();
    riffle_result *result = riffle_bench(settings, &run, error);
    end_progress(&bar);
    return result;
}

int bench(const struct arguments *arguments)
{
    const riffle_merge_options saved = {sizeof saved, arguments->operands,
                                        .path_count = (size_t)arguments->operand_count};
    if (saved.path_count && (has_option(arguments, "seconds") || has_option(arguments, "threads") ||
                             has_option(arguments, "kernel"))) {
        say("with saved results, bench only sets them side by side; measure this machine first, "
            "with --output");
        return EXIT_BAD_USAGE;
    }
    struct destination destination;
    riffle_error error;
    if (!overwrites_nothing(arguments, false, &error) ||
        !choose_destination(arguments, &destination, &error))
        return fail(&error);
    riffle_result *result = saved.path_count ? riffle_bench_compare(&saved, &error)
                                             : measure(arguments->settings, &error);
    return result ? deliver(result, &destination) : fail(&error);
}
