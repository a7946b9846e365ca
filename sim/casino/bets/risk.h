/* What follows from a win rate and its variance. docs/bankroll.md gives the formulas. */
#pragma once

#include "casino/sim/tally.h"

/* Each moves only one way with the win rate. The last three are of a trip. */
enum figure_of_merit { N0, SCORE, RUIN, BANKROLL, TRIP_RISK, AHEAD, TRIP_BANKROLL };

/* What a figure needs besides. A bankroll of 0 never runs out. */
struct exposure {
    double bankroll, risk, rounds;
};

/* The ends of the win rate's interval are carried through, and its error by the delta method. A
 * trip's figures carry the variance's error too. */
riffle_estimate rf_carried(enum figure_of_merit figure, struct round_stats stats,
                           struct exposure exposure);
