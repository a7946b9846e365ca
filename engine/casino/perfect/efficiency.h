/* How much of what perfect play gains a count's tags could gain, by the methods of Griffin's "The
 * Theory of Blackjack". Both figures are NaN if the tags are all alike. */
#pragma once

#include "casino/count/count.h"

/* The chart says how often each total comes up. */
bool rf_playing_efficiency(const struct casino_rules *rules, const struct chart *chart,
                           const struct count_system *system, double *efficiency,
                           riffle_error *error);

double rf_insurance_correlation(const struct casino_rules *rules,
                                const struct count_system *system);
