/* What a study takes from its checkpoint: the defaults that it had, and what was derived for it.
 * The runner still refuses a checkpoint whose identity is not the study's. */
#pragma once

#include "settings/settings.h"

/* The top of a checkpoint, unchecked; NULL if the path is NULL or has none that can be read. */
json_t *rf_peek_at_checkpoint(const char *path);

/* Makes the settings those of a point, from 0, that goes on from the checkpoint, which may be NULL.
 * Returns them. */
riffle_settings *rf_resume_settings(riffle_settings *settings, const json_t *checkpoint,
                                    size_t point);

/* A setting's value in the checkpoint, or NULL. */
json_t *rf_resumed_value(const riffle_settings *settings, const char *name);
