/* Sets the rows of play beside the reference's rounds and games. */
#pragma once

#include "reference/judges/picked_settings.h"

/* Each plays a few packs at some table, into arrays and as text. They return what was wrong, or
 * NULL. */
const char *casino_rows_fault(struct chooser chooser, uint64_t seed);
const char *contest_rows_fault(struct chooser chooser, uint64_t seed);
