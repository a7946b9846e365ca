/* A check that is under way: it gives a solution batches of cases, until one fails. */
#pragma once

#include "check/trial.h"

struct check {
    struct solution solution;
    const struct problem *problem;
    riffle_verdict *verdict;
    double pace;            /* the largest share of its time limit that a run has needed */
    double seconds_a_case;  /* in the last run */
    double program_seconds; /* in all the runs, shrinking apart */
};

/* These return false after an error, or after a failure that they have put in the verdict. */
bool rf_passes(struct check *check, struct batch_of_cases batch, riffle_error *error);
bool rf_passes_corners(struct check *check, riffle_error *error);
bool rf_passes_shuffled(struct check *check, double most_cases, double seconds,
                        riffle_error *error);
