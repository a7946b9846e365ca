/* The options of all commands. */
#pragma once

#include <stdint.h>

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
    const char *choices;  /* for completion; help names each of them */
};

extern const struct option_form OPTIONS[OPTION_COUNT];
