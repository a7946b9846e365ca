/* Reading a command's arguments. */
#pragma once

#include "options.h"

#include <riffle/cluster.h>

struct words {
    char **word;
    int count;
};

struct arguments {
    /* Zero unless given. When an option is repeated, the last one holds. */
    struct option_value {
        bool given;
        char *text;
        uint64_t count, parts; /* as a part, count/parts */
        double fraction;
    } value[OPTION_COUNT];
    struct words strategies, indices; /* every --strategy, and every --indices */
    struct words operands;
    riffle_cluster *cluster; /* or NULL */
};

/* Skips argv[0]. Says what is wrong if it returns false; free the arguments either way.
 * Only one thread at a time may call it, as with getopt_long. */
bool read_arguments(uint64_t accepted, int argc, const char **argv, struct arguments *arguments);

/* Says so if there are more. */
bool has_one_strategy_at_most(const struct arguments *arguments);

void free_arguments(struct arguments *arguments);
