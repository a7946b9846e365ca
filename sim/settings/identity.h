/* A study's identity: those of its settings that decide outcomes. */
#pragma once

#include "settings/json.h"

/* If not, the error names the first difference. `theirs` says whose the wanted settings are. */
bool rf_have_same_outcomes(json_t *settings, json_t *wanted, const char *theirs,
                           riffle_error *error);

uint64_t rf_hash_identity(json_t *settings);
