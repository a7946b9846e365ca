/* What is to be priced, from settings. */
#pragma once

#include "casino/ramp.h"
#include "settings/settings.h"

/* A ramp, or a spread within which to find one; with neither, every bet is flat. */
struct betting {
    bool has_ramp;
    struct ramp ramp;
    struct spread spread;
    uint64_t bankroll;
    double risk;
};

bool rf_take_betting(riffle_settings *settings, const struct count_system *system,
                     struct betting *betting, riffle_error *error);
