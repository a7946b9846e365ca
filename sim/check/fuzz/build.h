/* Building a user's sources into a program, and into a fuzz target. */
#pragma once

#include "check/fuzz/engines.h"

#include <riffle/check.h>

#define PLAIN_PROGRAM "./solution"

/* Leaves PLAIN_PROGRAM and FUZZ_TARGET in the scratch folder. */
bool rf_build_program(const struct engine *engine, const riffle_fuzz_options *options,
                      const struct path *scratch, riffle_error *error);
