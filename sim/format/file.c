/* Writes a file beside its place, syncs it, and renames it into place. */
#include "core/error.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <riffle/file.h>
#include <riffle/study.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct riffle_file {
    FILE *stream;
    int cause;                /* the first errno */
    char name[PATH_MAX];      /* as the caller gave it */
    char target[PATH_MAX];    /* with links followed, so that a link stays a link */
    char temporary[PATH_MAX]; /* empty when there is none */
};

static bool refuse(const char *path, int cause, riffle_error *error)
{
    return rf_fail(error, RIFFLE_IO_FAILED, "cannot write %.512s: %s", path, strerror(cause));
}

/* A device, a pipe, or the name of an open descriptor, whose file belongs to someone else. */
static bool is_special(const char *path)
{
    if (fnmatch("/dev/@(std@(out|err)|fd/*)", path, FNM_EXTMATCH) == 0 ||
        fnmatch("/proc/*/fd/*", path, 0) == 0)
        return true;
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

/* Returns an errno, or 0. */
static int open_temporary(riffle_file *file)
{
    struct stat old;
    bool exists = stat(file->name, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        return EISDIR;
    if (exists && (access(file->name, W_OK) != 0 || !realpath(file->name, file->target)))
        return errno;
    if (!exists && (errno != ENOENT || !file->name[0]))
        return errno;
    if (!exists)
        memcpy(file->target, file->name, PATH_MAX);

    const char *slash = strrchr(file->target, '/');
    int folder = slash ? (int)(slash + 1 - file->target) : 0;
    uint64_t unique;
    char temporary[PATH_MAX];
    if (!riffle_fresh_seed(&unique, NULL))
        return errno;
    if (snprintf(temporary, PATH_MAX, "%.*s.riffle-%llx.tmp", folder, file->target,
                 (unsigned long long)unique) >= PATH_MAX)
        return ENAMETOOLONG;
    file->stream = fopen(temporary, "wxe");
    if (!file->stream)
        return errno;
    memcpy(file->temporary, temporary, PATH_MAX);
    return exists && fchmod(fileno(file->stream), old.st_mode & ACCESSPERMS) != 0 ? errno : 0;
}

riffle_file *riffle_file_new(const char *path, riffle_error *error)
{
    riffle_file *file = rf_allocate(sizeof *file, error);
    if (!file)
        return NULL;
    if (snprintf(file->name, PATH_MAX, "%s", path) >= PATH_MAX) {
        file->cause = ENAMETOOLONG;
    } else if (is_special(path)) {
        file->stream = fopen(path, "ae");
        file->cause = file->stream ? 0 : errno;
    } else {
        file->cause = open_temporary(file);
    }
    if (!file->cause)
        return file;
    refuse(path, file->cause, error);
    riffle_file_free(file);
    return NULL;
}

static bool write_bytes(void *context, const char *bytes, size_t size)
{
    riffle_file *file = context;
    if (!file->cause && fwrite(bytes, 1, size, file->stream) != size)
        file->cause = errno;
    return !file->cause;
}

riffle_writer riffle_file_writer(riffle_file *file)
{
    return (riffle_writer){write_bytes, file};
}

bool riffle_file_is_sound(const riffle_file *file, riffle_error *error)
{
    return !file->cause || refuse(file->name, file->cause, error);
}

/* So that the rename outlasts a power cut. If it does not, the old file is still whole. */
static void sync_folder(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool riffle_file_commit(riffle_file *file, riffle_error *error)
{
    if (!file->cause && fflush(file->stream) != 0)
        file->cause = errno;
    if (!file->cause && file->temporary[0] &&
        (fsync(fileno(file->stream)) != 0 || rename(file->temporary, file->target) != 0))
        file->cause = errno;
    if (file->cause)
        return refuse(file->name, file->cause, error);
    if (file->temporary[0])
        sync_folder(file->temporary);
    file->temporary[0] = '\0';
    return true;
}

void riffle_file_free(riffle_file *file)
{
    if (!file)
        return;
    if (file->stream)
        fclose(file->stream);
    if (file->temporary[0])
        unlink(file->temporary);
    free(file);
}

bool riffle_file_check(const char *path, riffle_error *error)
{
    /* Opening and closing a pipe would tell its reader that the text has ended. */
    if (is_special(path))
        return access(path, W_OK) == 0 || refuse(path, errno, error);
    riffle_file *file = riffle_file_new(path, error);
    bool opened = file != NULL;
    riffle_file_free(file);
    return opened;
}

bool riffle_file_close(riffle_file *file, bool is_whole, riffle_error *error)
{
    bool is_saved =
        file && riffle_file_is_sound(file, error) && is_whole && riffle_file_commit(file, error);
    riffle_file_free(file);
    return is_saved;
}

bool riffle_file_save(const char *path, const char *bytes, size_t size, riffle_error *error)
{
    riffle_file *file = riffle_file_new(path, error);
    return riffle_file_close(file, file && write_bytes(file, bytes, size), error);
}
