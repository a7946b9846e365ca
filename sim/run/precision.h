/* Stopping at a precision. It is judged only at counts of packs that are fixed in advance, so that
 * neither the clock nor the threads can move the stop. */
#pragma once

#include "result/study/result.h"

/* The first such count above `packs`: 1,000, and then a sixteenth more each time. */
uint64_t rf_next_look(uint64_t packs);

/* About how many packs would bring every headline interval within `precision`, by the report as it
 * stands. It is no more than have been played only if they are all within it now. */
double rf_packs_needed(const riffle_result *result, double precision);

/* If the precision was not reached, notes how many packs it would take. */
void rf_note_shortfall(riffle_result *result, uint64_t most);
