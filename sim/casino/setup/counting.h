/* A count and its indices: from settings, and in words. */
#pragma once

#include "casino/indices/index_text.h"
#include "casino/play/strategy.h"
#include "result/study/study.h"
#include "settings/input_file.h"

#include <math.h>

enum { MAX_INDEX_SOURCES = 8 };

#define PERFECT_TAKES_NO_INDICES                                                                   \
    "index plays go with a chart and a count of tags, so perfect takes none"

struct counting {
    bool is_on;
    struct count_system system;
    double effect[TEN + 1]; /* of removing each card, under these rules and this chart */
    int sources;
    char source[MAX_INDEX_SOURCES][NAME_SIZE]; /* where the indices came from */
    struct indices indices;
    int top; /* how many of them are to be derived, or 0 */
};

/* A side count in effect tags the ace as a ten, for betting. */
static inline double betting_correlation_of(const struct counting *counting)
{
    struct count_system system = counting->system;
    system.tag[ACE] -= side_count_weight(&system);
    return system.is_perfect ? NAN : rf_correlation_with(&system, counting->effect, system.deck);
}

/* The settings that suit only some counts. */
enum count_option { HOW_ROUNDED, DECK_ESTIMATE, SIDE_COUNT, IRC };
extern const char *const COUNT_OPTIONS[IRC + 1];

/* Why the option, as it is set, does not suit a system of which only the tags have been read; or
 * NULL. */
const char *rf_misfit(const riffle_settings *settings, enum count_option option,
                      const struct count_system *system, struct cards deck);

/* Whether a source of indices is top:N; or insure:C. */
bool rf_is_derived_set(const char *source);
bool rf_is_insurance(const char *source);

/* Adds those of a setting such as "index-plays". */
void rf_read_stored_plays(const json_t *lines, struct indices *indices);

/* Those of the published sets that were asked for. */
void rf_list_published(const struct counting *counting, struct indices *published);

/* Whether the published sets were made for a game with these rules. */
bool rf_suits_published(const struct casino_rules *rules);

/* Names the published plays that were left out, if there are any. */
bool rf_name_left_out(const struct counting *counting, char names[NOTE_SIZE / 2]);

/* It may add to the note. Without a count, this and the next do nothing. */
bool rf_read_counting(const riffle_settings *settings, const struct casino_rules *rules,
                      struct counting *counting, char note[NOTE_SIZE], riffle_error *error);

/* Takes a solver's fraction of a second, unless the settings hold the effects already. */
bool rf_find_effects(const riffle_settings *settings, const struct casino_rules *rules,
                     const struct chart *chart, struct counting *counting, riffle_error *error);

/* Once everything has been checked against what was typed. */
void rf_resolve_counting(riffle_settings *settings, const struct counting *counting);

/* These add to the title: a phrase, and a sentence. */
void rf_title_system(const struct count_system *system, struct report *report);
void rf_title_counting(const struct counting *counting, struct report *report);

/* These add the tables "counting" and "tags", unless the count is perfect. */
void rf_report_correlation(const struct counting *counting, struct report *report);
void rf_report_tags(const struct counting *counting, struct report *report);
