/* What the solver says of an index play, at a low count and at a high one. */
#pragma once

#include "casino/count/count.h"
#include "casino/indices/index_text.h"

/* In bets, by answering yes and not no. NaN if the rules do not allow the yes. */
struct index_gain {
    double low, high;
};

bool rf_index_gain(const struct casino_rules *rules, const int tag[TEN + 1],
                   struct decision decision, struct index_gain *gain, riffle_error *error);
