/* What the casino studies share: a table with its strategies and its count. */
#pragma once

#include "casino/counting.h"
#include "casino/ramp.h"
#include "casino/settings.h"
#include "casino/winnings.h"

enum { MOST_COMPARED = 8 };

/* A ramp, or a spread within which to find one; with neither, every bet is flat. */
struct betting {
    bool has_ramp;
    struct ramp ramp;
    struct spread spread;
    uint64_t bankroll;
    double risk;
};

struct casino {
    riffle_study base;
    struct casino_rules rules;
    struct strategies strategies;
    struct counting counting;
    struct betting betting;
};

static inline const struct count_system *system_of(const struct casino *casino)
{
    return casino->counting.is_on ? &casino->counting.system : NULL;
}

static inline struct casino_strategy strategy_of(const struct casino *casino, int strategy)
{
    return (struct casino_strategy){&casino->rules, &casino->strategies.of[strategy].chart,
                                    casino->counting.sources ? &casino->counting.indices : NULL,
                                    system_of(casino)};
}

/* These fill in the table and the settings. The study must then give its tally's length. */
bool rf_seat_casino(struct casino *casino, const riffle_casino_options *options,
                    riffle_error *error);
bool rf_load_casino(struct casino *casino, json_t *settings, riffle_error *error);

void rf_title_casino(const struct casino *casino, struct report *report);
