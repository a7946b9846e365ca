/* Several counts on the same shoes, each with its own indices and ramp. */
#pragma once

#include "casino/setup/casino.h"
#include "core/moments.h"

/* What casino compare becomes with --count. */
extern const struct study_kind RF_CASINO_COMPARE_COUNTS;

struct count_comparison {
    riffle_study base;
    int counts;
    struct rival_count {
        struct casino *casino; /* as casino sim would play it */
        struct ramp ramp;
    } rival[MOST_COMPARED];
};

_Static_assert(sizeof(struct count_comparison) <= sizeof(struct casino),
               "it takes the place of a comparison of strategies");

/* Only one count can be perfect, and it plays apart from the others. */
static inline const struct casino *first_of_tags(const struct count_comparison *comparison)
{
    return comparison->rival[counts_perfectly(comparison->rival->casino)].casino;
}

/* Derives what the settings do not hold already, and resolves them. */
bool rf_set_up_rival_counts(struct count_comparison *comparison, riffle_error *error);
