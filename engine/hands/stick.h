/* Strategies that stick at a threshold, and their names. */
#pragma once

#include "core/error.h"

/* The lowest values on which it sticks. */
struct stick {
    int hard, soft;
};

enum { STRATEGY_NAME_SIZE = 32 };

/* Reads "stick:17" or "stick:15/18". */
bool rf_parse_stick(const char *name, struct stick *stick, riffle_error *error);

void rf_name_stick(struct stick stick, char name[STRATEGY_NAME_SIZE]);
