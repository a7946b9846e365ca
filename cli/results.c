/* Where a result goes, and in what form. */
#include "results.h"

#include "messages.h"

#include <riffle/file.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *output_path(const struct arguments *arguments)
{
    const char *path = arguments->value[OPTION_OUTPUT].text;
    return path && strcmp(path, "-") != 0 && strcmp(path, "/dev/stdout") != 0 ? path : NULL;
}

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return is_terminal(STDOUT_FILENO) && !(no_colour && *no_colour);
}

bool choose_destination(const struct arguments *arguments, struct destination *destination,
                        riffle_error *error)
{
    const char *name = arguments->value[OPTION_FORMAT].text, *path = output_path(arguments);
    const char *extension = path ? strrchr(path, '.') : NULL;
    *destination = (struct destination){path, arguments->value[OPTION_CHART].text, RIFFLE_TEXT};
    if (name && !riffle_format_named(name, &destination->format, error))
        return false;
    if (!name && extension)
        riffle_format_named(extension + 1, &destination->format, NULL);
    const char *chart = destination->chart_path;
    if (chart && (strcmp(chart, "-") == 0 || (path && strcmp(chart, path) == 0))) {
        *error = (riffle_error){RIFFLE_BAD_SETTING, .message = "--chart needs a file of its own"};
        return false;
    }
    if (destination->format == RIFFLE_TEXT && !path && wants_colour())
        destination->format = RIFFLE_COLOUR_TEXT;
    return (!path || riffle_file_check(path, error)) &&
           (!destination->chart_path || riffle_file_check(destination->chart_path, error));
}

/* With no format, saves the result's chart. */
static bool save(const riffle_result *result, const riffle_format *format, const char *path,
                 riffle_error *error)
{
    riffle_file *file = riffle_file_new(path, error);
    if (!file)
        return false;
    bool written = format ? riffle_result_write(result, *format, riffle_file_writer(file), error)
                          : riffle_result_write_chart(result, riffle_file_writer(file), error);
    bool saved = riffle_file_is_sound(file, error) && written && riffle_file_commit(file, error);
    riffle_file_free(file);
    return saved;
}

static int write_result(const riffle_result *result, const struct destination *to)
{
    riffle_error error;
    int status = to->chart_path && !save(result, NULL, to->chart_path, &error) ? fail(&error) : 0;
    if (to->path) {
        if (save(result, &to->format, to->path, &error))
            return status;
        status = fail(&error);
        say("so that it is not lost, the result follows on standard output");
    }
    return riffle_result_write(result, to->format, STANDARD_OUTPUT, &error) ? status : fail(&error);
}

int deliver(riffle_result *result, const struct destination *destination)
{
    int status = write_result(result, destination);
    if (riffle_result_note(result))
        say("note: %s", riffle_result_note(result));
    riffle_result_free(result);
    return status;
}
