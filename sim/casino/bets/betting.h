/* What is to be priced, from settings. */
#pragma once

#include "casino/bets/ramp.h"
#include "settings/settings.h"

/* A ramp, or a spread within which to find one; with neither, every bet is flat. Bets and the
 * bankroll are in money, of which a unit is 1 unless there is a least bet. */
struct betting {
    bool has_ramp;
    struct ramp ramp;     /* its hands hold even without a ramp */
    struct spread spread; /* in chips */
    int unit, chip;
    uint64_t bankroll;
    double risk;     /* for which a bankroll is shown */
    double max_risk; /* within which a ramp is found, or 0 */

    bool is_in_money;      /* whether there is a least bet */
    bool is_timed;         /* whether money or time was asked about */
    double hands_per_hour; /* the dealer's among them; or 0, and the rounds are known */
    double rounds_per_hour;
    double hours; /* of a trip, or 0 */
};

/* The system may be NULL. It may add to the note. */
bool rf_read_betting(riffle_settings *settings, const struct count_system *system,
                     struct betting *betting, char note[NOTE_SIZE], riffle_error *error);

static inline bool is_priced(const struct betting *betting)
{
    return betting->has_ramp || betting->spread.most;
}

/* Such a setting changes no card that is dealt or played. */
static inline bool only_prices(const struct setting *row)
{
    return row->shown.decides_outcomes && rf_takes("casino bets", row);
}

/* Whether any of those is set. */
bool rf_asks_for_price(const riffle_settings *settings);

/* For a ramp that is priced now: a stored result lacks these defaults, and keeps what it had. */
void rf_resolve_pricing_defaults(riffle_settings *settings);

/* Whether the settings say that a ramp is to be found, or which one is to be priced. */
bool rf_chooses_bets(const riffle_settings *settings);
