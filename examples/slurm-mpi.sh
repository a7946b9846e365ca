#!/bin/sh
# Plays a study as one MPI job, which is requeued until it is done:
#   sbatch slurm-mpi.sh blackjack compare stick:17 best --precision 1e-7
#SBATCH --nodes=64
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=64
#SBATCH --time=4:00:00
#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append

trap 'scontrol requeue "$SLURM_JOB_ID"; wait $!; exit $?' USR1

# In the background, because a shell runs no trap while it waits for a command in the foreground.
srun --mpi=pmix --cpus-per-task="$SLURM_CPUS_PER_TASK" riffle-mpi "$@" \
    --threads "$SLURM_CPUS_PER_TASK" --checkpoint run.json &
wait $!
