/* A result: settings, packs, their tally, and the report read from it. */
#pragma once

#include "result/study.h"
#include "text/output.h"

#include <locale.h>

/* The newest. A file has the oldest that can hold it, so that older versions still read it. */
enum { FORMAT_VERSION = 2 };

struct range {
    uint64_t first, count;
};

static inline uint64_t last_of(struct range range)
{
    return range.first + range.count - 1;
}

struct riffle_result {
    const char *game, *command, *unit;
    json_t *settings;
    struct packs packs;   /* with gaps, the lowest and the total */
    struct range *ranges; /* in order and apart; NULL in a fresh run */
    size_t range_count;
    int64_t *tally;
    int tally_length, format_version;
    double confidence;
    struct report report;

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

/* A solver's result has no packs. */
static inline bool is_exact(const riffle_result *result)
{
    return !result->tally;
}

/* Takes over the settings. Fill in the report, and then finish it. */
riffle_result *rf_new_exact_result(const char *game, const char *command, json_t *settings,
                                   const char *note, riffle_error *error);
riffle_result *rf_finish_exact_result(riffle_result *result, riffle_error *error);

/* The caller's locale may write a comma for the decimal point. */
locale_t rf_use_c_locale(void);
void rf_restore_locale(locale_t callers);

/* A result of no packs yet. */
riffle_result *rf_new_result(const riffle_study *study, riffle_error *error);

/* A copy of a result, reported by another study that has the same tally. */
riffle_result *rf_result_under(const riffle_study *study, const riffle_result *original,
                               riffle_error *error);

/* Brings the report up to date with the tally. */
bool rf_report_tally(riffle_result *result, const riffle_study *study, riffle_error *error);

/* Writes a table's first columns, which hold counts or the program's own words, as plain CSV. */
bool rf_write_table(const riffle_result *result, const struct table_form *table, const char *header,
                    int columns, riffle_writer writer, riffle_error *error);

/* These return false only for lack of memory. */
typedef bool write_result_fn(const riffle_result *result, struct output *output);
write_result_fn rf_write_text, rf_write_colour_text, rf_write_json, rf_write_csv, rf_write_html,
    rf_write_svg;
