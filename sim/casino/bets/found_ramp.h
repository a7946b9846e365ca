/* Finding the ramp that casino bets prices, and judging whether it keeps within a risk. */
#pragma once

#include "casino/sim/tally.h"

enum risk_verdict { WITHIN_RISK, NOT_SHOWN_WITHIN_RISK, BEYOND_RISK };

struct found_ramp {
    struct ramp ramp; /* in money */
    enum risk_verdict verdict;
    bool was_cut_short;
};

/* Returns false if memory runs out. */
bool rf_find_ramp(const struct casino *casino, const struct sample *whole,
                  struct found_ramp *found);
