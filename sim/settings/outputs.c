/* Keeps a command from writing over what it reads. */
#include "settings/chart_files.h"
#include "settings/settings.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* A file that is not there yet is known by its folder and its name. */
static bool find_file(const char *path, struct stat *status, const char **name)
{
    *name = "";
    if (stat(path, status) == 0)
        return S_ISREG(status->st_mode);
    char folder[PATH_MAX];
    *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    snprintf(folder, sizeof folder, "%.*s.", (int)(*name - path), path);
    return stat(folder, status) == 0;
}

bool riffle_is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    const char *names[2];
    return a && b && find_file(a, &first, &names[0]) && find_file(b, &second, &names[1]) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino &&
           strcmp(names[0], names[1]) == 0;
}

/* A chart may be a folder, of which the path is a part or would become one. */
static bool is_read_as(const char *path, const char *named)
{
    char part[PATH_MAX];
    const char *name = !path ? "" : strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    snprintf(part, sizeof part, "%s/%s", named, name);
    return riffle_is_same_file(path, named) ||
           (rf_is_chart_part(name) && riffle_is_same_file(path, part));
}

static bool is_named_by(const char *path, const riffle_settings *settings, const char *option)
{
    const char *named;
    for (size_t i = 0; (named = riffle_get_text(settings, option, i)); i++)
        if (is_read_as(path, named))
            return true;
    for (size_t i = 0; (named = riffle_get_varied_text(settings, option, i)); i++)
        if (is_read_as(path, named))
            return true;
    return false;
}

static bool is_chart_read(const char *path, const riffle_settings *settings)
{
    return is_named_by(path, settings, "strategy") || is_named_by(path, settings, "others");
}

bool riffle_check_outputs(const riffle_settings *settings, const char *const inputs[], size_t count,
                          bool writes_json, riffle_error *error)
{
    const char *path = riffle_get_text(settings, "output", 0), *table = NULL,
               *checkpoint = riffle_get_text(settings, "checkpoint", 0);
    path = path && strcmp(path, "-") != 0 && strcmp(path, "/dev/stdout") != 0 ? path : NULL;
    const char *save = riffle_get_text(settings, "save", 0);
    path = save ? save : path; /* no command has both */
    bool is_input = false;
    for (size_t i = 0; i < count; i++)
        is_input |= riffle_is_same_file(path, inputs[i]);
    bool is_named = false;
    FOR_EACH_SETTING (row) {
        if (!rf_keeps(settings->command.text, row))
            continue;
        is_named |= row->is_input && is_named_by(path, settings, row->shown.name);
        if (row->is_table)
            table = riffle_get_text(settings, row->shown.name, 0);
    }
    if (save && (strcmp(save, "-") == 0 || is_input || is_named))
        return rf_fail(error, RIFFLE_BAD_SETTING, "--save needs a file of its own");
    if (table && (strcmp(table, "-") == 0 || riffle_is_same_file(path, table) ||
                  riffle_is_same_file(checkpoint, table) || is_chart_read(table, settings)))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a chart or a set of indices needs a file of its own");
    if (table && riffle_is_set(settings, "vary"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--chart saves one chart, so it cannot go with --vary; JSON and CSV "
                       "have every point's");
    if (checkpoint && strcmp(checkpoint, "-") == 0)
        return rf_fail(error, RIFFLE_BAD_SETTING, "a checkpoint needs a file");
    if (!writes_json && riffle_is_same_file(path, checkpoint))
        return rf_fail(error, RIFFLE_BAD_SETTING, "--output would overwrite the checkpoint");
    if (is_named || (!writes_json && is_input))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--output would replace a file that this command reads with one that "
                       "cannot be read back");
    return true;
}
