/* Writes the corner cases as a judge's files. */
#include "check/folders.h"
#include "check/problem.h"
#include "text/output.h"

#include <riffle/check.h>
#include <riffle/file.h>
#include <stdio.h>
#include <stdlib.h>

struct tests {
    const char *folder;
    int number;
    struct output listing;
};

static bool save(const struct tests *tests, const char *extension, const struct buffer *text,
                 riffle_error *error)
{
    char name[32];
    snprintf(name, sizeof name, "%02d.%s", tests->number, extension);
    return riffle_file_save(rf_path_in(tests->folder, name).text, text->bytes, text->size, error);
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
    const struct problem *problem = rf_problem_of(settings, "check", error);
    struct tests tests = {.folder = folder};
    if (!folder)
        return rf_fail(error, RIFFLE_BAD_SETTING, "the tests need a folder");
    if (!problem || !rf_make_folder(folder, error) ||
        !rf_open_output(&tests.listing, listing, error))
        return false;
    const bool is_written = rf_for_each_corner(problem, write_pair, &tests, error);
    return rf_finish_output(&tests.listing, is_written ? error : NULL) && is_written;
}
