/* Where a question's gain crosses zero, from its sums by count. */
#pragma once

#include "casino/play/trials.h"

struct crossing {
    double level, se;
    double line_se; /* that a straight line would have */
    struct index index;
};

/* Kish's design effect: how many times the variance of a question's mean gain, with the shoe as
 * the unit, is what it would be if its occurrences were independent. NaN if they never varied. */
double rf_design_effect(const int64_t by_shoe[SHOE_SUMS]);

/* Returns false if the sums show no crossing. Sums that are free of luck are fine enough to show a
 * straight line's bias, of up to a tenth of a count, so they get a parabola over fewer counts. */
bool rf_find_crossing(const struct count_system *system, const int64_t (*sums)[TRIAL_SUMS],
                      double design_effect, bool is_fine, struct crossing *crossing);

/* Of the gains at one count, about their mean. */
static inline double summed_variance(const int64_t sums[TRIAL_SUMS])
{
    double gains = (double)sums[GAINS];
    return sums[TIMES] ? (double)sums[GAIN_SQUARES] - gains * gains / (double)sums[TIMES] : 0;
}
