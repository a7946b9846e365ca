/* A run's checkpoint: its result so far, in a file that no other run can use meanwhile. */
#pragma once

#include "result/result.h"

struct checkpoint {
    char *lock_path; /* NULL until the lock is held */
    int lock;
};

/* Locks the checkpoint and, if its file exists, puts its packs and tally into the result. The file
 * is not changed. */
bool rf_open_checkpoint(struct checkpoint *checkpoint, const riffle_study *study,
                        const riffle_run_options *run, riffle_result *result, riffle_error *error);

/* Accepts one that is zeroed, or that failed to open. */
void rf_close_checkpoint(struct checkpoint *checkpoint);
