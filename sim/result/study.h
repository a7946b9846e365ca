/* What a study gives the runner: a way to add packs into a tally of integers, and to read one. */
#pragma once

#include "core/kernel.h"
#include "result/report.h"
#include "settings/json.h"

#include <riffle/study.h>

struct packs {
    uint64_t seed, first, count;
};

/* Takes up to `most` packs off the front of `rest`. Returns false when there are none. */
static inline bool take_packs(struct packs *rest, uint64_t most, struct packs *part)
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
};

struct study_kind {
    const char *game, *command;
    const char *unit;   /* what it calls a pack, if not that */
    size_t size;        /* of the study's own struct, which starts with a riffle_study */
    uint64_t chunk;     /* packs that a worker takes at once: well under a millisecond's work */
    uint64_t max_packs; /* before a tally could overflow, if that is under RIFFLE_MAX_PACKS */

    /* Whatever one thread needs for itself. */
    void *(*open_worker)(const riffle_study *study, struct execution execution,
                         riffle_error *error);
    void (*close_worker)(void *worker);

    /* What this adds must depend on nothing but the settings and the packs. Only a study whose
     * chunk is one pack may fail. */
    bool (*add)(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                riffle_error *error);

    void (*report)(const riffle_study *study, const struct sample *sample, struct report *report);

    /* Whether a tally from a file could have come from that many packs. It must bound every entry,
     * so that merging cannot overflow. */
    bool (*is_possible)(const riffle_study *study, const struct sample *sample);

    /* Sets a zeroed study up from saved settings, which may be damaged. It opens no file and starts
     * no program. */
    bool (*load)(riffle_study *study, json_t *settings, riffle_error *error);
};

enum { NOTE_SIZE = 512 };

struct riffle_study {
    const struct study_kind *kind;
    json_t *settings; /* all that decides a pack's outcome */
    int tally_length;
    int first_format_length; /* of the tally in format 1, if that was shorter; or 0 */
    uint64_t chunk;          /* its kind's, unless it is slower */
    uint64_t max_packs;
    const char *note; /* NULL or empty if there is none */
};

/* Returns the study's own struct. */
void *rf_new_study(const struct study_kind *kind, riffle_error *error);

/* Returns the study, or frees it if it could not be set up or its settings could not be made. */
riffle_study *rf_finish_study(riffle_study *study, bool is_set, riffle_error *error);

/* A real number in settings must read back exactly as it was written, so it keeps nine decimals. */
double rf_as_saved(double number);

/* Adds a remark, unless it is there already. */
void rf_add_note(char note[NOTE_SIZE], const char *remark);
