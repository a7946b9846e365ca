/* The setting "strategy" in both Black Jack games: the charts that names stand for. */
#pragma once

#include "hands/chart.h"
#include "hands/stick.h"
#include "settings/asking.h"
#include "settings/input_file.h"
#include "settings/settings.h"

enum { MAX_STRATEGIES = 32 };

struct strategies {
    int count;
    struct named_strategy {
        char name[NAME_SIZE];
        struct stick stick; /* zero unless it is one */
        struct chart chart;
        bool is_users_own;
        bool
            is_perfect; /* it remembers the cards; its chart is a fresh pack's, and is not stored */
        bool is_just_solved; /* and not taken from a result or a checkpoint */
    } of[MAX_STRATEGIES];
};

/* What a game adds to thresholds and files. */
struct solved_strategies {
    const char *examples; /* for a message */
    struct {
        const char *typed, *shown;
    } names[12];
    bool (*solve)(const void *context, const char *shown, struct chart *chart, riffle_error *error);
    const void *context;
    bool may_sweep; /* as in "stick:12..20" */
    struct asked_hands hands;
};

/* It may add to the note. */
bool rf_read_strategies(const riffle_settings *settings, struct solved_strategies game,
                        struct strategies *list, char note[NOTE_SIZE], riffle_error *error);

/* The same for a setting of one strategy, which it then resolves. */
bool rf_read_strategy(riffle_settings *settings, const char *setting, const char *chart_setting,
                      struct solved_strategies game, struct named_strategy *strategy,
                      char note[NOTE_SIZE], riffle_error *error);

/* Resolves "strategy" to their names, and "charts" to their rows if there are any. */
void rf_resolve_strategies(riffle_settings *settings, const struct strategies *list);

/* The same for a setting of one strategy, and that of its chart. */
void rf_resolve_strategy(riffle_settings *settings, const char *setting, const char *chart_setting,
                         const struct named_strategy *strategy);

/* In settings, a chart is an array of its lines. */
bool rf_chart_from_json(const json_t *lines, struct chart *chart, riffle_error *error);
