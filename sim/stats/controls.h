/* Control variates: taking out of an estimate what variables of zero expectation explain of it. */
#pragma once

#include "stats/estimate.h"

enum { MOST_CONTROLS = 3 };

/* With fewer packs, the error of the fit itself would have to be reckoned in. */
enum { LEAST_PACKS_FOR_CONTROLS = 1000 };

struct controls {
    const int64_t *sums; /* as core/moments.h lays them out */
    int count;
};

bool rf_are_controls_possible(const struct sample *sample, struct controls controls, int64_t most);

/* What the controls explain of a ratio, in standard errors that are independent of each other. It
 * is zero where they can tell nothing. */
struct explained {
    double part[MOST_CONTROLS]; /* of the ratio's error */
    double shift;               /* by which they have moved the ratio in this sample */
};

/* The ratio is that of rf_estimate_weighted. */
struct explained rf_explained(const struct sample *sample, struct controls controls,
                              const double top[], const double bottom[]);

/* Of two ratios' errors; or with the same twice, of one's variance. */
static inline double explained_covariance(struct explained a, struct explained b)
{
    double sum = 0;
    for (int i = 0; i < MOST_CONTROLS; i++)
        sum += a.part[i] * b.part[i];
    return sum;
}
