/* Locking a checkpoint, and resuming from it. */
#include "run/checkpoint.h"

#include "result/saved.h"
#include "settings/input_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <riffle/file.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Returns an errno, or 0. A run that ends removes its lock file, perhaps just after
 * we opened it. */
static int hold(const char *path, int *lock)
{
    for (;;) {
        struct stat held = {0}, named;
        *lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
        if (*lock < 0)
            return errno;
        int cause = flock(*lock, LOCK_EX | LOCK_NB) != 0 || fstat(*lock, &held) != 0 ? errno : 0;
        if (!cause && stat(path, &named) == 0 && named.st_ino == held.st_ino)
            return 0;
        close(*lock);
        if (cause)
            return cause;
    }
}

/* The checkpoint itself is replaced at every save, so the lock is a file beside it. The system
 * releases it however the process ends. */
static bool lock(struct checkpoint *checkpoint, const char *path, riffle_error *error)
{
    char *real = realpath(path, NULL), *lock_path;
    int printed = asprintf(&lock_path, "%s.lock", real ? real : path);
    free(real);
    if (printed < 0)
        return rf_out_of_memory(error);
    int cause = hold(lock_path, &checkpoint->lock);
    if (!cause) {
        checkpoint->lock_path = lock_path;
        return true;
    }
    free(lock_path);
    if (cause == EWOULDBLOCK)
        return rf_fail(error, RIFFLE_IO_FAILED, "%.512s is in use by another run", path);
    return rf_fail(error, RIFFLE_IO_FAILED, "cannot lock %.512s: %s", path, strerror(cause));
}

static bool can_resume(const riffle_result *saved, const riffle_run_options *run,
                       riffle_error *error)
{
    if (!run->prefer_saved_seed && saved->packs.seed != run->seed)
        return rf_fail(error, RIFFLE_BAD_INPUT, "its seed is %" PRIu64 ", not %" PRIu64,
                       saved->packs.seed, run->seed);
    if (saved->range_count > 1)
        return rf_fail(error, RIFFLE_BAD_INPUT, "it has gaps, so no run can go on from it");
    if (saved->packs.first != run->first)
        return rf_fail(error, RIFFLE_BAD_INPUT, "it starts at %s %" PRIu64 ", not %" PRIu64,
                       saved->unit, saved->packs.first, run->first);
    if (saved->packs.count > run->packs)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "it already has %" PRIu64 " %ss, more than the %" PRIu64
                       " asked for; merge shows it",
                       saved->packs.count, saved->unit, run->packs);
    return true;
}

bool rf_open_checkpoint(struct checkpoint *checkpoint, const riffle_study *study,
                        const riffle_run_options *run, riffle_result *result, riffle_error *error)
{
    struct stat status;
    if (stat(run->checkpoint, &status) == 0 && !S_ISREG(status.st_mode))
        return rf_fail(error, RIFFLE_IO_FAILED,
                       "%.512s cannot be a checkpoint: it is not a plain file", run->checkpoint);
    if (!riffle_file_check(run->checkpoint, error) || !lock(checkpoint, run->checkpoint, error))
        return false;
    if (access(run->checkpoint, F_OK) != 0)
        return true;

    riffle_result *saved =
        rf_load_result(run->checkpoint, (riffle_study **)&study, "this run", error);
    bool resumes =
        saved && (can_resume(saved, run, error) || rf_blame_file(run->checkpoint, error));
    if (resumes) {
        result->packs = saved->packs;
        result->run.seconds = saved->run.seconds;
        memcpy(result->tally, saved->tally, (size_t)saved->tally_length * sizeof *saved->tally);
    }
    riffle_result_free(saved);
    return resumes;
}

void rf_close_checkpoint(struct checkpoint *checkpoint)
{
    if (!checkpoint->lock_path)
        return;
    unlink(checkpoint->lock_path);
    close(checkpoint->lock);
    free(checkpoint->lock_path);
}
