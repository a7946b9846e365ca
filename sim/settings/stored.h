/* Settings as results store them, and a study's identity: those of them that decide outcomes. */
#pragma once

#include "settings/settings.h"
#include "settings/sweep_key.h"

/* The stored settings of a sweep's points, or NULL. */
json_t *rf_points_in(const json_t *stored);

enum { MAX_RESULT_BYTES = 256 << 20 };

/* NULL if memory runs out. */
json_t *rf_store_settings(const riffle_settings *settings);

/* A copy that is safe to show, and reads back as it is written. NULL if memory runs out. */
json_t *rf_as_label(json_t *typed);

/* As a label, those that were given and decide outcomes. */
json_t *rf_store_given(const riffle_settings *settings);

/* Deletes the settings that the other lacks, or has at another value. */
void rf_keep_common(json_t *stored, const json_t *other);

/* These apply every row's hook of the same name (settings/table.h). */
json_t *rf_upgrade_settings(json_t *stored);
uint64_t rf_hash_left_out(json_t *stored);

/* What is missing has the value that it had when the result was written. */
riffle_settings *rf_load_settings(const char *command, json_t *stored, riffle_error *error);

/* Gives each setting whose default has changed, and that is not set, its value in `stored`. */
bool rf_inherit_defaults(riffle_settings *settings, const json_t *stored, riffle_error *error);

/* Whether each setting in `stored` is also in `wanted`. If not, the error names the first that
 * differs, and `theirs` says whose the wanted settings are. */
bool rf_settings_are_among(json_t *stored, json_t *wanted, const char *theirs, riffle_error *error);

/* The same for two studies' whole identities. */
bool rf_have_same_outcomes(json_t *stored, json_t *wanted, const char *theirs, riffle_error *error);

uint64_t rf_hash_identity(json_t *stored);
