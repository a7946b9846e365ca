/* The commands that write text for a range of packs as they go. */
#include "commands.h"
#include "console.h"
#include "interrupt.h"
#include "messages.h"
#include "results.h"

#include <inttypes.h>
#include <riffle/riffle.h>
#include <unistd.h>

static bool write_until_interrupted(void *context, const char *bytes, size_t size)
{
    const riffle_writer *writer = context;
    return !interrupted() && writer->write(writer->context, bytes, size);
}

/* A person who has just been shown a deal has no use for its piles in the contest format. */
static bool write_unless_shown(void *context, const char *bytes, size_t size)
{
    (void)context;
    return is_console_in_use() || STANDARD_OUTPUT.write(STANDARD_OUTPUT.context, bytes, size);
}

/* Without a study, it deals. */
static int run_stream(const struct arguments *arguments, const riffle_study *study)
{
    const char *path = output_path(arguments);
    riffle_writer writer = STANDARD_OUTPUT;
    const riffle_writer output = {write_until_interrupted, &writer};
    riffle_run_options options = {sizeof options, .stop = WHEN_INTERRUPTED}, *run = &options;
    riffle_error error, unwritten;
    riffle_file *file = NULL;
    if (!overwrites_nothing(arguments, false, &error) ||
        !riffle_run_options_of(arguments->settings, NULL, run, &error) ||
        (run->shards && !riffle_shard(run->shard, run->shards, &run->first, &run->packs, &error)) ||
        (path && !(file = riffle_file_new(path, &error))))
        return fail(&error);
    run->shards = 0;
    if (!has_option(arguments, "seed") && !run->checkpoint)
        say("seed %" PRIu64, run->seed);
    if (isatty(STDOUT_FILENO) && !has_option(arguments, "format") &&
        !has_option(arguments, "explain") && !has_option(arguments, "values"))
        writer.write = write_unless_shown;
    if (file) {
        writer = riffle_file_writer(file);
        catch_interrupts();
    }

    bool is_written = study ? riffle_replay(study, run, output, &error)
                            : riffle_deal(arguments->settings, run, output, &error);
    int status = interrupted();
    const bool has_left = !is_written && error.cause == RIFFLE_STOPPED && is_console_in_use();
    if ((status || has_left) && file)
        say("%s: %s was not written", status ? "interrupted" : "the game is not over", path);
    else if (!status && file &&
             !(is_written ? riffle_file_commit(file, &unwritten)
                          : riffle_file_is_sound(file, &unwritten)))
        status = fail(&unwritten);
    else if (!status && !is_written && !has_left)
        status = fail(&error);
    riffle_file_free(file);
    return status;
}

int deal(const struct arguments *arguments)
{
    return run_stream(arguments, NULL);
}

int replay(const struct arguments *arguments)
{
    riffle_error error;
    riffle_set_console(arguments->settings, CONSOLE);
    riffle_set_stop(arguments->settings, WHEN_INTERRUPTED);
    riffle_study *study = riffle_study_new(arguments->settings, &error);
    if (study && riffle_study_note(study))
        say("note: %s", riffle_study_note(study));
    const char *path = output_path(arguments);
    const riffle_format named = format_of(path, RIFFLE_TEXT);
    const bool has_rows = riffle_column_at(study, 0);
    if (study && !has_option(arguments, "format") && !has_option(arguments, "values") && path &&
        (is_foreign(path) || (has_rows ? named == RIFFLE_HTML || named == RIFFLE_SVG
                                       : named != RIFFLE_TEXT || strcasestr(path, ".json"))))
        say("note: this writes %s, whatever the file is called; JSON takes --format json",
            has_rows ? "CSV" : "text");
    const int status = study ? run_stream(arguments, study) : fail(&error);
    riffle_study_free(study);
    return status;
}
