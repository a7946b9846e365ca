/* Setting up the counts of a comparison: each one's table, indices and ramp. */
#include "casino/compare/compare_counts.h"
#include "casino/setup/check_counting.h"
#include "casino/setup/pilot.h"
#include "settings/resumed.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_SETTING, __VA_ARGS__)

/* They are read only as far as their tags. */
static bool read_systems(riffle_settings *settings, int counts, struct count_system systems[],
                         riffle_error *error)
{
    for (int i = 0; i < counts; i++) {
        if (!rf_parse_system(riffle_get_text(settings, "count", (size_t)i), &systems[i], error) ||
            !rf_check_typed_tags(settings, (size_t)i, systems[i].tag, error))
            return false;
        const struct count_name name = rf_system_name(&systems[i]);
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(rf_system_name(&systems[earlier]).text, name.text) == 0)
                return REFUSE("the count %s is given twice", name.text);
    }
    json_t *names = json_array();
    for (int i = 0; i < counts; i++)
        rf_append(&names, json_string(rf_system_name(&systems[i]).text));
    rf_resolve(settings, "count", names);
    return true;
}

/* Perfect play leaves nothing to the indices that there are by default. */
static bool has_indices(const riffle_settings *settings)
{
    const char *first = riffle_get_text(settings, "indices", 0),
               *strategy = riffle_get_text(settings, "strategy", 0);
    return first && strcasecmp(first, "none") != 0 &&
           (riffle_is_set(settings, "indices") || !strategy ||
            strcasecmp(strategy, "perfect") != 0);
}

static struct cards deck_in(const riffle_settings *settings)
{
    const struct casino_rules rules = rf_rules_of_rows(settings);
    return deck_of(&rules);
}

/* An option goes to the counts that it suits, and must suit one. */
static bool check_options(const riffle_settings *settings, int counts,
                          const struct count_system systems[], riffle_error *error)
{
    for (enum count_option option = 0; option < COUNT_OF(COUNT_OPTIONS); option++) {
        int misfits = 0;
        for (int i = 0; i < counts; i++)
            misfits += rf_misfit(settings, option, &systems[i], deck_in(settings)) != NULL;
        if (misfits == counts)
            return REFUSE("%s", rf_misfit(settings, option, systems, deck_in(settings)));
    }
    if (riffle_get_whole(settings, "strategy") > 1)
        return REFUSE("compare takes several strategies or several counts, but not both");
    return !has_indices(settings) || rf_is_derived_set(riffle_get_text(settings, "indices", 0)) ||
           REFUSE(
               "a set of indices suits only one count, so a comparison derives each count's own: "
               "write --indices top:18, or none");
}

/* With a ramp, it derives the indices under it. Without one it has none, unless they are stored. */
static struct casino *table_for(const riffle_settings *own, size_t rival,
                                const struct count_system *system, const char *ramp,
                                riffle_error *error)
{
    riffle_settings *settings = rf_settings_for("casino sim", own, error);
    json_t *plays = json_array_get(rf_value(own, "plays-by-count"), rival);
    if (!settings)
        return NULL;
    rf_resolve(
        settings, "count",
        json_string((system->is_perfect || system->has_red_sevens ? rf_system_name(system)
                                                                  : rf_named_tags(system->tag))
                        .text));
    if (system->is_perfect) {
        rf_reset(settings, "strategy");
        rf_reset(settings, "charts");
    }
    rf_resolve(settings, "variance-reduction", json_true());
    rf_reset(settings, "spread"); /* or the table would play a pilot for a ramp of its own */
    for (enum count_option option = 0; option < COUNT_OF(COUNT_OPTIONS); option++)
        if (rf_misfit(own, option, system, deck_in(own)))
            rf_reset(settings, COUNT_OPTIONS[option]);
    rf_resolve(settings, "indices", json_incref(rf_value(own, "indices")));
    if (ramp)
        rf_resolve(settings, "index-bets", json_string(ramp));
    else if (plays && has_indices(own) && !system->is_perfect)
        rf_resolve(settings, "index-plays", json_incref(plays));
    else
        rf_reset(settings, "indices");
    return (struct casino *)rf_new_study(rf_settings_if(rf_made(settings->given, error), settings),
                                         error);
}

/* So the solver runs once, and the result stores what it found. */
static void adopt_table(riffle_settings *settings, const struct casino *rival)
{
    enum { OF_ANY_PLAY = 5 };
    static const char *const SHARED[] = {
        "no-peek",      "pays",     "cut",    "others",
        "others-chart", "strategy", "charts", "effects-of-removal"};
    const riffle_settings *of_rival = rival->base.settings;
    rf_unset(settings, "penetration");
    rf_unset(settings, "cut");
    for (int i = 0; i < (counts_perfectly(rival) ? OF_ANY_PLAY : COUNT_OF(SHARED)); i++)
        if (riffle_is_set(of_rival, SHARED[i]))
            rf_resolve(settings, SHARED[i], json_incref(rf_value(of_rival, SHARED[i])));
}

/* Indices are ranked under the best ramp without them, and the ramp is then chosen again. */
static bool prepare_rival(riffle_settings *settings, size_t number,
                          const struct count_system *asked, struct spread spread,
                          struct rival_count *rival, riffle_error *error)
{
    if (!(rival->casino = table_for(settings, number, asked, NULL, error)))
        return false;
    const struct count_system *system = system_of(rival->casino);
    adopt_table(settings, rival->casino);
    if (settings->is_stored || riffle_is_set(settings, "ramps")) {
        const char *ramp = riffle_get_text(settings, "ramps", number);
        /* A count that has no edge never bets, which a typed ramp may not do. */
        rf_parse_ramp(ramp ? ramp : "", system, MOST_BET, &rival->ramp, NULL);
        for (int bucket = 0; bucket < system->counts; bucket++)
            if (rival->ramp.more_hands[bucket] || rival->ramp.bet[bucket] > spread.most)
                return REFUSE("one of its ramps is not within its spread");
        return true;
    }
    if (!rf_choose_ramp(rival->casino, spread, &rival->ramp, error))
        return false;
    if (!has_indices(settings) || asked->is_perfect)
        return true;
    rival->ramp.bet[system->counts - 1] = spread.most; /* so that it stakes something */
    const struct ramp_text ramp = rf_ramp_text(&rival->ramp, system);
    riffle_study_free(&rival->casino->base);
    return (rival->casino = table_for(settings, number, asked, ramp.text, error)) &&
           rf_choose_ramp(rival->casino, spread, &rival->ramp, error);
}

/* A checkpoint has the ramps and the plays, which take seconds to derive. */
static void resume_choices(riffle_settings *settings)
{
    json_t *ramps = rf_resumed_value(settings, "ramps"),
           *plays = rf_resumed_value(settings, "plays-by-count");
    if (!ramps || !plays || !rf_is_as_resumed(settings, "count") ||
        !rf_is_as_resumed(settings, "spread") ||
        (has_indices(settings) ? !rf_is_as_resumed(settings, "indices")
                               : rf_resumed_value(settings, "indices") != NULL))
        return;
    rf_resolve(settings, "ramps", json_incref(ramps));
    rf_resolve(settings, "plays-by-count", json_incref(plays));
}

bool rf_set_up_rival_counts(struct count_comparison *comparison, riffle_error *error)
{
    riffle_settings *settings = comparison->base.settings;
    const int counts = (int)riffle_get_whole(settings, "count");
    struct count_system systems[MOST_COMPARED];
    struct spread spread;
    if (counts < 2 || counts > MOST_COMPARED)
        return REFUSE("a comparison of counts takes --count 2 to %d times; strategies are compared "
                      "without a count",
                      MOST_COMPARED);
    rf_resolve_game(settings);
    if (!read_systems(settings, counts, systems, error) ||
        !check_options(settings, counts, systems, error) ||
        !rf_parse_spread(riffle_get_text(settings, "spread", 0), &spread, error))
        return false;
    rf_resolve(settings, "spread", json_sprintf("%d-%d", spread.least, spread.most));
    if (!riffle_get_whole(settings, "variance-reduction"))
        rf_add_note(comparison->base.note, "a comparison of counts always subtracts the luck");
    rf_resolve(settings, "variance-reduction", json_true());
    resume_choices(settings);
    while (comparison->counts < counts) {
        const int number = comparison->counts++;
        if (!prepare_rival(settings, (size_t)number, &systems[number], spread,
                           &comparison->rival[number], error))
            return false;
    }

    json_t *ramps = json_array(), *plays = json_array();
    for (const struct rival_count *its = comparison->rival; its < comparison->rival + counts;
         its++) {
        rf_append(&ramps, json_string(rf_ramp_text(&its->ramp, system_of(its->casino)).text));
        rf_append(&plays, json_incref(rf_value(its->casino->base.settings, "index-plays")));
        rf_add_note(comparison->base.note, its->casino->base.note);
    }
    rf_resolve(settings, "ramps", ramps);
    rf_resolve(settings, "plays-by-count", plays);
    rf_resolve(settings, "indices",
               has_indices(settings)
                   ? json_incref(rf_value(first_of_tags(comparison)->base.settings, "indices"))
                   : json_pack("[s]", "none"));
    return true;
}
