/* Adding results of one study and seed into the result of a single run. */
#pragma once

#include "result/store/saved.h"

/* Starts zeroed. */
struct merger {
    riffle_study *study;
    riffle_result *sum;
    const char *first_name;
    struct named_range {
        struct range range;
        const char *name;
    } * parts;
    size_t part_count, results;
};

/* Takes over the result, which was read with the merger's study. The name must
 * outlive the merger. */
bool rf_merge_in(struct merger *merger, riffle_result *result, const char *name,
                 riffle_error *error);

/* Frees the merger's parts. If `is_fine`, and the ranges fit together, it returns the sum. */
riffle_result *rf_finish_merge(struct merger *merger, bool is_fine,
                               const riffle_merge_options *options, riffle_error *error);

/* Copies a caller's options, and checks them. */
bool rf_copy_merge_options(riffle_merge_options *ours, const riffle_merge_options *theirs,
                           riffle_error *error);
