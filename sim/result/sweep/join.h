/* Separate results of one command as the points of one result. */
#pragma once

#include "result/study/result.h"

/* Gives each point the values of the settings in which the results differ. If those are none or too
 * many, it numbers the points instead, and `*is_named` is false. */
bool rf_tell_points_apart(struct point points[], size_t count, bool *is_named, riffle_error *error);

/* Reports the points, and adds to the title what each was played on. */
void rf_report_joined(const struct point points[], size_t count, struct report *report);

/* A result that has no points yet. */
riffle_result *rf_start_joining(riffle_error *error);

/* Takes over the result, or its points if it has any, and passes a NULL on. */
bool rf_join(riffle_result *joined, riffle_result *result, riffle_error *error);

/* Reports the result, or frees it unless all is fine. */
riffle_result *rf_finish_joining(riffle_result *joined, bool is_fine, riffle_error *error);
