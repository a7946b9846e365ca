/* Where a question's gain crosses zero, from its sums by count. */
#pragma once

#include "casino/trials.h"

struct crossing {
    double level, se;
    struct index index;
};

/* Returns false if the sums show no crossing. */
bool rf_find_crossing(const struct count_system *system, const int64_t (*sums)[TRIAL_SUMS],
                      struct crossing *crossing);

/* Of the gains at one count, about their mean. */
static inline double summed_variance(const int64_t sums[TRIAL_SUMS])
{
    double gains = (double)sums[GAINS];
    return sums[TIMES] ? (double)sums[GAIN_SQUARES] - gains * gains / (double)sums[TIMES] : 0;
}
