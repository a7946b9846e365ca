/* Serving an engine's runs of a program, and judging each. */
#pragma once

#include "check/check.h"
#include "check/fuzz/corpus.h"

struct guided {
    struct check *check; /* of the plain program, which confirms and shrinks a failure */
    const struct engine *engine;
    struct corpus *corpus;
    const struct path *scratch;
    const riffle_fuzz_options *options;
};

/* As rf_passes, for so many seconds. */
bool rf_passes_guided(const struct guided *guided, double seconds, riffle_error *error);
