/* A count and its indices: from settings, and in words. */
#pragma once

#include "casino/strategy.h"
#include "result/study.h"
#include "settings/input_file.h"

enum { MAX_INDEX_SOURCES = 8 };

struct counting {
    bool is_on;
    struct count_system system;
    double effect[TEN + 1]; /* of removing each card, under these rules and this chart */
    int sources;
    char source[MAX_INDEX_SOURCES][NAME_SIZE]; /* where the indices came from */
    struct indices indices;
};

/* It may add to the note. Without a count, this and the next do nothing. */
bool rf_take_counting(const riffle_settings *settings, const struct casino_rules *rules,
                      struct counting *counting, char note[NOTE_SIZE], riffle_error *error);

/* Takes a solver's fraction of a second, unless the settings hold the effects already. */
bool rf_find_effects(const riffle_settings *settings, const struct casino_rules *rules,
                     const struct chart *chart, struct counting *counting, riffle_error *error);

/* Once everything has been checked against what was typed. */
void rf_resolve_counting(riffle_settings *settings, const struct counting *counting);

/* Adds a sentence to the title. */
void rf_title_counting(const struct counting *counting, struct report *report);

/* Adds the tables "counting" and "tags". */
void rf_report_system(const struct counting *counting, struct report *report);
