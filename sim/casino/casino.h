/* What the casino studies share: a table with its strategies and its count. */
#pragma once

#include "casino/betting.h"
#include "casino/counting.h"
#include "casino/house_rules.h"
#include "casino/winnings.h"
#include "settings/strategies.h"

enum { MOST_COMPARED = 8 };

struct casino {
    riffle_study base;
    struct casino_rules rules;
    struct strategies strategies;
    struct counting counting;
    struct betting betting;
    bool subtracts_luck;
    float headline_weights[MAX_WIDE_VARIABLES]; /* of a shoe's variables, in a sweep */
};

static inline const struct count_system *system_of(const struct casino *casino)
{
    return casino->counting.is_on ? &casino->counting.system : NULL;
}

static inline struct casino_strategy strategy_of(const struct casino *casino, int strategy)
{
    return (struct casino_strategy){&casino->rules, &casino->strategies.of[strategy].chart,
                                    casino->counting.sources ? &casino->counting.indices : NULL,
                                    system_of(casino), NULL};
}

/* The study's struct must start with a casino. The first leaves the count unchecked, and the second
 * finishes it for the chart that is played. */
bool rf_take_table(riffle_study *study, riffle_error *error);
bool rf_finish_count(struct casino *casino, const struct chart *chart, riffle_error *error);

/* Both of those, for one strategy that every seat plays. */
bool rf_set_up_casino(riffle_study *study, riffle_error *error);

void rf_title_casino(const struct casino *casino, struct report *report);

/* Adds to the finding what subtracting the luck gained, if it was done and that can be told. */
void rf_tell_gain(const struct casino *casino, double variance_ratio, struct report *report);
