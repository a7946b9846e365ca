/* Runs that choose a study's indices or ramps before it starts. They play shoes of their own, so
 * the shoes that price a choice had no say in it. */
#pragma once

#include "casino/setup/casino.h"

/* Fills in the counting's indices. The settings must be resolved. */
bool rf_derive_top_indices(struct casino *casino, riffle_error *error);

/* For a study of casino sim with a count. */
bool rf_choose_ramp(const struct casino *casino, struct spread spread, struct ramp *ramp,
                    riffle_error *error);

/* Resolves "pilot-sums", from which casino bets chooses a ramp, by playing as many other shoes,
 * within limits. */
bool rf_play_pilot_for_bets(riffle_settings *settings, uint64_t shoes, riffle_error *error);

/* Marks the plays that clearly lose money against the studied seat's chart. So that the points of a
 * sweep agree, they are judged for a lone player with flat bets, at the usual cut. */
bool rf_find_losing_plays(const struct casino *casino, const struct indices *plays,
                          bool loses[DECISIONS], riffle_error *error);
