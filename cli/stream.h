/* The commands that write text for a range of packs as they go. */
#pragma once

#include "arguments.h"

#include <riffle/base.h>

struct stream {
    const struct arguments *arguments;
    riffle_writer output;
    uint64_t seed, first, packs;
};

typedef bool write_stream_fn(const struct stream *stream, riffle_error *error);

/* Returns the exit status. */
int run_stream(write_stream_fn *write_stream, const struct arguments *arguments);
