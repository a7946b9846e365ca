/* riffle-mpi: the same commands, with a study spread over MPI ranks. */
#include "dispatch.h"
#include "interrupt.h"
#include "messages.h"

#include <mpi.h>

static void sum(void *context, int64_t *values, size_t count)
{
    (void)context;
    MPI_Allreduce(MPI_IN_PLACE, values, (int)count, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);
}

int main(int argc, char **argv)
{
    int threading;
    riffle_cluster cluster = {.sum = sum};
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &cluster.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &cluster.ranks);
    if (cluster.rank > 0)
        keep_quiet();
    int status = dispatch(argc, (const char **)argv, &cluster);
    riffle_cluster_leave(&cluster, unsaid_message());
    /* A launcher kills every rank once one has died, so all wait here until rank 0 has saved. */
    int interrupt = caught_signal();
    MPI_Allreduce(MPI_IN_PLACE, &interrupt, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
    MPI_Finalize();
    if (interrupt)
        return die_of(interrupt);
    /* Rank 0 knows of every failure, and a second status could only hide its own. */
    return cluster.rank == 0 ? status : 0;
}
