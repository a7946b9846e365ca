/* Seeded shoes for a caller: as values, or as text. */
#pragma once

#include "casino/rules/rules.h"

#include "text/output.h"

/* A line for each shoe, with a letter for each card. */
bool rf_write_shoes(uint64_t seed, uint64_t first, uint64_t count, struct casino_rules rules,
                    riffle_writer writer, riffle_error *error);
