/* What a study gives the runner: a way to add packs into a tally of integers, and to read one. */
#pragma once

#include "core/moments.h"
#include "result/report/report.h"
#include "result/study/env_form.h"
#include "result/study/row_form.h"
#include "result/study/tally.h"
#include "settings/settings.h"
#include "text/output.h"

#include <riffle/study.h>

struct packs {
    uint64_t seed, first, count;
};

/* Takes up to `most` packs off the front of `rest`. Returns false when there are none. */
static inline bool next_packs(struct packs *rest, uint64_t most, struct packs *part)
{
    *part = (struct packs){rest->seed, rest->first, rest->count < most ? rest->count : most};
    rest->first += part->count;
    rest->count -= part->count;
    return part->count > 0;
}

static inline struct packs part_of(struct packs whole, uint64_t part, uint64_t parts)
{
    uint64_t start = (uint64_t)((unsigned __int128)whole.count * part / parts);
    uint64_t end = (uint64_t)((unsigned __int128)whole.count * (part + 1) / parts);
    return (struct packs){whole.seed, whole.first + start, end - start};
}

/* How a run wants its packs played. Nothing here may change a result. */
struct execution {
    enum kernel kernel;
    riffle_stop stop;
    const void *first_worker; /* of this run, whose tables later ones may share; or NULL */
};

/* A study while packs are added to it, alone or as a point of a sweep. */
struct point_sums {
    const riffle_study *study;
    void *worker;
    int64_t *tally;
    struct ratio_columns *headline; /* for each pack's part in it, up to a chunk; or NULL */
};

struct study_kind {
    const char *name;   /* of its command, which is a game and a verb, or a verb alone */
    const char *unit;   /* what it calls a pack, if not that */
    size_t size;        /* of the study's own struct, which starts with a riffle_study */
    uint64_t chunk;     /* packs that a worker takes at once: well under a millisecond's work */
    uint64_t max_packs; /* before a tally could overflow, if that is under RIFFLE_MAX_PACKS */
    uint64_t usual_packs;
    const char *priced_from; /* the command whose tallies it reports, if it plays no packs itself */

    /* Fills in a zeroed study and the blocks of its tally, and resolves the settings. They may come
     * from a damaged result. A solver has only this and `report`. */
    bool (*set_up)(riffle_study *study, riffle_settings *settings, riffle_error *error);

    /* Fills in only the blocks, and quickly. NULL if no sweep of it could have too many sums. */
    bool (*shape)(riffle_study *study, riffle_settings *settings, riffle_error *error);

    /* Whatever one thread needs for itself. */
    void *(*open_worker)(const riffle_study *study, struct execution execution,
                         riffle_error *error);
    void (*close_worker)(void *worker);
    size_t worker_size; /* of a PLAIN_WORKER */

    /* What this adds must depend on nothing but the settings and the packs. Only a study whose
     * chunk is one pack may fail. */
    bool (*add)(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                riffle_error *error);

    void (*report)(const riffle_study *study, const struct sample *sample, struct report *report);

    /* Whether a tally from a file could have come from that many packs. It must bound every entry,
     * so that merging cannot overflow. */
    bool (*is_possible)(const riffle_study *study, const struct sample *sample);

    /* Tells how each pack is played; or NULL. */
    bool (*replay)(const riffle_study *study, void *worker, struct packs packs,
                   struct output *output, riffle_error *error);

    const struct row_form *rows; /* in place of that, if it tells them as rows */
    const struct env_form *env;  /* an environment has only this and `set_up` */

    /* A study that can be swept has this, and rf_add_alone for `add`. There is one point, unless
     * each plays within the next. */
    bool (*add_points)(const struct point_sums points[], int count, struct packs packs,
                       riffle_error *error);
    int most_in_headline; /* in any of a pack's columns */

    /* Whether its play of every pack is the start of the other's; or NULL. */
    bool (*plays_within)(const riffle_study *study, const riffle_study *other);

    /* Only a sweep has this. */
    bool (*report_points)(const riffle_study *study, riffle_result *result, riffle_error *error);

    /* Frees what set_up took; or NULL. */
    void (*tear_down)(riffle_study *study);
};

/* For a worker that is only memory: a struct that starts with its kernel, and is otherwise zero. */
#define PLAIN_WORKER(type)                                                                         \
    .open_worker = rf_open_plain_worker, .close_worker = free, .worker_size = sizeof(type)

void *rf_open_plain_worker(const riffle_study *study, struct execution execution,
                           riffle_error *error);

bool rf_add_alone(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                  riffle_error *error);

/* The one list of them, which ends with NULL. */
extern const struct study_kind *const RF_STUDY_KINDS[];

struct riffle_study {
    const struct study_kind *kind;
    riffle_settings *settings; /* as it has resolved them */
    json_t *stored;            /* the same, as its results have them */
    riffle_settings *typed;    /* as they were given; NULL for a point, or a result's study */
    uint64_t left_out;         /* for a result's study, rf_hash_left_out of its file */
    struct tally_shape shape;
    uint64_t chunk, max_packs, usual_packs; /* its kind's, unless it has set others */
    bool has_last_pack;                     /* its packs come from a file, and number `max_packs` */
    bool could_be_lean;                     /* and would then have a higher `max_packs` */
    bool is_partial;                        /* its set-up was stopped, and it has what was done */
    struct keeper *keeper;                  /* that watched its set-up, and is its own; or NULL */
    char note[NOTE_SIZE];

    const riffle_study *earlier; /* the point before it in a sweep, whose solving it may reuse */
    struct {
        double unit; /* what a ratio of 1 is worth; 0 if the columns are not of its headline */
        double step; /* the least by which a pack's top usually moves, in that unit */
    } headline;
};

static inline bool is_solver(const struct study_kind *kind)
{
    return kind->report && !kind->add;
}

const struct study_kind *rf_study_kind_named(const char *command, riffle_error *error);

/* A lone study of any kind. It takes over the settings, and passes a NULL on. */
riffle_study *rf_new_study(riffle_settings *settings, riffle_error *error);

/* The same as a point of a sweep, after the `earlier` one or NULL. */
riffle_study *rf_new_point(riffle_settings *settings, const riffle_study *earlier,
                           riffle_error *error);

/* The sums that such a point would keep, by its kind's `shape`; 0 on failure. It takes over the
 * settings. */
int rf_count_sums(riffle_settings *settings, riffle_error *error);

/* The packs, cut by powers of ten until squares of up to `most` can be added for each. */
uint64_t rf_packs_that_fit(uint64_t packs, int64_t most);
