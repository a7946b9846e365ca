/* A count and its indices: from options, to and from settings, and in words. */
#pragma once

#include "casino/strategy.h"
#include "result/study.h"
#include "settings/input_file.h"

#include <riffle/casino.h>

enum { MAX_INDEX_SOURCES = 8 };

struct counting {
    bool is_on;
    struct count_system system;
    double effect[TEN + 1]; /* of removing each card, under these rules and this chart */
    int sources;
    char source[MAX_INDEX_SOURCES][NAME_SIZE]; /* where the indices came from */
    struct indices indices;
};

/* It may add to the note. */
bool rf_take_counting(const riffle_casino_options *options, const struct casino_rules *rules,
                      struct counting *counting, char note[NOTE_SIZE], riffle_error *error);

/* Takes a solver's fraction of a second. Without a count it does nothing. */
bool rf_find_effects(const struct casino_rules *rules, const struct chart *chart,
                     struct counting *counting, riffle_error *error);

/* Returns the settings with the count's added, or NULL. */
json_t *rf_with_counting(json_t *settings, const struct counting *counting);
bool rf_counting_from_json(json_t *settings, const struct casino_rules *rules,
                           struct counting *counting, riffle_error *error);

/* Adds a sentence to the title. */
void rf_title_counting(const struct counting *counting, struct report *report);

/* Adds the tables "counting" and "tags". */
void rf_report_system(const struct counting *counting, struct report *report);
