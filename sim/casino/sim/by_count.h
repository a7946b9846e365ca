/* The expectation at each count. */
#pragma once

#include "casino/setup/casino.h"

/* Adds the table "by_count". */
void rf_report_by_count(const struct casino *casino, const struct sample *whole, double all_rounds,
                        bool is_for_pages, struct report *report);
