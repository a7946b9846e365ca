/* A result: settings, packs, their tally, and the report read from it. */
#pragma once

#include "core/study.h"
#include "text/output.h"

enum { FORMAT_VERSION = 1 };

struct riffle_result {
    const char *game, *command;
    json_t *settings;
    struct packs packs;
    int64_t *tally;
    int tally_length;
    double confidence;
    struct report report;

    /* How it was made. Nothing above depends on this. */
    struct {
        int threads;
        const char *kernel;
        double seconds;
        bool partial;
    } run;
};

/* A result of no packs yet. */
riffle_result *rf_new_result(const riffle_study *study, riffle_error *error);

/* Brings the report up to date with the tally. */
bool rf_report_tally(riffle_result *result, const riffle_study *study, riffle_error *error);

/* These return false only for lack of memory. */
typedef bool write_result_fn(const riffle_result *result, struct output *output);
write_result_fn rf_write_text, rf_write_json, rf_write_csv;
