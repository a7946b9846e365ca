/* A chart as a table of a report. */
#pragma once

#include "hands/chart.h"
#include "result/report/report.h"

#define CHART_HEADER "hand,2,3,4,5,6,7,8,9,10,A"

/* Adds the table "chart", as far as the kind of hand `last`. */
void rf_report_chart(const struct chart *chart, enum hand_kind last, struct report *report);
