/* Who sits at a casino study's table, and how the table is described. */
#include "casino/setup/casino.h"

#include "casino/side/side_report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct seating rf_seating_at(const struct casino *casino, int strategy, struct casino_strategy own)
{
    struct seating seating = seating_of(own);
    seating.has_studied = casino->seats.has_studied;
    seating.studied = casino->seats.studied;
    for (int seat = 0; seating.has_studied && seat < casino->rules.players; seat++) {
        /* Equal charts get one address, so that they are compiled once. */
        int first = 0;
        while (memcmp(&played_at(casino, strategy, first)->chart,
                      &played_at(casino, strategy, seat)->chart, sizeof(struct chart)) != 0)
            first++;
        seating.seat[seat].chart = &played_at(casino, strategy, first)->chart;
        seating.seat[seat].is_perfect = played_at(casino, strategy, seat)->is_perfect;
        seating.seat[seat].indices = seat == seating.studied.seat ? own.indices : NULL;
    }
    return seating;
}

bool rf_plays_perfectly(const struct casino *casino)
{
    bool does = casino->seats.has_others && casino->seats.others.is_perfect;
    for (int i = 0; i < casino->strategies.count; i++)
        does |= casino->strategies.of[i].is_perfect;
    return does;
}

void rf_title_casino(const struct casino *casino, struct report *report)
{
    rf_title_rules(casino->base.settings, &casino->rules, report);
    rf_title_counting(&casino->counting, report);
    rf_title_side_bets(&casino->side, report);
    rf_title_casino_seats(casino->base.settings, &casino->seats, report);
}

void rf_tell_gain(const struct casino *casino, double variance_ratio, struct report *report)
{
    if (!casino->subtracts_luck || !isfinite(variance_ratio))
        return;
    char rounded[32];
    snprintf(rounded, sizeof rounded, "%.1e", variance_ratio);
    rf_add_to_finding(report,
                      "With the luck subtracted, this is as exact as %g times as many shoes.",
                      strtod(rounded, NULL));
}
