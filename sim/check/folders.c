/* The folders that a check writes in. */
#include "check/folders.h"

#include "core/error.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct path rf_path_in(const char *folder, const char *name)
{
    struct path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) < 0)
        *path.text = '\0';
    return path;
}

bool rf_make_folder(const char *folder, riffle_error *error)
{
    struct path path = rf_path_in(folder, "");
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, ACCESSPERMS);
        *slash = '/';
    }
    return mkdir(folder, ACCESSPERMS) == 0 || errno == EEXIST ||
           rf_fail(error, RIFFLE_IO_FAILED, "cannot make %.512s: %s", folder, strerror(errno));
}

bool rf_make_scratch(struct path *scratch, riffle_error *error)
{
    const char *named = getenv("TMPDIR"), *folder = named && *named ? named : P_tmpdir;
    struct path pattern = rf_path_in(folder, "riffle-XXXXXX");
    if (mkdtemp(pattern.text) && realpath(pattern.text, scratch->text))
        return true;
    *scratch->text = '\0';
    return rf_fail(error, RIFFLE_IO_FAILED, "cannot make a folder in %.512s: %s", folder,
                   strerror(errno));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void rf_remove_scratch(const struct path *scratch)
{
    enum { OPEN_FOLDERS = 8 };
    nftw(scratch->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

bool rf_write_scratch(const char *path, struct text text, riffle_error *error)
{
    remove(path); /* a program may have left a link there */
    FILE *file = fopen(path, "wxe");
    const bool is_written = file && fwrite(text.start, 1, text_size(text), file) == text_size(text);
    return (file && fclose(file) == 0 && is_written) ||
           rf_fail(error, RIFFLE_IO_FAILED, "cannot write %.512s: %s", path, strerror(errno));
}

bool rf_for_each_entry(const char *folder, use_entry_fn *use, void *context, riffle_error *error)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return rf_fail(error, RIFFLE_IO_FAILED, "cannot read %.512s: %s", folder, strerror(errno));
    bool goes_on = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (goes_on && strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            goes_on = use(context, rf_path_in(folder, name).text, name, error);
        free(entries[i]);
    }
    free(entries);
    return goes_on;
}
