/* Settings as results store them, and a study's identity: those of them that decide outcomes. */
#pragma once

#include "settings/settings.h"

/* NULL if memory runs out. */
json_t *rf_store_settings(const riffle_settings *settings);

/* What is missing has its default. */
riffle_settings *rf_load_settings(const char *command, json_t *stored, riffle_error *error);

/* Whether each setting in `stored` is also in `wanted`. If not, the error names the first that
 * differs, and `theirs` says whose the wanted settings are. */
bool rf_settings_are_among(json_t *stored, json_t *wanted, const char *theirs, riffle_error *error);

/* The same for two studies' whole identities. */
bool rf_have_same_outcomes(json_t *stored, json_t *wanted, const char *theirs, riffle_error *error);

uint64_t rf_hash_identity(json_t *stored);

/* A real number in settings must read back exactly as it was written, so it keeps nine decimals. */
double rf_as_saved(double number);
