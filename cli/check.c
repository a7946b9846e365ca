/* The check and fuzz commands. */
#include "commands.h"
#include "core/error.h"
#include "interrupt.h"
#include "messages.h"
#include "orphans.h"
#include "progress.h"
#include "results.h"

#include <riffle/check.h>
#include <riffle/file.h>
#include <stdlib.h>

static int write_tests(const struct arguments *arguments)
{
    const riffle_setting *setting;
    riffle_error error;
    bool is_alone = !arguments->operand_count;
    FOR_EACH_OPTION (setting, NULL)
        is_alone &= !has_option(arguments, setting->name) || !strcmp(setting->name, "write-tests");
    if (!is_alone) {
        say("--write-tests takes no program and no other option; the corner cases never change");
        return EXIT_BAD_USAGE;
    }
    catch_interrupts();
    return riffle_write_tests(arguments->settings, option_text(arguments, "write-tests"),
                              STANDARD_OUTPUT, &error)
               ? 0
               : fail(&error);
}

static int deliver_verdict(const riffle_verdict *verdict, const char *format, const char *path)
{
    riffle_error error;
    int status = verdict->failure ? EXIT_BAD_INPUT : 0;
    if (!riffle_verdict_write(verdict, format, STANDARD_OUTPUT, &error))
        status = fail(&error);
    if (verdict->failure && strcmp(format, "text") != 0)
        say("%s", verdict->summary);
    if (verdict->failure && path &&
        !riffle_file_save(path, verdict->input.bytes, verdict->input.size, &error))
        status = fail(&error);
    return status;
}

typedef riffle_verdict *judge_fn(const struct arguments *arguments, riffle_error *error);

static int judge_with(judge_fn *judge, const struct arguments *arguments)
{
    const char *path = option_text(arguments, "save");
    riffle_error error;
    if (!overwrites_nothing(arguments, false, &error) || (path && !riffle_file_check(path, &error)))
        return fail(&error);

    catch_interrupts();
    adopt_orphans();
    riffle_verdict *verdict = judge(arguments, &error);
    end_orphans();
    const int status =
        verdict ? deliver_verdict(verdict, option_text(arguments, "format"), path) : fail(&error);
    riffle_verdict_free(verdict);
    return status;
}

static riffle_verdict *check_command(const struct arguments *arguments, riffle_error *error)
{
    return riffle_check(arguments->settings, arguments->operands, WHEN_INTERRUPTED, error);
}

int check(const struct arguments *arguments)
{
    return has_option(arguments, "write-tests") ? write_tests(arguments)
                                                : judge_with(check_command, arguments);
}

static riffle_verdict *fuzz_sources(const struct arguments *arguments, riffle_error *error)
{
    const size_t count = (size_t)arguments->before_dashes;
    const char **sources = rf_allocate((count + 1) * sizeof *sources, error);
    if (!sources)
        return NULL;
    memcpy((void *)sources, (const void *)arguments->operands, count * sizeof *sources);
    struct fuzz_bar bar = start_fuzz_progress(riffle_get_number(arguments->settings, "seconds"));
    const riffle_fuzz_options options = {
        sizeof options,     sources, arguments->operands + count, WHEN_INTERRUPTED,
        show_fuzz_progress, &bar};
    riffle_verdict *verdict = riffle_fuzz(arguments->settings, &options, error);
    end_fuzz_progress(&bar);
    free((void *)sources);
    return verdict;
}

int fuzz(const struct arguments *arguments)
{
    return judge_with(fuzz_sources, arguments);
}
