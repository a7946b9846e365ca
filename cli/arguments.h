/* Reading a command's arguments. */
#pragma once

#include <riffle/settings.h>

struct arguments {
    riffle_settings *settings;
    const char **operands; /* they end with NULL */
    int operand_count;
    int before_dashes;       /* the operands that stand before any "--" */
    riffle_cluster *cluster; /* or NULL */
    const char *command;
};

/* Skips argv[0]. Says what is wrong if it returns false; free the arguments either way.
 * Only one thread at a time may call it, as with getopt_long. */
bool read_arguments(const char *command, int argc, const char **argv, struct arguments *arguments);

void free_arguments(struct arguments *arguments);

bool takes_option(const struct arguments *arguments, const char *name);

static inline const char *option_text(const struct arguments *arguments, const char *name)
{
    return riffle_get_text(arguments->settings, name, 0);
}

static inline bool has_option(const struct arguments *arguments, const char *name)
{
    return riffle_is_set(arguments->settings, name);
}
