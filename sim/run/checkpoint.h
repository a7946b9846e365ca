/* A run's checkpoint: its work so far, in a file that nothing else can replace meanwhile. */
#pragma once

#include "format/lock.h"
#include "result/study/result.h"
#include "settings/resumed.h"

/* Fails too if it could not be saved. */
bool rf_lock_checkpoint(struct lock *lock, const char *path, riffle_error *error);

/* Gives its top, or NULL if there is no file yet. Fails if it is damaged, or is of another command
 * or seed. The file is not changed. */
bool rf_read_checkpoint(const char *command, const riffle_run_options *run, json_t **top,
                        riffle_error *error);

/* Whether a set-up that has reached the stage can be the one that the checkpoint had. */
bool rf_check_stage(const json_t *top, const struct stage *stage, riffle_error *error);

/* Puts the checkpoint's seed, packs and tally into the result, as far as it has them. With
 * `has_checked_stages`, each point of a sweep was held to it as it was set up. */
bool rf_resume_result(const riffle_study *study, const riffle_run_options *run,
                      bool has_checked_stages, riffle_result *result, riffle_error *error);

/* These are for the holder of the lock. */
bool rf_save_result(const riffle_result *result, const char *path, riffle_error *error);
bool rf_save_set_up(const char *command, json_t *settings, json_t *work,
                    const riffle_run_options *run, riffle_error *error);

double rf_seconds_between_saves(const riffle_run_options *run);

/* The seed that a checked checkpoint has, if it has one. */
bool rf_saved_seed(const json_t *top, uint64_t *seed);
