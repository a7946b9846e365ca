/* The options of all commands, and reading them from a command line. */
#pragma once

#include <riffle/cluster.h>

/* In the order in which help lists them. */
enum option {
    OPTION_PLAYERS,
    OPTION_STRATEGY,
    OPTION_SEAT,
    OPTION_OBJECTIVE,
    OPTION_CHART,
    OPTION_MAX_GAMES,
    OPTION_DETAIL,
    OPTION_SCORING,
    OPTION_LEAD,
    OPTION_TEAMS,
    OPTION_TIMEOUT,
    OPTION_DEALS,
    OPTION_DECKS,
    OPTION_H17,
    OPTION_NO_PEEK,
    OPTION_PAYS,
    OPTION_DOUBLE,
    OPTION_NO_DAS,
    OPTION_MAX_HANDS,
    OPTION_RESPLIT_ACES,
    OPTION_HIT_SPLIT_ACES,
    OPTION_SURRENDER,
    OPTION_PENETRATION,
    OPTION_CUT,
    OPTION_COUNT_SYSTEM,
    OPTION_TRUE_COUNT,
    OPTION_DECK_ESTIMATE,
    OPTION_INDICES,
    OPTION_SAVE_INDICES,
    OPTION_BETS,
    OPTION_SPREAD,
    OPTION_BANKROLL,
    OPTION_RISK,
    OPTION_HAND,
    OPTION_UP,
    OPTION_REMOVED,
    OPTION_STRICT,
    OPTION_EXPLAIN,
    OPTION_PACKS,
    OPTION_SHOES, /* it is read into OPTION_PACKS */
    OPTION_FIRST,
    OPTION_SHARD,
    OPTION_SEED,
    OPTION_PRECISION,
    OPTION_CONFIDENCE,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_CHECKPOINT,
    OPTION_SAVE_EVERY,
    OPTION_ALLOW_GAPS,
    OPTION_THREADS,
    OPTION_KERNEL,
    OPTION_HELP,
    OPTION_COUNT
};

/* A set of options is a sum of these. */
#define TAKES(name) (UINT64_C(1) << OPTION_##name)

struct option_form {
    const char *name;
    const char *argument; /* its name in help; a flag has none */
    const char *help;
    enum { AS_TEXT, AS_COUNT, AS_FRACTION, AS_FRACTION_OR_ZERO, AS_PART } reading;
    uint64_t least, most; /* of a count */
};

extern const struct option_form OPTIONS[OPTION_COUNT];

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

/* Skips argv[0]. Says what is wrong if it returns false; free the arguments either way. */
bool read_arguments(uint64_t accepted, int argc, const char **argv, struct arguments *arguments);

/* Says so if there are more. */
bool has_one_strategy_at_most(const struct arguments *arguments);

void free_arguments(struct arguments *arguments);
