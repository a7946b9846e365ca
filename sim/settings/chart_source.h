/* Charts on their way in from files and settings, and out to reports. */
#pragma once

#include "hands/chart.h"
#include "result/study.h"
#include "settings/input_file.h"

#define CHART_HEADER "hand,2,3,4,5,6,7,8,9,10,A"

#define ASSUMED_ROWS_NOTE                                                                          \
    "a chart leaves out rows that matter, and they were filled in; solve --strategy draws it as "  \
    "it is played"

/* `choices` tells what else the name might have been, for when there is no such file. */
bool rf_load_chart(const char *path, const char *choices, struct chart *chart, bool *has_assumed,
                   riffle_error *error);

/* In settings, a chart is an array of its lines. */
json_t *rf_chart_json(const struct chart *chart);
bool rf_chart_from_json(const json_t *lines, struct chart *chart, riffle_error *error);

/* Adds the table "chart", as far as the kind of hand `last`. */
void rf_report_chart(const struct chart *chart, enum hand_kind last, struct report *report);
