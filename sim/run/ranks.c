/* Sharing batches of work among the ranks of a cluster.
 *
 * Rank 0 announces a range, each rank plays an equal slice, and the tallies are summed. A sum to
 * which only one rank adds anything is a broadcast, so that is the only operation needed. */
#include "run/ranks.h"

#include "core/stop.h"
#include "result/study/result.h"
#include "settings/stored.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double BATCH_SECONDS = 0.1;

static void sum(const riffle_cluster *cluster, int64_t *values, size_t count)
{
    cluster->sum(cluster->context, values, count);
}

/* Gives every rank the error of the lowest that has one. Some rank must. */
static void share_error(const riffle_cluster *cluster, bool has_failed, riffle_error *error)
{
    enum { GROUP = 256 };
    int first = -1;
    for (int start = 0; first < 0; start += GROUP) {
        int64_t failed[GROUP] = {0};
        if (cluster->rank >= start && cluster->rank < start + GROUP)
            failed[cluster->rank - start] = has_failed;
        sum(cluster, failed, GROUP);
        for (int i = GROUP - 1; i >= 0; i--)
            first = failed[i] ? start + i : first;
    }
    int64_t words[sizeof *error / sizeof(int64_t)] = {0};
    if (cluster->rank == first)
        memcpy(words, error, sizeof words);
    sum(cluster, words, COUNT_OF(words));
    riffle_error shared;
    memcpy(&shared, words, sizeof shared);
    *error = shared;
    if (first > 0)
        rf_fail(error, shared.cause, "rank %d: %.960s", first, shared.message);
}

static bool all_agree(const riffle_cluster *cluster, bool is_fine, riffle_error *error)
{
    int64_t failures = !is_fine;
    sum(cluster, &failures, 1);
    if (failures)
        share_error(cluster, !is_fine, error);
    return !failures;
}

void riffle_cluster_leave(riffle_cluster *cluster, const char *why)
{
    riffle_error error = {0};
    if (!cluster->has_met)
        all_agree(cluster, rf_fail(&error, RIFFLE_BAD_INPUT, "%s", why), &error);
    cluster->has_met = true;
}

bool rf_meet(struct ranks *ranks, bool is_ready, riffle_error *error)
{
    riffle_cluster *cluster = ranks->cluster;
    if (!cluster)
        return is_ready;
    cluster->has_met = true;
    ranks->sums =
        is_ready
            ? rf_allocate(((size_t)ranks->study->shape.length + 2) * sizeof *ranks->sums, error)
            : NULL;
    if (!all_agree(cluster, ranks->sums != NULL, error))
        return false;
    ranks->batch_packs = ranks->study->chunk * (uint64_t)cluster->ranks;

    /* Nodes may have different files under one name. */
    int64_t mine = (int64_t)rf_hash_identity(ranks->study->stored),
            leaders = cluster->rank ? 0 : mine;
    sum(cluster, &leaders, 1);
    return all_agree(
        cluster,
        mine == leaders ||
            rf_fail(error, RIFFLE_BAD_INPUT,
                    "its settings or charts differ from those of rank 0, or its players' files do"),
        error);
}

/* Rank 0 gives the range, and the others learn it. An empty one stops them. */
static struct packs announce(const riffle_cluster *cluster, struct packs packs)
{
    int64_t order[] = {(int64_t)packs.seed, (int64_t)packs.first, (int64_t)packs.count};
    sum(cluster, order, COUNT_OF(order));
    return (struct packs){(uint64_t)order[0], (uint64_t)order[1], (uint64_t)order[2]};
}

static bool work_slice(struct ranks *ranks, struct packs packs, riffle_error *error)
{
    const riffle_cluster *cluster = ranks->cluster;
    size_t length = (size_t)ranks->study->shape.length;
    struct packs slice = part_of(packs, (uint64_t)cluster->rank, (uint64_t)cluster->ranks);
    memset(ranks->sums, 0, length * sizeof *ranks->sums);
    for (struct packs played; slice.count && !error->cause;)
        next_packs(&slice, rf_work(ranks->workers, slice, HUGE_VAL, ranks->sums, error), &played);
    const bool has_failed = error->cause != 0;
    ranks->sums[length] = has_failed;
    ranks->sums[length + 1] = ranks->is_asked_to_stop;
    sum(cluster, ranks->sums, length + 2);
    ranks->is_asked_to_stop = ranks->sums[length + 1];
    if (ranks->sums[length])
        share_error(cluster, has_failed, error);
    return !ranks->sums[length];
}

uint64_t rf_lead_batch(struct ranks *ranks, struct packs packs, int64_t *tally, riffle_error *error)
{
    if (!ranks->cluster)
        return rf_work(ranks->workers, packs, BATCH_SECONDS, tally, error);
    double start = rf_now();
    packs.count = packs.count < ranks->batch_packs ? packs.count : ranks->batch_packs;
    if (!work_slice(ranks, announce(ranks->cluster, packs), error))
        return 0;
    for (int i = 0; i < ranks->study->shape.length; i++)
        tally[i] += ranks->sums[i];
    /* The length of a batch changes no result, so it can follow the clock. */
    if (packs.count == ranks->batch_packs && rf_now() - start < BATCH_SECONDS)
        ranks->batch_packs *= 2;
    return packs.count;
}

void rf_follow(struct ranks *ranks, const riffle_run_options *run, riffle_error *error)
{
    for (struct packs packs; (packs = announce(ranks->cluster, (struct packs){0})).count;) {
        ranks->is_asked_to_stop =
            must_stop(run->stop) ||
            (run->watch &&
             !run->watch(run->context, &(riffle_progress){.expected_packs = run->packs}));
        work_slice(ranks, packs, error);
    }
}

void rf_stop_ranks(const struct ranks *ranks)
{
    if (ranks->cluster)
        announce(ranks->cluster, (struct packs){0});
}
