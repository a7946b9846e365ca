/* How a seat's game ends. */
#pragma once

#include "hands/hand.h"

enum outcome { WIN, LOSS, TIE, BOTH_BUST };

/* It adds the outcomes up in their order, since nothing could foretell a branch. */
static inline enum outcome outcome_of_totals(int player, int dealer)
{
    const int mine = player * (player <= BEST_TOTAL), dealers = dealer * (dealer <= BEST_TOTAL);
    return (enum outcome)(LOSS * (mine < dealers) + (mine == dealers) * (TIE + !mine));
}
