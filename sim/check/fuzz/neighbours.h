/* Long files of cases that lie a few moves from an engine's finds. */
#pragma once

#include "check/check.h"

/* As rf_passes, for some neighbours of each file in the folder. `random` is rand_r's state. */
bool rf_passes_neighbours(struct check *check, const struct path *finds, unsigned *random,
                          riffle_error *error);
