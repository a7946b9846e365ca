/* Playing the points of a sweep on the same packs, and pairing each with the first. */
#pragma once

#include "result/study/study.h"
#include "settings/vary.h"

/* Its tally has the moments of the pairs, and then each point's own tally. */
struct sweep {
    riffle_study base;
    struct study_kind kind;
    int points;
    riffle_study *point[MAX_POINTS];
    int start[MAX_POINTS]; /* of a point's tally */

    /* The points as they are played. Those that one pass over a pack serves stand together. */
    int order[MAX_POINTS];
    int passes, pass_end[MAX_POINTS];
};

/* Fails if a result cannot hold that many points, which keep that many sums of their own. */
bool rf_check_sums(int points, int64_t sums, riffle_error *error);

/* Shapes the tally, and gives the sweep its limits and its kind's means of playing. */
bool rf_pair_points(struct sweep *sweep, riffle_error *error);

/* The interval of a point's headline less the first's, as if that difference were 0. Returns false
 * if the tally does not pair these headlines. */
bool rf_paired_error(const struct sweep *sweep, const struct sample *whole, int point,
                     riffle_estimate *error_bar);
