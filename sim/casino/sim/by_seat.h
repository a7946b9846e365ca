/* How each seat fares, and how the studied one spends its time. */
#pragma once

#include "casino/setup/casino.h"

/* These add, as far as they apply, the table "back_counting"; and that, "hands" and "seats". */
void rf_report_back_counting(const struct casino *casino, const struct sample *whole,
                             struct report *report);
void rf_report_casino_seats(const struct casino *casino, const struct sample *whole,
                            struct report *report);
