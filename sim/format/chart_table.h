/* A chart as a table of a report. */
#pragma once

#include "hands/chart_costs.h"
#include "result/report/report.h"

#define CHART_HEADER "hand,2,3,4,5,6,7,8,9,10,A"

/* Adds the table "chart", as far as the kind of hand `last`. */
void rf_report_chart(const struct chart *chart, enum hand_kind last, struct report *report);

/* For a chart that is worth `value`: adds "best", and the table "costs" of its dearest cells. */
void rf_report_costs(const struct chart *chart, double value, const struct chart_costs *costs,
                     struct report *report);
