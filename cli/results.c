/* Where a result goes, and in what form. */
#include "results.h"

#include "messages.h"

#include <riffle/file.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *output_path(const struct arguments *arguments)
{
    const char *path = arguments->value[OPTION_OUTPUT].text;
    return path && strcmp(path, "-") != 0 && strcmp(path, "/dev/stdout") != 0 ? path : NULL;
}

bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return a && b &&
           (strcmp(a, b) == 0 || (stat(a, &first) == 0 && stat(b, &second) == 0 &&
                                  first.st_dev == second.st_dev && first.st_ino == second.st_ino));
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
    if (chart && (strcmp(chart, "-") == 0 || is_same_file(path, chart))) {
        *error = (riffle_error){RIFFLE_BAD_SETTING, .message = "--chart needs a file of its own"};
        return false;
    }
    if (destination->format != RIFFLE_JSON &&
        is_same_file(path, arguments->value[OPTION_CHECKPOINT].text)) {
        *error = (riffle_error){RIFFLE_BAD_SETTING,
                                .message = "--output would overwrite the checkpoint"};
        return false;
    }
    if (destination->format == RIFFLE_TEXT && !path && wants_colour())
        destination->format = RIFFLE_COLOUR_TEXT;
    return (!path || riffle_file_check(path, error)) &&
           (!destination->chart_path || riffle_file_check(destination->chart_path, error));
}

static bool save_chart(const riffle_result *result, const char *path, riffle_error *error)
{
    riffle_file *file = riffle_file_new(path, error);
    bool written = file && riffle_result_write_chart(result, riffle_file_writer(file), error);
    bool saved =
        file && riffle_file_is_sound(file, error) && written && riffle_file_commit(file, error);
    riffle_file_free(file);
    return saved;
}

static int write_result(const riffle_result *result, const struct destination *to)
{
    riffle_error error;
    int status = to->chart_path && !save_chart(result, to->chart_path, &error) ? fail(&error) : 0;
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
    int status = write_result(result, destination);
    if (riffle_result_note(result))
        say("note: %s", riffle_result_note(result));
    riffle_result_free(result);
    return status;
}
