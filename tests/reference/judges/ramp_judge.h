/* Sets the searches for a ramp beside trying every ramp. */
#pragma once

#include "casino/bets/best_ramp.h"
#include "reference/judges/casino_judge.h"

/* How often each kind of answer was judged. */
struct ramp_cases {
    int winning, too_risky, held_back;
};

/* Makes up a small case. Returns whether the best, the safest and the one within a risk are right.
 */
bool ramps_agree(pick_fn *pick, void *source, struct ramp_cases *cases);
