/* Answering each of a round's questions both ways, on the same cards. */
#pragma once

#include "casino/round.h"

/* What is summed for each question at each count. A gain is the units that yes makes over no, and a
 * level is the count before it is made whole, in sixteenths. */
enum { TIMES, LEVELS, GAINS, GAIN_SQUARES, TRIAL_SUMS };
enum { LEVELS_A_COUNT = 16 };

/* The questions whose answer a count can change. */
struct tried_spots {
    int count;
    int16_t place[SPOTS]; /* among them, or -1 */
};

void rf_list_tried_spots(const struct casino_rules *rules, struct tried_spots *spots);

/* Plays a counted shoe, and adds to sums[spot's place][count's place][TRIAL_SUMS]. Returns the
 * rounds. */
int rf_try_shoe(const struct tactics *tactics, const struct tried_spots *spots, struct shoe shoe,
                int64_t *sums);
