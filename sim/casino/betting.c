/* What is to be priced, from settings. */
#include "casino/betting.h"

#include "settings/numbers.h"
#include "settings/value.h"

/* A simulation has no such setting, and prices its ramp at the default. */
static double risk_of(const riffle_settings *settings)
{
    json_t *usual = rf_usual_value(rf_setting_named("casino bets", "risk"));
    const double risk =
        json_real_value(riffle_is_set(settings, "risk") ? rf_value(settings, "risk") : usual);
    json_decref(usual);
    return rf_as_saved(risk);
}

bool rf_take_betting(riffle_settings *settings, const struct count_system *system,
                     struct betting *betting, riffle_error *error)
{
    const char *ramp = riffle_get_text(settings, "bets", 0),
               *spread = riffle_get_text(settings, "spread", 0);
    *betting = (struct betting){ramp != NULL, .bankroll = riffle_get_whole(settings, "bankroll"),
                                risk_of(settings)};
    if (ramp && spread)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "give a ramp to price, or a spread to find one in, but not both");
    if ((ramp && !rf_parse_ramp(ramp, system, &betting->ramp, error)) ||
        (spread && !rf_parse_spread(spread, &betting->spread, error)))
        return false;
    if (ramp)
        rf_resolve(settings, "bets", json_string(rf_ramp_text(&betting->ramp, system).text));
    if (spread)
        rf_resolve(settings, "spread",
                   json_sprintf("%d-%d", betting->spread.least, betting->spread.most));
    rf_resolve(settings, "risk", json_real(betting->risk));
    return true;
}
