/* Which seat is studied, and how it back-counts: from settings, and in words. */
#include "casino/setup/seats.h"

#include "casino/setup/house_rules.h"

#include <string.h>

static bool read_threshold(const riffle_settings *settings, const char *name,
                           const struct count_system *system, int above, int *bucket,
                           riffle_error *error)
{
    if (!riffle_is_set(settings, name))
        return true;
    const int count = (int)riffle_get_number(settings, name);
    *bucket = count + above - system->least;
    return (*bucket > 0 && *bucket < system->counts) ||
           rf_fail(error, RIFFLE_BAD_SETTING, "with this count, --%s is from %+d to %+d, not %+d",
                   name, system->least + 1 - above, most_count(system) - above, count);
}

static bool read_back_counting(const riffle_settings *settings, const struct casino_rules *rules,
                               const struct count_system *system, struct studied_seat *studied,
                               char note[NOTE_SIZE], riffle_error *error)
{
    if (!read_threshold(settings, "wong-in", system, 0, &studied->enters_from, error) ||
        !read_threshold(settings, "wong-out", system, 1, &studied->leaves_below, error))
        return false;
    if (!back_counts(studied))
        return true;
    studied->table_change = (int)riffle_get_whole(settings, "table-change");
    const int start = system->fresh - system->least;
    if (rules->cut <= 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "with a fresh shoe each round, there is nothing to back-count");
    if (studied->enters_from && studied->leaves_below > studied->enters_from)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--wong-out must be below --wong-in, or the counter would leave at a count "
                       "at which it enters");
    if (start < studied->leaves_below)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a fresh shoe has a count of %d, so the counter would leave each before its "
                       "first round: give a lower --wong-out, or bet 0 at low counts and stay",
                       system->least + start);
    if (studied->enters_from && start >= studied->enters_from)
        rf_add_note(note, "a fresh shoe's count already reaches --wong-in, so no round is watched");
    return true;
}

/* The ramp bets nothing at all if none is given. */
static bool check_steps(const struct casino_rules *rules, const struct count_system *system,
                        const struct ramp *ramp, int leaves_below, char note[NOTE_SIZE],
                        riffle_error *error)
{
    bool bets[2] = {false}, has_step[2] = {false}; /* by whether the counter stays at the count */
    for (int bucket = 0; bucket < system->counts; bucket++) {
        bets[bucket >= leaves_below] |= ramp->bet[bucket] > 0;
        has_step[bucket >= leaves_below] |= !is_same_step(ramp, bucket, leaves_below);
    }
    if (bets[false] && !bets[true])
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the ramp bets only at counts at which --wong-out has left the table");
    if (has_step[false])
        rf_add_note(note, "the counter leaves at --wong-out, so the ramp's steps at that count and "
                          "below have no effect");
    if (has_step[true] && rules->cut <= 1)
        rf_add_note(note, "with a fresh shoe each round, every bet is made at the same count, so "
                          "the ramp's other steps have no effect");
    return true;
}

bool rf_read_casino_seats(riffle_settings *settings, const struct casino_rules *rules,
                          const struct count_system *system, const struct ramp *ramp,
                          struct casino_seats *seats, char note[NOTE_SIZE], riffle_error *error)
{
    struct studied_seat *studied = &seats->studied;
    const int seat = (int)riffle_get_whole(settings, "seat");
    memcpy(studied->more_hands, ramp->more_hands, sizeof studied->more_hands);
    const int more_hands = most_more_hands(studied);
    if (!rf_check_seat(seat, rules, error))
        return false;
    if (rules->players + more_hands > MAX_CASINO_PLAYERS)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a table has %d places, too few for %d hands beside %d other player%s",
                       MAX_CASINO_PLAYERS, 1 + more_hands, rules->players - 1,
                       rules->players == 2 ? "" : "s");
    if (system && !(read_back_counting(settings, rules, system, studied, note, error) &&
                    check_steps(rules, system, ramp, studied->leaves_below, note, error)))
        return false;
    if (seats->has_others && rules->players == 1)
        rf_add_note(note, "a table of one has no other seats, so --others has no effect there");
    seats->has_studied =
        (seat && rules->players > 1) || seats->has_one_each || more_hands || back_counts(studied);
    studied->seat = seat ? seat - 1 : 0;
    seats->own_strategy = seats->has_one_each ? studied->seat : 0;
    if (seats->has_studied && rules->players > 1)
        rf_resolve(settings, "seat", json_integer(studied->seat + 1));
    return true;
}

void rf_title_casino_seats(const riffle_settings *settings, const struct casino_seats *seats,
                           struct report *report)
{
    if (!seats->has_studied)
        return;
    rf_add_to_title(report, " Seat %d is studied", seats->studied.seat + 1);
    if (seats->has_others)
        rf_add_to_title(report, "; the others play %s", seats->others.name);
    if (riffle_is_set(settings, "hands"))
        rf_add_to_title(report, "; its hands by count are %s",
                        riffle_get_text(settings, "hands", 0));
    if (seats->studied.enters_from)
        rf_add_to_title(report, "; it watches until %+.0f", riffle_get_number(settings, "wong-in"));
    if (seats->studied.leaves_below)
        rf_add_to_title(report, "; it leaves at %+.0f, which costs %d round%s",
                        riffle_get_number(settings, "wong-out"), seats->studied.table_change,
                        seats->studied.table_change == 1 ? "" : "s");
    if (back_counts(&seats->studied))
        rf_add_to_title(report, "; rates are for each round of time, watched or played");
    rf_add_to_title(report, ".");
}
