/* The results on a page that are of one command, and differ in a few settings. */
#pragma once

#include "result/study/result.h"

/* Finds the group of a result, which may have no members. Each member's values are those that tell
 * it from the others. */
struct group {
    size_t count;
    struct point *member;
};

bool rf_find_group(const riffle_result *const *results, size_t count, const riffle_result *of,
                   struct group *group);

/* NULL if it is no member. */
json_t *rf_values_in_group(const struct group *group, const riffle_result *result);

void rf_free_group(struct group *group);
