/* Sets up what the casino studies share. */
#include "casino/setup/set_up.h"

#include "casino/setup/asked_plays.h"
#include "casino/setup/check_counting.h"
#include "casino/setup/pilot.h"
#include "casino/solve/solver.h"
#include "settings/resumed.h"

#include <stdio.h>
#include <string.h>

static bool are_alike_but_for_seats_and_cut(const struct casino_rules *a,
                                            const struct casino_rules *b)
{
    FOR_EACH_SETTING (row) {
        const size_t at = row->rule - 1,
                     size = row->shown.type == RIFFLE_SETTING_FLAG ? sizeof(bool) : sizeof(int);
        if (row->rule && at != offsetof(struct casino_rules, players) &&
            at != offsetof(struct casino_rules, rounds) &&
            memcmp((const char *)a + at, (const char *)b + at, size) != 0)
            return false;
    }
    return a->pays == b->pays && a->per == b->per;
}

/* The last point before this one in a sweep that the solver cannot tell from it; or NULL. */
static const struct casino *solved_before(const struct casino *casino)
{
    const riffle_study *earlier = casino->base.earlier;
    while (earlier && !are_alike_but_for_seats_and_cut(&((const struct casino *)earlier)->rules,
                                                       &casino->rules))
        earlier = earlier->earlier;
    return (const struct casino *)earlier;
}

static bool solve_basic(const void *study, const char *name, struct chart *chart,
                        riffle_error *error)
{
    const struct casino *casino = study, *before = solved_before(casino);
    for (const struct casino *source = casino; source; source = source == casino ? before : NULL) {
        const struct strategies *list = &source->strategies;
        for (const struct named_strategy *its = list->of; its < list->of + list->count; its++) {
            if (&its->chart != chart && strcmp(its->name, name) == 0) {
                *chart = its->chart;
                return true;
            }
        }
    }
    return rf_basic_strategy(&casino->rules, chart, error);
}

static bool all_play_alike(const struct strategies *list)
{
    for (int i = 1; i < list->count; i++)
        if (strcmp(list->of[i].name, list->of->name) != 0)
            return false;
    return true;
}

static bool read_strategies(struct casino *casino, riffle_error *error)
{
    riffle_settings *settings = casino->base.settings;
    struct casino_seats *seats = &casino->seats;
    const struct solved_strategies game = {"basic, perfect, stick:17",
                                           {{"basic", "basic"}, {"perfect", "perfect"}},
                                           solve_basic,
                                           casino,
                                           .hands =
                                               rf_hands_under(&casino->rules, system_of(casino))};
    if (counts_perfectly(casino) && !riffle_is_set(settings, "strategy"))
        rf_resolve(settings, "strategy", json_pack("[s]", "perfect"));
    if (!rf_read_strategies(settings, game, &casino->strategies, casino->base.note, error))
        return false;
    if (seats->has_one_each && all_play_alike(&casino->strategies)) {
        seats->has_one_each = false;
        casino->strategies.count = 1;
    }
    rf_resolve_strategies(settings, &casino->strategies);
    seats->has_others = riffle_is_set(settings, "others");
    return !seats->has_others || rf_read_strategy(settings, "others", "others-chart", game,
                                                  &seats->others, casino->base.note, error);
}

static void read_luck(struct casino *casino)
{
    enum { SHORT_RUN = 100000 }; /* with the luck subtracted, as exact as ten million or more */
    riffle_study *study = &casino->base;
    riffle_settings *settings = study->settings;
    study->could_be_lean = !riffle_is_set(settings, "variance-reduction") && !settings->is_lean;
    if (!riffle_is_set(settings, "variance-reduction") && settings->is_lean)
        rf_unset(settings, "variance-reduction");
    casino->subtracts_luck = riffle_get_whole(settings, "variance-reduction");
    /* A checkpoint that is past the short run is on its way to the long one. */
    if (casino->subtracts_luck && settings->resumed.packs <= SHORT_RUN)
        study->usual_packs = SHORT_RUN;
}

static void note_rounds(const struct casino_rules *rules, bool has_cut, char note[NOTE_SIZE])
{
    if (rules->rounds && has_cut)
        rf_add_note(note, "the dealer shuffles after --rounds, wherever the cut would be");
    if (rules->rounds > 1 && usual_depth(rules) == rules->cut)
        rf_add_note(
            note,
            "a shoe often has too few cards for that many --rounds, and is then played to its end");
}

static bool read_game(struct casino *casino, riffle_error *error)
{
    riffle_study *study = &casino->base;
    riffle_settings *settings = study->settings;
    const bool has_cut = riffle_is_set(settings, "cut") || riffle_is_set(settings, "penetration");
    read_luck(casino);
    if (!rf_read_house_rules(settings, &casino->rules, error) ||
        !rf_read_counting(settings, &casino->rules, &casino->counting, study->note, error))
        return false;
    note_rounds(&casino->rules, has_cut, study->note);
    casino->rules.deals_suits |= casino->counting.system.has_red_sevens;
    return rf_read_side_bets(settings, &casino->rules, system_of(casino), &casino->side, error) &&
           rf_read_betting(settings, system_of(casino), &casino->betting, study->note, error);
}

static bool read_seats(struct casino *casino, riffle_error *error)
{
    return rf_read_casino_seats(casino->base.settings, &casino->rules, system_of(casino),
                                &casino->betting.ramp, &casino->seats, casino->base.note, error);
}

/* A perfect player takes a hundred times as long over a shoe, and a perfect count thousands. */
static void allow_for_perfect_play(struct casino *casino)
{
    enum { PERFECT_RUN = 10000, PERFECT_COUNTS_RUN = 2000 };
    const uint64_t most = counts_perfectly(casino) ? PERFECT_COUNTS_RUN : PERFECT_RUN;
    if (rf_plays_perfectly(casino) || counts_perfectly(casino)) {
        casino->base.chunk = SHOE_LANES;
        casino->base.usual_packs =
            most < casino->base.usual_packs ? most : casino->base.usual_packs;
    }
}

bool rf_set_up_table(riffle_study *study, riffle_error *error)
{
    struct casino *casino = (struct casino *)study;
    if (!read_game(casino, error) || !read_strategies(casino, error))
        return false;
    allow_for_perfect_play(casino);
    return read_seats(casino, error);
}

bool rf_read_tally_settings(struct casino *casino, riffle_error *error)
{
    casino->strategies.count = 1;
    return read_game(casino, error) && read_seats(casino, error);
}

/* The plays that were kept for the checkpoint, or for a point before this one; or NULL. */
static const json_t *plays_kept_before(const struct casino *casino, const struct casino *before)
{
    const riffle_settings *settings = casino->base.settings;
    if (rf_is_as_resumed(settings, "indices"))
        return rf_resumed_value(settings, "index-plays");
    static const char *const OF_PLAYS[] = {"indices", "true-count", "deck-estimate"};
    for (int i = 0; before && i < COUNT_OF(OF_PLAYS); i++)
        if (!json_equal(rf_value(before->base.settings, OF_PLAYS[i]),
                        rf_value(settings, OF_PLAYS[i])))
            return NULL;
    return before ? rf_value(before->base.settings, "index-plays") : NULL;
}

static bool leave_out_losing_plays(struct casino *casino, const struct casino *before,
                                   riffle_error *error)
{
    struct indices published, kept = {0};
    rf_list_published(&casino->counting, &published);
    bool has_any = false;
    for (int decision = 0; decision < DECISIONS; decision++)
        has_any |= published.at[decision].is_set;
    if (!has_any || casino->base.settings->is_stored || rf_suits_published(&casino->rules))
        return true;
    const json_t *known = plays_kept_before(casino, before);
    bool loses[DECISIONS] = {false};
    if (!known && !rf_find_losing_plays(casino, &published, loses, error))
        return false;
    rf_read_stored_plays(known, &kept);
    for (int decision = 0; decision < DECISIONS; decision++)
        if (known ? published.at[decision].is_set && !kept.at[decision].is_set : loses[decision])
            casino->counting.indices.at[decision] = (struct index){0};

    char names[NOTE_SIZE / 2], remark[NOTE_SIZE];
    if (rf_name_left_out(&casino->counting, names)) {
        snprintf(remark, sizeof remark,
                 "these indices lose money under these rules, and are left out: %s", names);
        rf_add_note(casino->base.note, remark);
    }
    return true;
}

bool rf_finish_count(struct casino *casino, const struct chart *chart, riffle_error *error)
{
    riffle_settings *settings = casino->base.settings;
    const struct casino *before = solved_before(casino);
    if (!casino->counting.is_on)
        return true;
    if (casino->counting.sources && own_strategy(casino, 0)->is_perfect)
        return rf_fail(error, RIFFLE_BAD_SETTING, PERFECT_TAKES_NO_INDICES);
    if (before && !(before->counting.is_on &&
                    memcmp(&own_strategy(before, 0)->chart, chart, sizeof *chart) == 0))
        before = NULL;
    if (before)
        rf_resolve(settings, "effects-of-removal",
                   json_incref(rf_value(before->base.settings, "effects-of-removal")));
    if (!rf_find_effects(settings, &casino->rules, chart, &casino->counting, error) ||
        !rf_check_counting(settings, &casino->rules, &casino->counting, casino->base.note, error))
        return false;
    rf_resolve_counting(settings, &casino->counting);
    if (!plays_kept_before(casino, before) && !rf_check_headerless_plays(casino, error))
        return false;
    if (!(casino->counting.top ? rf_derive_top_indices(casino, error)
                               : leave_out_losing_plays(casino, before, error)))
        return false;
    rf_resolve_counting(settings, &casino->counting);
    return true;
}

bool rf_set_up_casino(riffle_study *study, riffle_error *error)
{
    struct casino *casino = (struct casino *)study;
    const int count = (int)riffle_get_whole(study->settings, "strategy"),
              players = (int)riffle_get_whole(study->settings, "players");
    casino->seats.has_one_each = count > 1;
    if (count != 1 && !rf_setting_named(study->kind->name, "seat"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "every player has the same strategy here, so give one, not %d", count);
    if (count != 1 && count != players)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "give one strategy, or one for each of the --players, which are %d; not %d; "
                       "compare takes several",
                       players, count);
    if (count != 1 && riffle_is_set(study->settings, "others"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "with a strategy for each seat, there are no --others left");
    return rf_set_up_table(study, error) && rf_add_asked_plays(casino, error) &&
           rf_finish_count(casino, &own_strategy(casino, 0)->chart, error);
}
