/* A result: settings, packs, their tally, and the report read from it. */
#pragma once

#include "result/study/study.h"

/* The format that is written. Format 1 is still read. */
enum { FORMAT_VERSION = 2 };

struct range {
    uint64_t first, count;
};

static inline uint64_t last_of(struct range range)
{
    return range.first + range.count - 1;
}

/* One of a sweep's points, or of several results side by side. */
struct point {
    json_t *values; /* of the settings that tell it from the others, by name */
    riffle_result *result;
    bool is_paired;
    riffle_estimate error_bar; /* of its paired difference from the first, around 0 */
};

struct riffle_result {
    const char *name, *unit; /* of its kind */
    char game[16];
    const char *command;
    json_t *settings, *tally_axes;
    struct packs packs;   /* with gaps, the lowest and the total */
    struct range *ranges; /* in order and apart; NULL in a fresh run */
    size_t range_count;
    int64_t *tally;
    int tally_length;
    double confidence;
    struct report report;
    struct point *point;
    size_t points;

    /* How it was made. Nothing above depends on this. */
    struct {
        int threads, ranks;
        struct range shard_of; /* the whole that it is a shard of, or empty */
        const char *kernel;
        double seconds;
        bool partial;
        double precision, packs_needed; /* 0 if none was asked for */
    } run;
    char note[NOTE_SIZE];
};

/* There is always a first. */
static inline struct range range_of(const riffle_result *result, size_t index)
{
    return result->ranges ? result->ranges[index]
                          : (struct range){result->packs.first, result->packs.count};
}

/* A solver's result has no packs, and separate results side by side have none in common. */
static inline bool is_exact(const riffle_result *result)
{
    return !result->tally;
}

/* Reports a solver's study, and frees it. It passes a NULL on. */
riffle_result *rf_solved(riffle_study *study, riffle_error *error);

/* A result of no packs yet. */
riffle_result *rf_new_result(const riffle_study *study, riffle_error *error);

/* A copy of a result, reported by another study that has the same tally. */
riffle_result *rf_result_under(const riffle_study *study, const riffle_result *original,
                               riffle_error *error);

/* Replaces its points with that many empty ones. */
bool rf_make_room_for_points(riffle_result *result, size_t count, riffle_error *error);

/* Brings the report up to date with the tally. */
bool rf_report_tally(riffle_result *result, const riffle_study *study, riffle_error *error);
