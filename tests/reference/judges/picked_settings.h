/* Settings of every kind for a table, as a user would give them. */
#pragma once

#include "reference/judges/casino_judge.h"
#include "settings/settings.h"

struct chooser {
    pick_fn *pick;
    void *source;
};

static inline int choose(struct chooser chooser, int limit)
{
    return chooser.pick(chooser.source, limit);
}

/* A large case goes by the seed, which a fuzzer cannot steer, or it would make no others. */
static inline bool is_large_case(uint64_t seed, uint64_t one_in)
{
    return (seed >> 32) % one_in == 0;
}

PRINTF_LIKE(3, 4) void set_to(riffle_settings *settings, const char *name, const char *format, ...);

/* Gives the settings the rules, by their options. */
void set_house_rules(riffle_settings *settings, const struct casino_rules *rules);

/* Makes a setting name a function that answers from the chart, which must outlive the settings. */
void set_chart(riffle_settings *settings, const char *name, const struct chart *chart);

/* One that hits or stands at random. */
struct chart pick_contest_chart(struct chooser chooser);
