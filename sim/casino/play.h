/* Playing shoes into the tally of casino sim and compare, or telling them. */
#pragma once

#include "casino/tally.h"
#include "casino/worker.h"

void *rf_open_winnings_worker(const riffle_study *study, struct execution execution,
                              riffle_error *error);

bool rf_add_shoes(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                  riffle_error *error);
bool rf_replay_shoes(const riffle_study *study, void *state, struct packs packs,
                     struct output *output, riffle_error *error);

#define WINNINGS_STUDY                                                                             \
    .unit = "shoe", .size = sizeof(struct casino), .chunk = 4ULL * COLUMN_SHOES,                   \
    .open_worker = rf_open_winnings_worker, .close_worker = rf_close_casino_worker,                \
    .add = rf_add_shoes, .is_possible = rf_are_winnings_possible
