/* Ramps and spreads as text. */
#include "casino/bets/ramp.h"

#include "text/minus.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Passes over the blanks on both sides. */
static bool read_whole(const char **text, long *number)
{
    char *end;
    const char *digits = *text + strspn(*text, " \t");
    const bool is_negative = rf_skip_minus(&digits);
    *number = strtol(digits, &end, 10);
    const bool is_number = is_negative ? is_digit(*digits) : end > digits;
    *number = is_negative && is_number ? -*number : *number;
    *text = end + strspn(end, " \t");
    return is_number;
}

static bool skip_mark(const char **text, const char *marks)
{
    bool is_there = **text && strchr(marks, **text);
    *text += is_there;
    return is_there;
}

static bool skip_currency(const char **text)
{
    static const char *const SIGNS[] = {"$", "€", "£"};
    const char *at = *text + strspn(*text, " \t");
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strncmp(at, SIGNS[i], strlen(SIGNS[i])) == 0) {
            *text = at + strlen(SIGNS[i]);
            return true;
        }
    }
    return false;
}

/* BET, or HANDSxBET. */
static bool read_stake(const char **text, int most_bet, long *hands, long *bet, bool *is_money)
{
    const bool has_sign = skip_currency(text);
    *hands = 1;
    *is_money |= has_sign;
    if (!read_whole(text, bet))
        return false;
    if (has_sign || !skip_mark(text, "xX"))
        return *bet >= 0 && *bet <= most_bet;
    *hands = *bet;
    *is_money |= skip_currency(text);
    return read_whole(text, bet) && *bet >= 1 && *bet <= most_bet && *hands >= 1 &&
           *hands <= MAX_CASINO_PLAYERS;
}

bool rf_parse_stake(const char *text, int bucket, struct ramp *ramp)
{
    long hands, bet;
    bool is_money = false;
    if (!read_stake(&text, INT_MAX, &hands, &bet, &is_money) || *text || is_money)
        return false;
    ramp->bet[bucket] = (int)bet;
    ramp->more_hands[bucket] = (uint8_t)(hands - 1);
    return true;
}

int rf_least_bet(const char *text)
{
    long least = INT_MAX, hands, bet;
    bool is_money = false;
    while ((text = strchr(text, ':')) && skip_mark(&text, ":"))
        if (read_stake(&text, INT_MAX, &hands, &bet, &is_money) && bet > 0 && bet < least)
            least = bet;
    return (int)least;
}

bool rf_parse_ramp(const char *text, const struct count_system *system, int most_bet,
                   struct ramp *ramp, riffle_error *error)
{
    bool is_given[MAX_COUNTS] = {false}, stakes = false, is_money = false;
    int first = system->counts;
    *ramp = (struct ramp){0};
    for (const char *at = text; *at || at == text; skip_mark(&at, ",;")) {
        long count, hands, bet;
        const bool has_count = read_whole(&at, &count);
        skip_mark(&at, "+"); /* every bet holds upwards */
        if (!has_count || !skip_mark(&at, ":") ||
            !read_stake(&at, most_bet, &hands, &bet, &is_money) ||
            (*at && !strchr(",; \t", *at) && !is_blank(at[-1])))
            return rf_fail(
                error, RIFFLE_BAD_SETTING,
                "a ramp is counts with their bets, such as 1:1,2:2,3:4,4:8, and a bet is "
                "whole, from 0 to %d; 4:2x6 plays 2 hands, of at most %d, for 6 each; not '%.64s'",
                most_bet, MAX_CASINO_PLAYERS, text);
        if (count < system->least || count > most_count(system))
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "a ramp for this count can change its bet from %+d to %+d, not at %+ld",
                           system->least, most_count(system), count);
        int bucket = count_bucket(system, (int)count);
        if (is_given[bucket])
            return rf_fail(error, RIFFLE_BAD_SETTING, "the ramp gives the count %+ld twice", count);
        is_given[bucket] = true;
        ramp->bet[bucket] = (int)bet;
        ramp->more_hands[bucket] = (uint8_t)(hands - 1);
        first = bucket < first ? bucket : first;
        stakes |= bet > 0;
    }
    if (is_money && rf_least_bet(text) < most_bet / MOST_BET)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the ramp is in money and bets %d, which is below --min-bet %d",
                       rf_least_bet(text), most_bet / MOST_BET);
    for (int bucket = 0, from = first; bucket < system->counts; bucket++) {
        from = is_given[bucket] ? bucket : from;
        ramp->bet[bucket] = ramp->bet[from];
        ramp->more_hands[bucket] = ramp->more_hands[from];
    }
    return stakes || rf_fail(error, RIFFLE_BAD_SETTING, "the ramp never bets anything");
}

struct ramp_text rf_ramp_text(const struct ramp *ramp, const struct count_system *system)
{
    struct ramp_text ramp_text;
    int first = 0, used = 0;
    while (first + 1 < system->counts && is_same_step(ramp, first + 1, 0))
        first++;
    first = first + 1 < system->counts ? first : count_bucket(system, 0);
    for (int bucket = first; bucket < system->counts; bucket++) {
        const char hands[] = {(char)('1' + ramp->more_hands[bucket]), 'x', '\0'};
        if (bucket == first || !is_same_step(ramp, bucket, bucket - 1))
            used += snprintf(ramp_text.text + used, sizeof ramp_text.text - (size_t)used,
                             "%s%d:%s%d", used ? "," : "", system->least + bucket,
                             ramp->more_hands[bucket] ? hands : "", ramp->bet[bucket]);
    }
    return ramp_text;
}

bool rf_parse_spread(const char *text, struct spread *spread, riffle_error *error)
{
    const char *at = text;
    long least, most;
    if (!read_whole(&at, &least) || !(rf_skip_minus(&at) || skip_mark(&at, ":")) ||
        !read_whole(&at, &most) || *at || least < 0 || most < least || most < 1 ||
        most > MOST_SPREAD)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a spread is the least and the most units, such as 1-12, from 0 to %d; not "
                       "'%.64s'",
                       MOST_SPREAD, text);
    *spread = (struct spread){(int)least, .most = (int)most};
    return true;
}
