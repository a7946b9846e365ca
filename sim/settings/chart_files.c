/* Reading the chart at a path: a file, or a folder with one for each kind of hand. */
#include "settings/chart_files.h"

#include "hands/chart_sense.h"
#include "hands/read_chart.h"
#include "settings/input_file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { SURRENDERS = HAND_KINDS, NO_PART };

static const struct {
    const char *word;
    int part;
} PARTS[] = {{"hard", HARD}, {"soft", SOFT}, {"pair", PAIR}, {"split", PAIR}};

/* A workbook or a picture of the same table may lie beside its text, and so may a backup. */
static bool may_be_a_table(const char *name)
{
    static const char *const ENDINGS[] = {".csv", ".tsv", ".tab", ".txt", ".md", ".dat"};
    const char *ending = strrchr(name, '.');
    bool is_text = !ending;
    for (int i = 0; ending && i < COUNT_OF(ENDINGS); i++)
        is_text |= strcasecmp(ending, ENDINGS[i]) == 0;
    return is_text && *name && !strchr(".~#", *name) && name[strlen(name) - 1] != '~';
}

/* The first word counts, as in "pairs_no_soft_doubles"; but "soft17" is a rule. */
static int part_named(const char *name)
{
    if (!may_be_a_table(name))
        return NO_PART;
    for (const char *at = name; *at; at++) {
        for (int i = 0; i < COUNT_OF(PARTS); i++) {
            const size_t size = strlen(PARTS[i].word);
            if (strncasecmp(at, PARTS[i].word, size) == 0 &&
                (PARTS[i].part != SOFT ||
                 strncmp(at + size + strspn(at + size, " _-"), "17", strlen("17")) != 0))
                return PARTS[i].part;
        }
    }
    return strcasestr(name, "surrender") ? SURRENDERS : NO_PART;
}

bool rf_is_chart_part(const char *name)
{
    return part_named(name) != NO_PART;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

struct part_paths {
    char of[HAND_KINDS][PATH_MAX];
};

static bool add_part(const char *folder, const char *name, struct part_paths *paths,
                     riffle_error *error)
{
    static const char *const TABLES[HAND_KINDS] = {"hard totals", "soft totals", "pairs"};
    char path[PATH_MAX];
    const int part = part_named(name);
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (part == NO_PART)
        return true;
    if (snprintf(path, sizeof path, "%s%s%s", folder, slash, name) >= (int)sizeof path)
        return rf_fail(error, RIFFLE_BAD_INPUT, "the path of a file in it is too long");
    if (is_folder(path))
        return true;
    if (part == SURRENDERS)
        return rf_fail(error, RIFFLE_BAD_INPUT, "%.100s: " SURRENDERS_APART, name);
    if (*paths->of[part])
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "both %.100s and %.100s are named as its table of %s: keep one there",
                       strrchr(paths->of[part], '/') + 1, name, TABLES[part]);
    memcpy(paths->of[part], path, sizeof path);
    return true;
}

static bool find_parts(const char *folder, struct part_paths *paths, riffle_error *error)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return rf_fail(error, errno == ENOMEM ? RIFFLE_NO_MEMORY : RIFFLE_IO_FAILED,
                       "cannot read %.512s: %s", folder, strerror(errno));
    bool is_fine = true;
    for (int i = 0; i < count; i++) {
        is_fine = is_fine && add_part(folder, entries[i]->d_name, paths, error);
        free(entries[i]);
    }
    free((void *)entries);
    if (is_fine && !*paths->of[HARD])
        is_fine = rf_fail(error, RIFFLE_BAD_INPUT,
                          "a folder is a chart only if it has CSV or text files whose names hold "
                          "hard, soft, and pair or split; this one has none for hard totals");
    return is_fine || rf_blame_file(folder, error);
}

bool rf_read_chart_at(const riffle_settings *settings, const char *path,
                      const struct chart *resumed, struct chart *chart, bool *has_assumed,
                      riffle_error *error)
{
    struct part_paths parts = {0};
    struct chart_file files[HAND_KINDS];
    const char *paths[HAND_KINDS] = {path};
    char *texts[HAND_KINDS] = {NULL};
    const bool has_parts = is_folder(path);
    bool is_read = !has_parts || find_parts(path, &parts, error);
    int count = 0;
    for (enum hand_kind kind = HARD; is_read && kind < HAND_KINDS; kind++) {
        size_t size;
        if (kind != HARD && !*parts.of[kind])
            continue;
        paths[count] = has_parts ? parts.of[kind] : path;
        char *text = texts[count] =
            rf_read_named(settings, paths[count], MAX_CHART_BYTES, &size, error);
        is_read = text != NULL;
        if (is_read)
            files[count++] =
                (struct chart_file){{text, text + size}, has_parts ? kind : HAND_KINDS};
    }
    if (is_read) {
        struct chart_draft draft;
        is_read = (rf_read_chart_files(files, count, &draft, error) &&
                   ((resumed && memcmp(resumed, &draft.chart, sizeof *resumed) == 0) ||
                    rf_check_chart_sense(&draft, error))) ||
                  rf_blame_file(paths[draft.file], error);
        *chart = draft.chart;
        *has_assumed = draft.has_assumed;
    }
    for (int i = 0; i < count; i++)
        free(texts[i]);
    return is_read;
}
