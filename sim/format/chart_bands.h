/* A chart's table as people are shown it, on a terminal or a page. */
#pragma once

#include "result/report/report.h"

/* A run of equal rows, such as "H13-16". */
struct chart_band {
    char hands[16];
    const struct row *row;
};

/* Returns false when no row is left. */
bool rf_next_band(struct rows *rest, struct chart_band *band);

/* Hit, stand, double, split, surrender, and anything else. Each has a colour. */
enum { PLAY_KINDS = 6 };
int rf_play_kind(const char *play);

const char *rf_chart_legend(struct rows rows);

/* In characters, for the bands' names. */
int rf_room_for_hands(struct rows rows);
