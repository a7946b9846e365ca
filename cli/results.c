/* Where a result goes, and in what form. */
#include "results.h"

#include "interrupt.h"
#include "messages.h"

#include <fnmatch.h>
#include <riffle/casino.h>
#include <riffle/file.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

const char *output_path(const struct arguments *arguments)
{
    const char *path = option_text(arguments, "output");
    return path && strcmp(path, "-") != 0 && strcmp(path, "/dev/stdout") != 0 ? path : NULL;
}

static bool refuse(riffle_error *error, const char *message)
{
    *error = (riffle_error){.cause = RIFFLE_BAD_SETTING};
    snprintf(error->message, sizeof error->message, "%s", message);
    return false;
}

static const char *table_path(const struct arguments *arguments)
{
    const char *chart = option_text(arguments, "chart");
    return chart ? chart : option_text(arguments, "save-indices");
}

bool overwrites_nothing(const struct arguments *arguments, bool writes_json, riffle_error *error)
{
    const char *path = output_path(arguments), *table = table_path(arguments);
    return riffle_check_outputs(arguments->settings, arguments->operands,
                                (size_t)arguments->operand_count, writes_json, error) &&
           (!path || riffle_file_check(path, error)) && (!table || riffle_file_check(table, error));
}

/* From its dot; empty if there is none. */
static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : strchr(path, '\0');
}

riffle_format format_of(const char *path, riffle_format otherwise)
{
    const char *extension = extension_of(path ? path : "");
    riffle_format format;
    if (strcasecmp(extension, ".htm") == 0)
        return RIFFLE_HTML;
    return *extension && riffle_format_named(extension + 1, &format, NULL) ? format : otherwise;
}

bool is_foreign(const char *path)
{
    static const char *const FOREIGN[] = {".pdf", ".png",  ".jpg", ".jpeg",
                                          ".xls", ".xlsx", ".docx"};
    for (size_t i = 0; path && i < sizeof FOREIGN / sizeof *FOREIGN; i++)
        if (strcasecmp(extension_of(path), FOREIGN[i]) == 0)
            return true;
    return false;
}

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return is_terminal(STDOUT_FILENO) && !(no_colour && *no_colour);
}

bool choose_destination(const struct arguments *arguments, struct destination *destination,
                        riffle_error *error)
{
    const char *name = has_option(arguments, "format") ? option_text(arguments, "format") : NULL,
               *path = output_path(arguments);
    *destination = (struct destination){
        path, table_path(arguments),
        has_option(arguments, "chart") ? riffle_result_write_chart : riffle_result_write_indices,
        .format = RIFFLE_TEXT};
    if (name && !riffle_format_named(name, &destination->format, error))
        return false;
    if (!name && is_foreign(path))
        return refuse(error, "--output names a kind of file that riffle does not write: end it in "
                             ".txt, .json, .csv, .html or .svg");
    if (!name)
        destination->format = format_of(path, RIFFLE_TEXT);
    if (!overwrites_nothing(arguments, destination->format == RIFFLE_JSON, error))
        return false;
    if (destination->format == RIFFLE_TEXT && !path && wants_colour())
        destination->format = RIFFLE_COLOUR_TEXT;
    return true;
}

/* The name of an open descriptor is appended to, and never replaced. */
static const char *path_that_replaces_nothing(const char *path, char beside[PATH_MAX])
{
    struct stat status;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        fnmatch("/@(dev/std*|dev/fd/*|proc/*)", path, FNM_EXTMATCH) == 0)
        return path;
    if (!riffle_file_name_beside(path, "partial", beside, PATH_MAX))
        return NULL;
    say("%s is left as it was; the partial result goes to %s", path, beside);
    return beside;
}

void spare_existing_files(struct destination *destination, const char *checkpoint)
{
    if (!riffle_is_same_file(destination->path, checkpoint))
        destination->path = path_that_replaces_nothing(destination->path, destination->beside[0]);
    destination->table_path =
        path_that_replaces_nothing(destination->table_path, destination->beside[1]);
}

static bool save_table(const riffle_result *result, const struct destination *to,
                       riffle_error *error)
{
    riffle_file *file = riffle_file_new(to->table_path, error);
    return riffle_file_close(file, file && to->write_table(result, riffle_file_writer(file), error),
                             error);
}

static int write_result(const riffle_result *result, const struct destination *to)
{
    riffle_error error;
    int status = to->table_path && !save_table(result, to, &error) ? fail(&error) : 0;
    if (to->path) {
        if (riffle_result_save(result, to->format, to->path, &error))
            return status;
        status = fail(&error);
        say("so that it is not lost, the result follows on standard output");
    }
    return riffle_result_write(result, to->format, STANDARD_OUTPUT, &error) ? status : fail(&error);
}

int deliver(riffle_result *result, const struct destination *destination)
{
    if (destination->path || destination->table_path)
        catch_interrupts();
    int status = write_result(result, destination);
    if (riffle_result_note(result))
        say("note: %s", riffle_result_note(result));
    riffle_result_free(result);
    return status;
}
