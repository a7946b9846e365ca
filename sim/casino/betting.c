/* What is to be priced: from options, and to and from settings. */
#include "casino/bets.h"
#include "studies.h"

bool rf_take_betting(struct casino *casino, const riffle_casino_bets_options *options,
                     riffle_error *error)
{
    static const double USUAL_RISK = 0.05, LEAST_RISK = 1e-9, MOST_BANKROLL = 1e12;
    struct betting *betting = &casino->betting;
    *betting = (struct betting){options->bets != NULL, .bankroll = options->bankroll,
                                options->risk != 0 ? rf_as_saved(options->risk) : USUAL_RISK};
    if (!casino->counting.is_on)
        return rf_fail(
            error, RIFFLE_BAD_INPUT,
            "bets are priced from the result of casino sim with a count, such as --count hi-lo");
    if (options->bets && options->spread)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "give a ramp to price, or a spread to find one in, but not both");
    if (!(betting->risk >= LEAST_RISK && betting->risk < 1))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the risk is a fraction from 1e-9 and below 1, such as 0.05 or 5%%, not %g",
                       options->risk);
    if ((double)betting->bankroll > MOST_BANKROLL)
        return rf_fail(error, RIFFLE_BAD_SETTING, "a bankroll is at most 10^12 units");
    return options->bets
               ? rf_parse_ramp(options->bets, &casino->counting.system, &betting->ramp, error)
               : rf_parse_spread(options->spread ? options->spread : "1-12", &betting->spread,
                                 error);
}

json_t *rf_with_betting(json_t *settings, const struct casino *casino)
{
    const struct betting *betting = &casino->betting;
    if (betting->has_ramp)
        rf_set(&settings, "bets",
               json_string(rf_ramp_text(&betting->ramp, &casino->counting.system).text));
    if (betting->spread.most)
        rf_set(&settings, "spread",
               json_sprintf("%d-%d", betting->spread.least, betting->spread.most));
    if (casino->base.kind != &RF_CASINO_BETS)
        return settings;
    if (betting->bankroll)
        rf_set(&settings, "bankroll", json_integer((json_int_t)betting->bankroll));
    rf_set(&settings, "risk", json_real(betting->risk));
    return settings;
}

bool rf_betting_from_json(json_t *settings, struct casino *casino, riffle_error *error)
{
    riffle_casino_bets_options options = {0};
    json_int_t bankroll = 0;
    if (!rf_unpack(settings, error, "{s?s s?s s?I s?F}", "bets", &options.bets, "spread",
                   &options.spread, "bankroll", &bankroll, "risk", &options.risk))
        return false;
    options.bankroll = (uint64_t)bankroll;
    return !(options.bets || casino->base.kind == &RF_CASINO_BETS) ||
           rf_take_betting(casino, &options, error);
}
