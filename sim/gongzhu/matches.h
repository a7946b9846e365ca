/* Studies of whole matches. A pack's number is then a match's. */
#pragma once

#include "gongzhu/lineup.h"

/* Plays up to a span of matches to their ends. */
bool rf_play_matches(const struct lineup *lineup, const struct seating *seating,
                     struct arrangement arrangement, struct packs packs,
                     struct match matches[SPAN_PACKS], riffle_error *error);

/* Adds "deals_per_match" to the last row. */
void rf_add_match_length(riffle_estimate deals, struct report *report);

/* These are gongzhu sim's parts, when it plays matches. */
void rf_shape_matches(riffle_study *study);
bool rf_add_matches(const struct point_sums *point, struct packs packs, riffle_error *error);
void rf_report_matches(const struct lineup *lineup, const struct sample *whole,
                       struct report *report);
bool rf_are_matches_possible(const struct lineup *lineup, const struct sample *whole);
