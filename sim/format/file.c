/* Writes a file beside its place, syncs it, and renames it into place. */
#include "format/file.h"

#include "core/error.h"
#include "format/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <riffle/study.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct riffle_file {
    FILE *stream;
    bool has_lock;            /* its caller does */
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

riffle_file *rf_new_locked_file(const char *path, riffle_error *error)
{
    riffle_file *file = riffle_file_new(path, error);
    if (file)
        file->has_lock = true;
    return file;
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

bool riffle_file_name_beside(const char *path, const char *label, char *beside, size_t size)
{
    const char *dot = strrchr(path, '.'),
               *extension = dot && !strchr(dot, '/') ? dot : strchr(path, '\0');
    struct stat status;
    for (int copy = 1; copy == 1 || lstat(beside, &status) == 0; copy++) {
        char number[16];
        snprintf(number, sizeof number, "-%d", copy);
        if ((size_t)snprintf(beside, size, "%.*s.%s%s%s", (int)(extension - path), path, label,
                             copy > 1 ? number : "", extension) >= size)
            return false;
    }
    return true;
}

/* Fails with no cause if a run has the path. */
static bool rename_to(riffle_file *file, const char *path, riffle_error *error)
{
    struct lock lock = {0};
    if (!file->has_lock && !rf_lock_for_write(&lock, path, error))
        return false;
    file->cause = rename(file->temporary, path) == 0 ? 0 : errno;
    rf_unlock(&lock);
    if (file->cause)
        return refuse(file->name, file->cause, error);
    sync_folder(file->temporary);
    file->temporary[0] = '\0';
    return true;
}

/* Where no other name can be had, the temporary one must do. */
static bool put_beside(riffle_file *file, riffle_error *error)
{
    char beside[PATH_MAX];
    if (!riffle_file_name_beside(file->target, "new", beside, sizeof beside) ||
        !rename_to(file, beside, NULL))
        memcpy(beside, file->temporary, PATH_MAX);
    file->temporary[0] = '\0';
    file->cause = EBUSY;
    const riffle_error was = error ? *error : (riffle_error){0};
    return rf_fail(error, RIFFLE_IO_FAILED, "%.460s, so this was saved as %.512s", was.message,
                   beside);
}

bool riffle_file_commit(riffle_file *file, riffle_error *error)
{
    if (!file->cause &&
        (fflush(file->stream) != 0 || (file->temporary[0] && fsync(fileno(file->stream)) != 0)))
        file->cause = errno;
    if (file->cause)
        return refuse(file->name, file->cause, error);
    return !file->temporary[0] || rename_to(file, file->target, error) ||
           (!file->cause && put_beside(file, error));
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
    struct lock lock = {0};
    const bool is_free = file && rf_lock_for_write(&lock, path, error);
    rf_unlock(&lock);
    riffle_file_free(file);
    return is_free;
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
