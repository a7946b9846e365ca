/* Taking the fingerprints of a study's outside players. */
#pragma once

#include "gongzhu/lineup.h"

/* Resolves the setting "fingerprints", unless the study is a result's. A player that fails here is
 * known by less, and it is left to the run to say what is wrong with it. */
bool rf_probe_players(struct lineup *lineup, riffle_error *error);
