/* Bets by count. */
#pragma once

#include "casino/count.h"

enum { MOST_BET = 10000 };

struct ramp {
    int bet[MAX_COUNTS]; /* by a count's bucket */
};

/* Reads "1:1,2:2,4:8": a bet holds from its count up to the next, and the first also below. */
bool rf_parse_ramp(const char *text, const struct count_system *system, struct ramp *ramp,
                   riffle_error *error);

struct ramp_text {
    char text[MAX_COUNTS * 16];
};

/* The shortest text that reads back as this ramp. */
struct ramp_text rf_ramp_text(const struct ramp *ramp, const struct count_system *system);

struct spread {
    int least, most;
};

enum { MOST_SPREAD = 1000 };

/* Reads "1-12". */
bool rf_parse_spread(const char *text, struct spread *spread, riffle_error *error);

/* What flat bets make at each count: the sums of the rounds' results, and of their squares. */
struct by_count {
    int counts;
    double net[MAX_COUNTS], squares[MAX_COUNTS];
};

/* The non-decreasing ramp with the highest ratio of win rate to standard deviation. If none wins,
 * it is the one that loses least. */
bool rf_best_ramp(const struct by_count *sums, struct spread spread, struct ramp *ramp,
                  riffle_error *error);
