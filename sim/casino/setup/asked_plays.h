/* The index plays of a caller's function, whose answers change with the count. */
#pragma once

#include "casino/setup/casino.h"

/* Adds those of the studied seat's strategy, and of any function among the indices. */
bool rf_add_asked_plays(struct casino *casino, riffle_error *error);
