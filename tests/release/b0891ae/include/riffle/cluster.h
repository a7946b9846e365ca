/* Spreading one run over several processes. riffle-mpi supplies this with MPI. */
#ifndef RIFFLE_CLUSTER_H
#define RIFFLE_CLUSTER_H

#include <riffle/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Every rank calls riffle_run with the same study. Rank 0 decides, keeps the checkpoint and gets
 * the result; the others get NULL, and an error whose cause is 0 if all went well. */
typedef struct riffle_cluster {
    int rank, ranks;

    /* Replaces the values on every rank with their sums over all ranks. It must not fail. */
    void (*sum)(void *context, int64_t *values, size_t count);
    void *context;

    bool has_met; /* starts false; a cluster serves one run */
} riffle_cluster;

/* Every rank must call this last. If it never reached riffle_run, the others' runs
 * fail with `why`. */
void riffle_cluster_leave(riffle_cluster *cluster, const char *why);

#ifdef __cplusplus
}
#endif
#endif
