/* The tally of casino indices. */
#pragma once

#include "casino/play/trials.h"
#include "casino/setup/casino.h"

struct derivation {
    struct casino casino;
    struct tried_decisions decisions;
    struct trial_stakes stakes; /* with a ramp */
    char names[DECISIONS * 8];  /* of the decisions, which are under a tenth of all */
};

enum {
    ROUNDS_PLAYED,
    TRIALS_BY_COUNT,
    TRIALS_BY_SHOE,
    SQUARES_OF_TRIALS,
    RAW_BY_SHOE,
    RAW_SQUARES,
    STAKED_BY_COUNT,
    STAKED_BY_SHOE
};

static inline int64_t rounds_played(const riffle_study *study, const int64_t *tally)
{
    return tally[cell_at(&study->shape, ROUNDS_PLAYED, 0, 0)];
}

/* Over the chart, in bets a round. */
struct trial_gain {
    double mean, variance;
};

/* What an index for one of the tried decisions adds, by the answers of the chart that it changes.
 */
struct trial_gain rf_gain_of_index(const struct derivation *derivation, const int64_t *tally,
                                   int decision, struct index index, double design_effect);

/* Lists the decisions and the stakes, and sets the blocks and the most shoes that they can hold. */
void rf_shape_trials(struct derivation *derivation);

void *rf_open_trial_worker(const riffle_study *study, struct execution execution,
                           riffle_error *error);
bool rf_add_trials(const riffle_study *study, void *state, struct packs packs, int64_t *tally,
                   riffle_error *error);
bool rf_are_trials_possible(const riffle_study *study, const struct sample *whole);
