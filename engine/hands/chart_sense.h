/* Finds a chart that was read by the rules, but surely not as it was meant. */
#pragma once

#include "hands/chart_draft.h"

/* It doubts only what the files left unsaid: the order of columns without a header, and the kind of
 * a bare number without a heading. So a chart that says both may be as bad as it likes. */
bool rf_check_chart_sense(struct chart_draft *draft, riffle_error *error);
