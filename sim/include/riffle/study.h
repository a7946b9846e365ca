/* Running a study over a range of packs. */
#ifndef RIFFLE_STUDY_H
#define RIFFLE_STUDY_H

#include <riffle/cluster.h>
#include <riffle/result.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A question with its settings. It never changes, so several runs may share it. */
typedef struct riffle_study riffle_study;

enum { RIFFLE_MAX_THREADS = 1024 };

/* No study takes a longer run. Some take less, so that their tallies cannot overflow. */
#define RIFFLE_MAX_PACKS UINT64_C(100000000000000)

typedef struct riffle_progress {
    uint64_t packs;          /* played so far */
    uint64_t expected_packs; /* at the end */
    double seconds;
    uint64_t resumed_packs; /* those that came from a checkpoint, and took none of that time */

    /* NULL, unless the study is still being made. The counts above are then of this, such as
     * "point"; see riffle_study_for_run. */
    const char *set_up_unit;
} riffle_progress;

typedef struct riffle_run_options {
    size_t size;
    uint64_t seed;
    uint64_t first;     /* the number of the first pack */
    uint64_t packs;     /* required; with a precision, the most to play */
    int threads;        /* every core by default */
    const char *kernel; /* the fastest by default */
    double confidence;  /* 0.95 by default */

    /* Called on the caller's thread after each batch of at most about a tenth of a second. If it
     * returns false the run stops, and its result, marked as partial, covers an unbroken range from
     * the first pack. */
    bool (*watch)(void *context, const riffle_progress *progress);
    void *context;

    /* If not zero, the run stops once every headline interval reaches no further than this from its
     * mean. It stops on the same pack for any number of threads. */
    double precision;

    /* If `shards` is not zero, only this part of the packs is played; see riffle_shard. */
    uint64_t shard, shards;

    /* A file that the result is saved to as the run goes, and that the run resumes from. If a save
     * fails, the run stops and still returns its result, but the error's cause is not 0. */
    const char *checkpoint;
    double checkpoint_seconds; /* between saves; 3 by default */
    bool prefer_saved_seed;    /* to `seed`, where otherwise they must be equal */

    riffle_cluster *cluster;

    /* Stops a slow player within its pack, where `watch` must wait for the pack to end. The result
     * is then partial; if no pack was finished there is none, and the cause is RIFFLE_STOPPED. */
    riffle_stop stop;

    /* If a player fails, the packs before the failure are returned as a partial result, and the
     * error's cause is not 0. */
    bool keep_partial;
} riffle_run_options;

/* The result is the same to the bit for any number of threads and any kernel. It does not depend on
 * the study staying alive. */
riffle_result *riffle_run(const riffle_study *study, const riffle_run_options *options,
                          riffle_error *error);

/* Narrows a range to part `shard`, from 0, of `shards` parts that are as equal as can be. */
bool riffle_shard(uint64_t shard, uint64_t shards, uint64_t *first, uint64_t *packs,
                  riffle_error *error);

uint64_t riffle_study_max_packs(const riffle_study *study);

/* What a user should be told about how the settings were read, or NULL. */
const char *riffle_study_note(const riffle_study *study);

/* Accepts NULL. */
void riffle_study_free(riffle_study *study);

/* A seed from the system's entropy. It is below 2^53, so no JSON reader can round it. */
bool riffle_fresh_seed(uint64_t *seed, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
