/* Serves a program that reads and writes named files. It runs in a scratch folder of links to the
 * current one's entries, so that it finds its own files and the user's of those names are safe. */
#include "check/named_files.h"

#include "settings/input_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_plain_name(const char *name)
{
    return *name && strlen(name) <= NAME_MAX && !strpbrk(name, "/,") && name[strspn(name, ".")];
}

static struct path place(const struct named_files *files, const char *name)
{
    return strcmp(name, "-") == 0 ? (struct path){""} : rf_path_in(files->folder.text, name);
}

static bool link_entry(void *context, const char *path, const char *name, riffle_error *error)
{
    const struct named_files *files = context;
    const struct path link = rf_path_in(files->folder.text, name);
    return strcmp(link.text, files->input.text) == 0 ||
           strcmp(link.text, files->output.text) == 0 || symlink(path, link.text) == 0 ||
           rf_fail(error, RIFFLE_IO_FAILED, "cannot link to %.512s: %s", path, strerror(errno));
}

/* No link stands for "..", so a path that starts with it is made whole. */
static bool copy_command(struct named_files *files, const char *const command[], const char *here,
                         riffle_error *error)
{
    size_t words = 0;
    while (command[words])
        words++;
    if (!(files->command = rf_allocate((words + 1) * sizeof *command, error)))
        return false;
    for (size_t i = 0; i < words; i++) {
        const bool leaves = strcmp(command[i], "..") == 0 || strncmp(command[i], "../", 3) == 0;
        if (!(files->command[i] = strdup(leaves ? rf_path_in(here, command[i]).text : command[i])))
            return rf_out_of_memory(error);
    }
    return true;
}

bool rf_open_named_files(struct named_files *files, const char *names, const char *const command[],
                         riffle_error *error)
{
    const char *comma = strchr(names, ','), *output = comma ? comma + 1 : "";
    char input[NAME_MAX + 2], here[PATH_MAX];
    snprintf(input, sizeof input, "%.*s", (int)strcspn(names, ","), names);
    if (!is_plain_name(input) || !is_plain_name(output) || strcmp(input, output) == 0)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--files takes two different names without a folder, such as "
                       "input.txt,output.txt; either may be - for the standard stream");
    if (!getcwd(here, sizeof here))
        return rf_fail(error, RIFFLE_IO_FAILED, "cannot find this folder: %s", strerror(errno));
    if (!rf_make_scratch(&files->folder, error))
        return false;
    files->input = place(files, input);
    files->output = place(files, output);
    return copy_command(files, command, here, error) &&
           rf_for_each_entry(here, link_entry, files, error);
}

void rf_close_named_files(struct named_files *files)
{
    for (const char **word = files->command; word && *word; word++)
        free((char *)*word);
    free((void *)files->command);
    rf_remove_scratch(&files->folder);
}

bool rf_lay_out_files(const struct named_files *files, const struct buffer *input,
                      riffle_error *error)
{
    remove(files->output.text);
    return !*files->input.text || rf_write_scratch(files->input.text, text_of(input), error);
}

int64_t rf_output_size(const struct named_files *files)
{
    struct stat status;
    return stat(files->output.text, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

void rf_read_output(const struct named_files *files, size_t most, struct buffer *got)
{
    size_t size;
    char *text =
        rf_output_size(files) < 0 ? NULL : rf_read_file(files->output.text, most, &size, NULL);
    if (text)
        rf_add_bytes(got, text, size);
    free(text);
}
