/* One run of a solution on one batch, and how it went. */
#pragma once

#include "check/named_files.h"
#include "check/problem.h"

#include <riffle/check.h>

struct solution {
    const char *const *command;
    const riffle_settings *settings;
    riffle_stop stop;
    const struct named_files *files;
};

struct trial {
    riffle_failure failure;
    struct buffer input, expected, got, errors;
    int wait_status;
    size_t wrong_line; /* from 1, in a wrong answer */
    bool differs_only_in_blanks;
    bool lacks_its_file; /* the named one for its output */
    bool has_report;     /* of a sanitizer, with which `errors` then starts */
    double seconds, time_limit;
    uint64_t peak_memory;
};

/* The timeout, once for each few hundred cases, so that a slow program is not taken to be stuck. */
double rf_time_limit(const struct solution *solution, size_t cases);

/* Fails if the program could not be run, or on a stop. Free the trial either way. */
bool rf_run_trial(const struct solution *solution, struct batch_of_cases batch, double time_limit,
                  struct trial *trial, riffle_error *error);

void rf_free_trial(struct trial *trial);
