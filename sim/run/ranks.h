/* Sharing batches of work among the ranks of a cluster. Without a cluster, the workers work alone.
 */
#pragma once

#include "run/workers.h"

struct ranks {
    riffle_cluster *cluster; /* or NULL */
    const riffle_study *study;
    struct workers *workers;
    int64_t *sums; /* a tally, and room for flags */
    uint64_t batch_packs;
    bool is_asked_to_stop;
};

/* Every rank calls this once, ready or not. If any is not, all fail with the first one's error. */
bool rf_meet(struct ranks *ranks, bool is_ready, riffle_error *error);

/* On rank 0: as rf_work, over all ranks. */
uint64_t rf_lead_batch(struct ranks *ranks, struct packs packs, int64_t *tally,
                       riffle_error *error);

/* On the others: works until rank 0 stops them. */
void rf_follow(struct ranks *ranks, const riffle_run_options *run, riffle_error *error);

/* On rank 0, after a meeting that succeeded. */
void rf_stop_ranks(const struct ranks *ranks);
