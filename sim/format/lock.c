/* A run holds the lock alone. Other writers share it, for as long as a rename takes. */
#include "format/lock.h"

#include "core/error.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_TRIES = 2000, MICROSECONDS_BETWEEN_TRIES = 1000 };

static void name_lock(struct lock *lock, const char *path, const char *ending)
{
    char real[PATH_MAX];
    snprintf(lock->path, sizeof lock->path, "%s%s", realpath(path, real) ? real : path, ending);
}

/* Of the open lock file; returns an errno, or 0. With ESTALE it is worth opening again: its last
 * holder has removed it, or only a writer has it. */
static int hold(struct lock *lock, int how)
{
    struct stat held, named;
    int cause = flock(lock->descriptor, how | LOCK_NB) == 0 ? 0 : errno;
    if (cause ? cause == EWOULDBLOCK && flock(lock->descriptor, LOCK_SH | LOCK_NB) == 0
              : fstat(lock->descriptor, &held) != 0 || stat(lock->path, &named) != 0 ||
                    named.st_ino != held.st_ino)
        cause = ESTALE;
    lock->is_held = !cause;
    if (cause)
        close(lock->descriptor);
    return cause;
}

static int try_for_run(struct lock *lock)
{
    lock->descriptor = open(lock->path, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    lock->removes_file = true;
    return lock->descriptor < 0 ? errno : hold(lock, LOCK_EX);
}

/* A file of that name may be another program's, so a writer removes only one that it has made. */
static int try_for_write(struct lock *lock)
{
    lock->descriptor = open(lock->path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    lock->removes_file = lock->descriptor >= 0;
    if (lock->descriptor < 0)
        lock->descriptor = open(lock->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    return lock->descriptor < 0 ? errno : hold(lock, LOCK_SH);
}

static int acquire(struct lock *lock, int (*try_once)(struct lock *lock))
{
    int cause = try_once(lock);
    for (int tries = 1; cause == ESTALE && tries < MOST_TRIES; tries++) {
        usleep(MICROSECONDS_BETWEEN_TRIES);
        cause = try_once(lock);
    }
    return cause == ESTALE ? EWOULDBLOCK : cause;
}

static bool refuse(const char *path, const char *use, riffle_error *error)
{
    return rf_fail(error, RIFFLE_IO_FAILED, "%.400s is in use by another run, as its %s", path,
                   use);
}

bool rf_lock_for_run(struct lock *lock, const char *path, riffle_error *error)
{
    name_lock(lock, path, ".lock");
    const int cause = acquire(lock, try_for_run);
    if (cause == EWOULDBLOCK)
        return refuse(path, "checkpoint", error);
    return !cause ||
           rf_fail(error, RIFFLE_IO_FAILED, "cannot lock %.512s: %s", path, strerror(cause));
}

static bool is_held_lock(const char *path)
{
    struct lock lock = {0};
    name_lock(&lock, path, "");
    if (fnmatch("*.lock", lock.path, 0) != 0)
        return false;
    lock.descriptor = open(lock.path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool is_held = lock.descriptor >= 0 && hold(&lock, LOCK_SH) == EWOULDBLOCK;
    rf_unlock(&lock);
    return is_held;
}

/* Where no lock can be had, no run can have one either. */
bool rf_lock_for_write(struct lock *lock, const char *path, riffle_error *error)
{
    if (is_held_lock(path))
        return refuse(path, "lock", error);
    name_lock(lock, path, ".lock");
    const int cause = acquire(lock, try_for_write);
    if (cause && cause != EWOULDBLOCK && lock->removes_file)
        unlink(lock->path);
    return cause != EWOULDBLOCK || refuse(path, "checkpoint", error);
}

void rf_unlock(struct lock *lock)
{
    if (!lock->is_held)
        return;
    if (lock->removes_file)
        unlink(lock->path);
    close(lock->descriptor);
    lock->is_held = false;
}
