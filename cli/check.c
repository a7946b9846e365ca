/* The check commands. */
#include "commands.h"
#include "interrupt.h"
#include "messages.h"
#include "orphans.h"
#include "results.h"

#include <riffle/check.h>
#include <riffle/file.h>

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

int check(const struct arguments *arguments)
{
    if (has_option(arguments, "write-tests"))
        return write_tests(arguments);
    const char *path = option_text(arguments, "save");
    riffle_error error;
    if (path && (strcmp(path, "-") == 0 || is_operand(path, arguments))) {
        say("--save needs a file of its own");
        return EXIT_BAD_USAGE;
    }
    if (path && !riffle_file_check(path, &error))
        return fail(&error);

    catch_interrupts();
    adopt_orphans();
    riffle_verdict *verdict =
        riffle_check(arguments->settings, arguments->operands, WHEN_INTERRUPTED, &error);
    end_orphans();
    const int status =
        verdict ? deliver_verdict(verdict, option_text(arguments, "format"), path) : fail(&error);
    riffle_verdict_free(verdict);
    return status;
}
