/* The example scripts for Slurm, with riffle under a mock srun and scontrol. */
#include "support/shell.h"
#include "support/test.h"

#define SHARDS "\"$SOURCE/examples/slurm-shards.sh\""
#define MPI "\"$SOURCE/examples/slurm-mpi.sh\""

/* srun becomes its command. As on a cluster, a requeue sends that SIGTERM. */
#define IN_A_JOB                                                                                   \
    "rm -rf job; mkdir job; cd job; ln -s \"$BUILD/riffle\" riffle-mpi; : >requeued;"              \
    "printf '#!/bin/sh\\n%s\\n' 'echo $$ >step; echo \"$*\" >started;"                             \
    " while [ \"${1#--}\" != \"$1\" ]; do shift; done; exec \"$@\"' >srun;"                        \
    "printf '#!/bin/sh\\n%s\\n' 'echo \"$*\" >>requeued; kill $(cat step)' >scontrol;"             \
    "chmod +x srun scontrol; export PATH=\"$PWD:$PATH\" SLURM_CPUS_PER_TASK=2 SLURM_JOB_ID=40"     \
    " SLURM_ARRAY_JOB_ID=40 SLURM_ARRAY_TASK_ID=7;"

/* Sends the batch shell alone the signal that the script asks for, once there is a checkpoint. */
#define NEARS_ITS_LIMIT(script, checkpoint)                                                        \
    "signal=$(sed -n 's/^#SBATCH --signal=B:\\(.*\\)@.*/\\1/p' " script "); [ -n \"$signal\" ] &&" \
    " grep -qx '#SBATCH --requeue' " script " || exit;" script                                     \
    " blackjack sim --seed 1 --packs 1e14 >/dev/null & batch=$!;"                                  \
    "await '[ -e " checkpoint " ]';"                                                               \
    "kill -s $signal $batch; wait $batch; echo $?; cat requeued;"

TEST(a_shard_near_its_time_limit_requeues_itself_alone)
{
    assert_string_equal(output_of(IN_A_JOB NEARS_ITS_LIMIT(SHARDS, "shard-7.json")),
                        "143\nrequeue 40_7\n");
    output_of("riffle merge job/shard-7.json");
}

TEST(an_mpi_job_near_its_time_limit_requeues_itself)
{
    assert_string_equal(output_of(IN_A_JOB NEARS_ITS_LIMIT(MPI, "run.json")), "143\nrequeue 40\n");
    output_of("riffle merge job/run.json");
}

TEST(a_finished_shard_holds_its_part_and_is_not_requeued)
{
    assert_string_equal(
        output_of(
            IN_A_JOB SHARDS
            " blackjack sim --seed 1 --packs 1e6 >/dev/null &&"
            " riffle blackjack sim --seed 1 --first 7k --packs 1k --output part.json >/dev/null &&"
            " [ \"$(riffle merge shard-7.json --format csv)\" = \"$(riffle merge part.json "
            "--format csv)\" ] &&"
            " cat requeued && cut -d' ' -f1,2 started"),
        "--cpus-per-task=2 riffle\n");
}

TEST(a_finished_mpi_job_had_pmix_and_its_cores_and_is_not_requeued)
{
    assert_string_equal(output_of(IN_A_JOB MPI " blackjack sim --packs 1k >/dev/null &&"
                                               " cat requeued && cut -d' ' -f1-3 started"),
                        "--mpi=pmix --cpus-per-task=2 riffle-mpi\n");
}

TEST(a_failed_job_keeps_its_status_and_is_not_requeued)
{
    assert_string_equal(output_of(IN_A_JOB SHARDS
                                  " blackjack sim --players 9; echo $?;" MPI
                                  " blackjack sim --players 9; echo $?; cat requeued"),
                        "2\n2\n");
}
