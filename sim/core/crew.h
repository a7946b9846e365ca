/* Workers that share out a range of packs, each adding into a tally of its own. */
#pragma once

#include "core/study.h"

struct crew;

struct crew *rf_hire_crew(const riffle_study *study, int threads, enum kernel kernel,
                          riffle_error *error);

/* Plays from the start of `packs` until they are done or `seconds` have passed, and adds to the
 * tally. Returns how many were played, at least one; or 0 if one failed. */
uint64_t rf_work(struct crew *crew, struct packs packs, double seconds, int64_t *tally,
                 riffle_error *error);

/* Accepts NULL. */
void rf_dismiss_crew(struct crew *crew);

int rf_default_threads(void);

/* Seconds on a clock that never goes back. */
double rf_now(void);
