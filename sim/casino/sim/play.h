/* Playing shoes into the tally of casino sim and compare, or telling them. */
#pragma once

#include "casino/setup/worker.h"
#include "casino/sim/tally.h"

void *rf_open_winnings_worker(const riffle_study *study, struct execution execution,
                              riffle_error *error);

bool rf_add_shoes(const struct point_sums points[], int count, struct packs packs,
                  riffle_error *error);

/* Whether it is the same table, with a cut that comes no later. */
bool rf_is_cut_sooner(const riffle_study *study, const riffle_study *other);

bool rf_replay_shoes(const riffle_study *study, void *state, struct packs packs,
                     struct output *output, riffle_error *error);

#define WINNINGS_STUDY                                                                             \
    .unit = "shoe", .size = sizeof(struct casino), .chunk = 4ULL * WIDE_PACKS,                     \
    .open_worker = rf_open_winnings_worker, .close_worker = rf_close_casino_worker,                \
    .add = rf_add_alone, .add_points = rf_add_shoes, .most_in_headline = MOST_IN_RATIO,            \
    .is_possible = rf_are_winnings_possible
