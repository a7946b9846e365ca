#!/bin/sh
# Plays a study in 1,000 shards, each of which is requeued until it is done:
#   sbatch slurm-shards.sh blackjack sim --players 3 --packs 1e13 --seed 7
#SBATCH --array=0-999
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=16
#SBATCH --time=4:00:00
#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append

# Not the size of the array, so that a few shards can be sent again with --array.
shards=1000
shard=$SLURM_ARRAY_TASK_ID

# One task's SLURM_JOB_ID is the array's own, which would requeue them all.
trap 'scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"; wait $!; exit $?' USR1

# In the background, because a shell runs no trap while it waits for a command in the foreground.
srun --cpus-per-task="$SLURM_CPUS_PER_TASK" riffle "$@" --threads "$SLURM_CPUS_PER_TASK" \
    --shard "$shard/$shards" --checkpoint "shard-$shard.json" &
wait $!
