/* The lock that keeps every other writer off a running job's checkpoint. A checkpoint is replaced
 * at every save, so the lock is a file beside it. The system releases it however the process ends.
 */
#pragma once

#include <limits.h>
#include <riffle/base.h>

/* Starts zeroed. */
struct lock {
    bool is_held, removes_file;
    int descriptor;
    char path[PATH_MAX + sizeof ".lock"];
};

bool rf_lock_for_run(struct lock *lock, const char *path, riffle_error *error);

/* No run can take the path until this is released, which must be soon. It fails only if a run has
 * the path already, as its checkpoint or as its lock. */
bool rf_lock_for_write(struct lock *lock, const char *path, riffle_error *error);

/* Accepts one that is not held. */
void rf_unlock(struct lock *lock);
