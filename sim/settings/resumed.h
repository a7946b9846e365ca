/* What a study's set-up takes from its checkpoint, and what it leaves there. It takes the defaults
 * that the run had, and what was derived for it. The runner still refuses a checkpoint whose
 * identity is not the study's. */
#pragma once

#include "settings/settings.h"

/* A checkpoint that was saved before the first pack has this in place of packs and tallies. Its
 * settings are those that were known by then, with null for each point of a sweep that was not. */
#define SET_UP_KEY "set_up"

/* How far a set-up has got. */
struct stage {
    const char *unit;
    uint64_t done, total;
    json_t *settings; /* as a result stores them */
    json_t *work;     /* what the set-up needs to go on; NULL if those are a sweep's newest point */
};

/* The runner lends this to a set-up, through its settings. */
struct keeper {
    json_t *checkpoint;  /* its top, which has been checked; or NULL */
    bool allows_partial; /* a stopped set-up may make a study of what it has */

    /* Fails if the checkpoint is of other settings or cannot be saved, or with RIFFLE_STOPPED. */
    bool (*keep)(struct keeper *keeper, const struct stage *stage, riffle_error *error);
    void (*close)(struct keeper *keeper);
};

/* Gives the top of the settings' checkpoint, or NULL if there is none that can be read. Only a
 * keeper's may be of a set-up; any other is unchecked. It fails only for want of memory. */
bool rf_peek_at_checkpoint(const struct keeper *keeper, const char *path, json_t **top,
                           riffle_error *error);

/* Makes the settings those of a point, from 0, that goes on from the checkpoint, which may be NULL.
 * Returns them. */
riffle_settings *rf_resume_settings(riffle_settings *settings, const json_t *checkpoint,
                                    size_t point);

/* A setting's value in the checkpoint, or NULL. */
json_t *rf_resumed_value(const riffle_settings *settings, const char *name);

/* Whether the study goes on from a checkpoint in which the setting is as it is now. */
bool rf_is_as_resumed(const riffle_settings *settings, const char *name);

/* The `work` of the last stage that the checkpoint has, or NULL. */
json_t *rf_resumed_work(const riffle_settings *settings);

/* The stored settings of a sweep that has set up none of its points; NULL if memory runs out. */
json_t *rf_sweep_of_nulls(uint64_t points);

/* Hands the stage to the settings' keeper, if they have one. */
bool rf_keep_stage(const riffle_settings *settings, const struct stage *stage, riffle_error *error);
