/* Reading the saved results that a command names. */
#pragma once

#include "arguments.h"

#include <riffle/result.h>

/* Merges some of the operands. */
riffle_result *load_results(const struct arguments *arguments, int first, int count,
                            riffle_error *error);
