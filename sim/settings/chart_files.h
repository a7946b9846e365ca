/* Reading the chart at a path: a file, or a folder with one for each kind of hand. */
#pragma once

#include "hands/chart.h"
#include "settings/settings.h"

/* It refuses a reading that is absurd, unless that is the chart `resumed`, which may be NULL. */
bool rf_read_chart_at(const riffle_settings *settings, const char *path,
                      const struct chart *resumed, struct chart *chart, bool *has_assumed,
                      riffle_error *error);

/* Whether a file of this name would be part of the chart in its folder. */
bool rf_is_chart_part(const char *name);
