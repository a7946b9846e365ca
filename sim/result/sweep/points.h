/* Results side by side: the table of a sweep's points, or of results that differ in a few settings.
 */
#pragma once

#include "result/study/result.h"

struct point_name {
    char text[FINDING_SIZE / 4];
};

/* "decks 2, h17 true" */
struct point_name rf_name_point(json_t *values);

/* Puts the point's name before an error's message. Returns false. */
bool rf_blame_point(json_t *values, riffle_error *error);

/* Fills an empty report with the table "points", a title and a finding. It is left without rows if
 * these results do not all have the first one's headline. The points must outlive it. */
void rf_report_points(const struct point points[], size_t count, struct report *report);
