/* Bets by count. */
#pragma once

#include "casino/count/count.h"

enum { MOST_BET = 10000 }; /* in units */

/* By a count's bucket. */
struct ramp {
    int bet[MAX_BUCKETS];            /* on each hand */
    uint8_t more_hands[MAX_BUCKETS]; /* than one */
};

/* Reads "1:1,2:2,4+:2x6": a bet holds from its count up to the next, and the first also below.
 * `most_bet` is MOST_BET units. A ramp with a bet such as $40 is in money, so none may be below one
 * unit. */
bool rf_parse_ramp(const char *text, const struct count_system *system, int most_bet,
                   struct ramp *ramp, riffle_error *error);

/* Reads one count's "4" or "2x4" into the ramp. */
bool rf_parse_stake(const char *text, int bucket, struct ramp *ramp);

/* The least bet above 0 in a ramp's text, as it is written there; INT_MAX if there is none. */
int rf_least_bet(const char *text);

static inline bool is_same_step(const struct ramp *ramp, int bucket, int other)
{
    return ramp->bet[bucket] == ramp->bet[other] &&
           ramp->more_hands[bucket] == ramp->more_hands[other];
}

struct ramp_text {
    char text[MAX_COUNTS * 20];
};

/* The shortest text that reads back as this ramp. */
struct ramp_text rf_ramp_text(const struct ramp *ramp, const struct count_system *system);

struct spread {
    int least, most;
    bool may_pass; /* and bet nothing, though `least` is above 0 */
};

enum { MOST_SPREAD = 1000 };

/* Reads "1-12". */
bool rf_parse_spread(const char *text, struct spread *spread, riffle_error *error);
