/* Finding the strategies that names stand for, and recording them in settings. */
#pragma once

#include "blackjack/strategy.h"
#include "settings/chart_source.h"

enum { MAX_STRATEGIES = 32 };

struct strategies {
    int count;
    struct named_strategy {
        char name[NAME_SIZE];
        struct strategy strategy;
        struct chart chart;
    } of[MAX_STRATEGIES];
    char note[NOTE_SIZE]; /* how the charts were read, if that needs saying */
};

/* Adds one, or with `may_sweep`, all that "stick:12..20" stands for. */
bool rf_add_strategy(struct strategies *list, const char *name, bool may_sweep,
                     riffle_error *error);

bool rf_add_chart(struct strategies *list, const char *name, const struct chart *chart,
                  riffle_error *error);

/* Adds "strategies" to the settings, and "charts" if there are any. Returns the
 * settings, or NULL. */
json_t *rf_with_strategies(json_t *settings, const struct strategies *list);

/* The reverse. It reads no file. */
bool rf_strategies_from_json(const json_t *settings, struct strategies *list, riffle_error *error);
