/* Writes the corner cases as a judge's files. */
#include "check/problem.h"
#include "text/output.h"

#include <errno.h>
#include <limits.h>
#include <riffle/check.h>
#include <riffle/file.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct tests {
    const char *folder;
    int number;
    struct output listing;
};

/* With its parents. */
static bool make_folder(const char *folder, riffle_error *error)
{
    char *path = strdup(folder);
    if (!path)
        return rf_out_of_memory(error);
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, ACCESSPERMS);
        *slash = '/';
    }
    free(path);
    return mkdir(folder, ACCESSPERMS) == 0 || errno == EEXIST ||
           rf_fail(error, RIFFLE_IO_FAILED, "cannot make %.512s: %s", folder, strerror(errno));
}

static bool save(const struct tests *tests, const char *extension, const struct buffer *text,
                 riffle_error *error)
{
    char path[PATH_MAX + 1]; /* so that one that is cut short is still refused */
    snprintf(path, sizeof path, "%s/%02d.%s", tests->folder, tests->number, extension);
    return riffle_file_save(path, text->bytes, text->size, error);
}

static bool write_pair(void *context, struct batch_of_cases batch, riffle_error *error)
{
    struct tests *tests = context;
    struct buffer input = {0}, answer = {0};
    tests->number++;
    const bool is_written = rf_write_test(batch, false, &input, &answer, error) &&
                            save(tests, "in", &input, error) && save(tests, "ans", &answer, error);
    if (is_written)
        rf_print(&tests->listing, "%02d.in %5zu  %s\n", tests->number, batch.count, batch.name);
    free(input.bytes);
    free(answer.bytes);
    return is_written;
}

bool riffle_write_tests(const riffle_settings *settings, const char *folder, riffle_writer listing,
                        riffle_error *error)
{
    const struct problem *problem = rf_problem_of(settings, error);
    struct tests tests = {.folder = folder};
    if (!folder)
        return rf_fail(error, RIFFLE_BAD_SETTING, "the tests need a folder");
    if (!problem || !make_folder(folder, error) || !rf_open_output(&tests.listing, listing, error))
        return false;
    const bool is_written = rf_for_each_corner(problem, write_pair, &tests, error);
    return rf_finish_output(&tests.listing, is_written ? error : NULL) && is_written;
}
