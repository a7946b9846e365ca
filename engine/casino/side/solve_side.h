/* The exact chances of a side bet's outcomes. */
#pragma once

#include "casino/count/count.h"
#include "casino/side/side_bet.h"

struct side_chances {
    double of[SIDE_OUTCOMES];
};

/* From a fresh shoe. */
struct side_chances rf_side_chances(const struct casino_rules *rules, const struct side_kind *kind);

double rf_side_mean(const struct side_bet *bet, struct side_chances chances);
double rf_side_variance(const struct side_bet *bet, struct side_chances chances);

/* What taking out one card of each rank adds to the expectation, on average over its suits, and
 * scaled to one deck. It is NaN for a rank that the shoe lacks. */
void rf_side_effects(const struct casino_rules *rules, const struct side_bet *bet,
                     double effect[RANKS + 1]);

/* The count from which staking the bet is reckoned to win most. It is past the highest if none
 * wins. */
int rf_count_that_pays(const struct casino_rules *rules, const struct side_bet *bet,
                       const struct count_system *system);
