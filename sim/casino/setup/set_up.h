/* Reading a casino study's settings. */
#pragma once

#include "casino/setup/casino.h"

/* The study's struct must start with a casino. The first leaves the count unchecked, and the second
 * finishes it for the chart that is played. */
bool rf_set_up_table(riffle_study *study, riffle_error *error);
bool rf_finish_count(struct casino *casino, const struct chart *chart, riffle_error *error);

/* Both of those, for one strategy that every seat plays, or for one each if a seat can be studied.
 */
bool rf_set_up_casino(riffle_study *study, riffle_error *error);

/* Reads only what shapes a simulation's tally, which needs no solver. */
bool rf_read_tally_settings(struct casino *casino, riffle_error *error);
