/* Running any study from the command line. */
#include "study.h"

#include "interrupt.h"
#include "messages.h"
#include "progress.h"

#include <riffle/file.h>
#include <string.h>

enum { DEFAULT_PACKS = 10000000 };

bool choose_seed(const struct arguments *arguments, uint64_t *seed, riffle_error *error)
{
    *seed = arguments->value[OPTION_SEED].count;
    return arguments->value[OPTION_SEED].given || riffle_fresh_seed(seed, error);
}

const char *output_path(const struct arguments *arguments)
{
    const char *path = arguments->value[OPTION_OUTPUT].text;
    return path && strcmp(path, "-") != 0 && strcmp(path, "/dev/stdout") != 0 ? path : NULL;
}

static bool choose_format(const struct arguments *arguments, riffle_format *format,
                          riffle_error *error)
{
    const char *name = arguments->value[OPTION_FORMAT].text, *path = output_path(arguments);
    const char *extension = path ? strrchr(path, '.') : NULL;
    if (name)
        return riffle_format_named(name, format, error);
    if (!extension || !riffle_format_named(extension + 1, format, NULL))
        *format = RIFFLE_TEXT;
    return true;
}

static bool save(const riffle_result *result, riffle_format format, const char *path,
                 riffle_error *error)
{
    riffle_file *file = riffle_file_new(path, error);
    /* After a failed write, the commit fails too, and knows why. */
    bool saved = file &&
                 (riffle_result_write(result, format, riffle_file_writer(file), error) ||
                  error->cause == RIFFLE_IO_FAILED) &&
                 riffle_file_commit(file, error);
    riffle_file_free(file);
    return saved;
}

static int write_result(const riffle_result *result, riffle_format format, const char *path)
{
    riffle_error error;
    int status = 0;
    if (path) {
        if (save(result, format, path, &error))
            return 0;
        status = fail(&error);
        say("so that it is not lost, the result follows on standard output");
    }
    return riffle_result_write(result, format, STANDARD_OUTPUT, &error) ? status : fail(&error);
}

static bool watch(void *bar, const riffle_progress *progress)
{
    show_progress(bar, progress);
    return !interrupted();
}

static int run_and_write(const riffle_study *study, const struct arguments *arguments)
{
    const struct option_value *value = arguments->value;
    const char *path = output_path(arguments);
    struct progress_bar bar = start_progress();
    riffle_run_options run = {.size = sizeof run,
                              .first = value[OPTION_FIRST].count,
                              .packs = value[OPTION_PACKS].given ? value[OPTION_PACKS].count
                                                                 : DEFAULT_PACKS,
                              .threads = (int)value[OPTION_THREADS].count,
                              .kernel = value[OPTION_KERNEL].text,
                              .confidence = value[OPTION_CONFIDENCE].fraction,
                              .watch = watch,
                              .context = &bar};
    riffle_format format;
    riffle_error error;
    if (!choose_format(arguments, &format, &error) || !choose_seed(arguments, &run.seed, &error) ||
        (path && !riffle_file_check(path, &error)))
        return fail(&error);

    catch_interrupts();
    riffle_result *result = riffle_run(study, &run, &error);
    end_progress(&bar);
    if (!result)
        return fail(&error);
    if (interrupted())
        say("interrupted: the result covers the packs played so far");
    int status = write_result(result, format, path);
    riffle_result_free(result);
    return status ? status : interrupted();
}

int run_study(riffle_study *study, const struct arguments *arguments)
{
    int status = run_and_write(study, arguments);
    riffle_study_free(study);
    return status;
}
