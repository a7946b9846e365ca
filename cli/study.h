/* Running any study from the command line. */
#pragma once

#include "arguments.h"

#include <riffle/study.h>

/* The seed that was given, or a fresh one. */
bool choose_seed(const struct arguments *arguments, uint64_t *seed, riffle_error *error);

/* Runs the study, writes its result and frees it. Returns the exit status. */
int run_study(riffle_study *study, const struct arguments *arguments, uint64_t default_packs);
