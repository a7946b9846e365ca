/* Putting a table of seats into a sentence. */
#pragma once

#include "result/report/report.h"

/* The report must start with its seats, whose first cells are their numbers and strategies. It does
 * not say that seats differ, which their own intervals cannot show. */
void rf_find_range_of_seats(struct report *report, const char *metric, const char *verb,
                            const char *unit);
