/* What is to be priced, from settings. */
#include "casino/bets/betting.h"

#include "settings/asking.h"
#include "settings/numbers.h"
#include "settings/value.h"
#include "stats/exponential.h"

#include <string.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_SETTING, __VA_ARGS__)

bool rf_chooses_bets(const riffle_settings *settings)
{
    static const char *const NAMES[] = {"bets", "spread", "max-bet", "max-risk", "kelly"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (riffle_is_set(settings, NAMES[i]))
            return true;
    return false;
}

bool rf_asks_for_price(const riffle_settings *settings)
{
    FOR_EACH_SETTING (row)
        if (only_prices(row) && riffle_is_set(settings, row->shown.name))
            return true;
    return false;
}

static bool is_timed(const riffle_settings *settings)
{
    return riffle_is_set(settings, "min-bet") || riffle_is_set(settings, "hours") ||
           riffle_is_set(settings, "rounds-per-hour") || riffle_is_set(settings, "hands-per-hour");
}

void rf_resolve_pricing_defaults(riffle_settings *settings)
{
    /* From 209 rounds for one player to 52 for seven, in Jim Kilby, "Casino Operations Management".
     */
    enum { HANDS_PER_HOUR = 418 };
    if (is_timed(settings) && !riffle_is_set(settings, "rounds-per-hour") &&
        !riffle_is_set(settings, "hands-per-hour"))
        rf_resolve(settings, "hands-per-hour", json_integer(HANDS_PER_HOUR));
    if (riffle_is_set(settings, "bankroll") && !riffle_is_set(settings, "bets") &&
        !riffle_is_set(settings, "max-risk") && !riffle_is_set(settings, "kelly"))
        rf_resolve(settings, "max-risk", json_incref(rf_value(settings, "risk")));
    if (!riffle_is_set(settings, "bets") && !riffle_is_set(settings, "spread") &&
        !riffle_is_set(settings, "max-bet"))
        rf_resolve(settings, "spread", json_string("1-12"));
}

/* As a result will hold it; 0 if it has no value. */
static double read_number(riffle_settings *settings, const char *name)
{
    const double number = rf_as_saved(riffle_get_number(settings, name));
    if (number > 0)
        rf_resolve(settings, name, json_real(number));
    return number;
}

static bool read_risk(riffle_settings *settings, struct betting *betting, riffle_error *error)
{
    betting->risk = read_number(settings, "risk");
    const double kelly = read_number(settings, "kelly");
    betting->bankroll = riffle_get_whole(settings, "bankroll");
    betting->max_risk = read_number(settings, "max-risk");
    if (kelly > 0 && betting->max_risk > 0)
        return REFUSE("--max-risk and --kelly both set the risk: give one");
    betting->max_risk = kelly > 0 ? rf_exp(-2 / kelly) : betting->max_risk;
    return !(betting->max_risk > 0 && riffle_is_set(settings, "bets")) ||
           REFUSE("--max-risk and --kelly find a ramp, so they cannot go with --bets");
}

static bool read_money(riffle_settings *settings, struct betting *betting, riffle_error *error)
{
    enum { ROUNDS_IF_NO_PACE_IS_STORED = 100 };
    betting->is_in_money = riffle_is_set(settings, "min-bet");
    betting->unit = betting->is_in_money ? (int)riffle_get_whole(settings, "min-bet") : 1;
    betting->chip =
        riffle_is_set(settings, "chip") ? (int)riffle_get_whole(settings, "chip") : betting->unit;
    betting->hours = read_number(settings, "hours");
    betting->is_timed = is_timed(settings);
    betting->hands_per_hour = riffle_get_number(settings, "hands-per-hour");
    betting->rounds_per_hour = riffle_get_number(settings, "rounds-per-hour");
    if (betting->hands_per_hour > 0 && betting->rounds_per_hour > 0)
        return REFUSE("--hands-per-hour and --rounds-per-hour both set the pace: give one");
    if (betting->rounds_per_hour == 0)
        betting->rounds_per_hour = ROUNDS_IF_NO_PACE_IS_STORED;

    const int most = (int)riffle_get_whole(settings, "max-bet");
    if (most && most < betting->unit)
        return REFUSE("--max-bet %d is below --min-bet %d", most, betting->unit);
    if (betting->unit % betting->chip || most % betting->chip)
        return REFUSE("a bet of %d cannot be made in chips of %d%s: give a --chip that divides it",
                      betting->unit % betting->chip ? betting->unit : most, betting->chip,
                      riffle_is_set(settings, "chip") ? "" : ", which is --min-bet");
    return !riffle_is_set(settings, "bankroll") ||
           riffle_get_whole(settings, "bankroll") >= (uint64_t)betting->unit ||
           REFUSE("--bankroll is in money, and is below --min-bet %d", betting->unit);
}

static bool read_spread(riffle_settings *settings, struct betting *betting, char note[NOTE_SIZE],
                        riffle_error *error)
{
    const char *text =
        riffle_is_set(settings, "spread") ? riffle_get_text(settings, "spread", 0) : NULL;
    const int chips_a_unit = betting->unit / betting->chip,
              most = (int)riffle_get_whole(settings, "max-bet") / betting->chip;
    struct spread units;
    if (text && betting->has_ramp)
        return REFUSE("give a ramp to price, or a spread to find one in, but not both");
    if (text && most)
        return REFUSE("--spread and --max-bet both set the largest bet: give one");
    if (text && !rf_parse_spread(text, &units, error))
        return false;
    if (text && units.least > 1 && betting->unit > 1)
        rf_add_note(note, "a spread is in units, so both its ends are multiplied by --min-bet; for "
                          "limits in money, give --max-bet instead");
    if (text) {
        rf_resolve(settings, "spread", json_sprintf("%d-%d", units.least, units.most));
        betting->spread = (struct spread){chips_a_unit * (units.least ? units.least : 1),
                                          chips_a_unit * units.most, !units.least};
    } else if (most && !betting->has_ramp) {
        betting->spread = (struct spread){chips_a_unit, .most = most};
    }
    return betting->spread.most <= MOST_SPREAD ||
           REFUSE("a ramp is found in at most %d chips, not %d: give a larger --chip", MOST_SPREAD,
                  betting->spread.most);
}

/* A ramp is in units, unless every bet of it reaches the least bet as it stands. */
static bool put_ramp_in_money(const riffle_settings *settings, int least, struct betting *betting,
                              char note[NOTE_SIZE], riffle_error *error)
{
    const int most = (int)riffle_get_whole(settings, "max-bet");
    const bool is_in_units = betting->unit == 1 || least < betting->unit;
    if (!is_in_units)
        rf_add_note(note, "every bet of the ramp reaches --min-bet, so it is read as money, not as "
                          "units");
    else if (least > 1 && betting->unit > 1)
        rf_add_note(note, "the ramp has a bet below --min-bet, so it is read as units: each bet is "
                          "multiplied by --min-bet");
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++) {
        if (is_in_units && betting->ramp.bet[bucket] > MOST_BET)
            return REFUSE("the ramp has a bet below --min-bet, so it is in units, of which a bet "
                          "has at most %d",
                          MOST_BET);
        const int bet = betting->ramp.bet[bucket] *= is_in_units ? betting->unit : 1;
        if (most && bet > most)
            return REFUSE("the ramp bets %d, which is above --max-bet %d", bet, most);
        if (bet % betting->chip)
            return REFUSE("the ramp bets %d, which cannot be made in chips of %d: give a --chip "
                          "that divides it",
                          bet, betting->chip);
    }
    return true;
}

static struct ramp_text hands_text(const struct ramp *ramp, const struct count_system *system)
{
    struct ramp hands = {0};
    for (int bucket = 0; bucket < system->counts; bucket++)
        hands.bet[bucket] = 1 + ramp->more_hands[bucket];
    return rf_ramp_text(&hands, system);
}

static struct ramp_text hands_in_words(const struct ramp *ramp, const struct count_system *system)
{
    const struct ramp_text text = hands_text(ramp, system);
    return strcmp(text.text, "0:1") ? text : (struct ramp_text){"one hand throughout"};
}

static bool parse_hands(const char *text, const struct count_system *system, struct ramp *ramp,
                        riffle_error *error)
{
    struct ramp hands;
    bool is_read = rf_parse_ramp(text, system, MOST_BET, &hands, NULL);
    for (int bucket = 0; is_read && bucket < system->counts; bucket++) {
        is_read = hands.bet[bucket] >= 1 && hands.bet[bucket] <= MAX_CASINO_PLAYERS &&
                  !hands.more_hands[bucket];
        ramp->more_hands[bucket] = (uint8_t)(hands.bet[bucket] - 1);
    }
    return is_read || REFUSE("--hands is counts from %+d to %+d with their hands, from 1 to %d, "
                             "such as 1:1,2:2; not '%.64s'",
                             system->least, most_count(system), MAX_CASINO_PLAYERS, text);
}

/* The hands decide which cards are dealt, so they outlast the ramp that a result was played with.
 */
static bool read_hands(riffle_settings *settings, const struct count_system *system,
                       struct betting *betting, riffle_error *error)
{
    static const struct ramp ONE_HAND;
    const char *text = riffle_get_text(settings, "hands", 0);
    const bool is_played = strcmp(settings->command.text, "casino bets") == 0;
    struct ramp hands = text || is_played ? ONE_HAND : betting->ramp;
    if (text && !parse_hands(text, system, &hands, error))
        return false;
    if (betting->has_ramp &&
        memcmp(hands.more_hands, betting->ramp.more_hands, sizeof hands.more_hands) != 0)
        return REFUSE(
            is_played ? "this ramp's hands by count are %.200s, but the result was played "
                        "with %.200s; hands change the cards, so simulate it with casino "
                        "sim --bets"
                      : "the ramp's hands by count are %.200s, but --hands says %.200s",
            hands_in_words(&betting->ramp, system).text, hands_in_words(&hands, system).text);
    memcpy(betting->ramp.more_hands, hands.more_hands, sizeof hands.more_hands);
    if (memcmp(hands.more_hands, ONE_HAND.more_hands, sizeof hands.more_hands) != 0)
        rf_resolve(settings, "hands", json_string(hands_text(&hands, system).text));
    else
        rf_reset(settings, "hands");
    return true;
}

/* If the setting names a function, it becomes the ramp that the function gives. */
static bool ask_for_ramp(riffle_settings *settings, const char *name,
                         const struct count_system *system, int most, riffle_error *error)
{
    const riffle_source *function = rf_function_named(settings, riffle_get_text(settings, name, 0));
    struct ramp ramp = {0};
    for (int bucket = 0; function && bucket < system->counts; bucket++) {
        char reply[REPLY_SIZE];
        if (!rf_ask_for_bet(function, system->least + bucket, reply, error))
            return false;
        if (!rf_parse_stake(reply, bucket, &ramp) || ramp.bet[bucket] > most)
            return rf_fail(error, RIFFLE_BAD_INPUT,
                           "%.100s answered %s%.64s%s at a count of %+d, where a bet is a whole "
                           "number from 0 to %d, or 2x4 for two hands of 4",
                           function->name, *reply ? "'" : "nothing", reply, *reply ? "'" : "",
                           system->least + bucket, most);
    }
    if (function)
        rf_resolve(settings, name, json_string(rf_ramp_text(&ramp, system).text));
    return true;
}

bool rf_read_betting(riffle_settings *settings, const struct count_system *system,
                     struct betting *betting, char note[NOTE_SIZE], riffle_error *error)
{
    static const char *const RAMPS[] = {"bets", "hands", "index-bets"};
    *betting = (struct betting){.has_ramp = riffle_get_text(settings, "bets", 0) != NULL};
    if (!system)
        return true;
    if (!read_money(settings, betting, error))
        return false;
    for (int i = 0; i < COUNT_OF(RAMPS); i++)
        if (!ask_for_ramp(settings, RAMPS[i], system, MOST_BET * betting->unit, error))
            return false;
    const char *ramp = riffle_get_text(settings, "bets", 0);
    if (!read_risk(settings, betting, error) || !read_spread(settings, betting, note, error) ||
        (ramp && !rf_parse_ramp(ramp, system, MOST_BET * betting->unit, &betting->ramp, error)))
        return false;
    const int least = ramp ? rf_least_bet(ramp) : 0;
    if (ramp)
        rf_resolve(settings, "bets", json_string(rf_ramp_text(&betting->ramp, system).text));
    return read_hands(settings, system, betting, error) &&
           (!ramp || put_ramp_in_money(settings, least, betting, note, error));
}
