/* The rules and the players of a Gongzhu study. */
#include "gongzhu/lineup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_SAMPLES = 2000, MAX_SAMPLES = 1000000, DEFAULT_TIMEOUT = 10 };

static riffle_cards ask_callback(void *context, const riffle_gongzhu_view *view,
                                 riffle_error *error)
{
    const riffle_gongzhu_player *callback = context;
    (void)error;
    return callback->choose(callback->context, view);
}

static bool enter_program(struct entrant *entrant, const char *command, riffle_error *error)
{
    if (!*command || strlen(command) >= MAX_COMMAND)
        return rf_fail(error, RIFFLE_BAD_SETTING, "exec: takes a command of 1 to %d bytes",
                       MAX_COMMAND - 1);
    snprintf(entrant->command, MAX_COMMAND, "%s", command);
    uint32_t hash = 0x811C9DC5; /* FNV-1a */
    for (; *command; command++)
        hash = (hash ^ (uint8_t)*command) * 0x01000193;
    entrant->version = (int)(hash >> 1);
    entrant->player = (struct player){OUTSIDE_PLAYER, .choose = rf_ask_program};
    return true;
}

static bool enter_built_in(struct entrant *entrant, const char *name, riffle_error *error)
{
    static const char *const NAMES[] = {"random", "heuristic", "search"};
    char *end = "";
    long samples = DEFAULT_SAMPLES;
    bool has_samples = strncasecmp(name, "search:", strlen("search:")) == 0;
    if (has_samples)
        samples = strtol(name + strlen("search:"), &end, 10);
    int kind = has_samples ? SEARCH_PLAYER : rf_choose("", name, NAMES, COUNT_OF(NAMES), NULL);
    if (kind < 0 || *end || samples < 1 || samples > MAX_SAMPLES)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "'%.64s' is not a player: write random, heuristic, search, search:SAMPLES "
                       "(1 to %d) or exec:COMMAND",
                       name, MAX_SAMPLES);
    entrant->player = (struct player){(enum player_kind)kind, .samples = (int)samples};
    entrant->version = PLAYER_VERSIONS[kind];
    snprintf(entrant->name, NAME_SIZE, kind == SEARCH_PLAYER ? "%s:%ld" : "%s", NAMES[kind],
             samples);
    return true;
}

static bool enter(struct entrant *entrant, const char *name, const riffle_gongzhu_options *options,
                  riffle_error *error)
{
    rf_safe_name(name, entrant->name);
    for (int i = 0; i < options->player_count; i++) {
        if (strcmp(name, options->players[i].name) == 0) {
            entrant->callback = options->players[i];
            entrant->player =
                (struct player){OUTSIDE_PLAYER, .choose = ask_callback, &entrant->callback};
            return true;
        }
    }
    if (strncasecmp(name, "exec:", strlen("exec:")) == 0)
        return enter_program(entrant, name + strlen("exec:"), error);
    return enter_built_in(entrant, name, error);
}

static bool set_rules(struct lineup *lineup, const char *scoring, const char *lead, bool teams,
                      riffle_error *error)
{
    int chosen = lead ? rf_choose("the lead", lead, LEAD_NAMES, COUNT_OF(LEAD_NAMES), error) : 0;
    lineup->rules.lead = chosen < 0 ? RIFFLE_LEAD_ROTATE : (riffle_lead)chosen;
    lineup->rules.teams = teams || lineup->entrants == 2;
    return chosen >= 0 && rf_choose_scoring(scoring, &lineup->rules.scoring, error);
}

static void describe(struct lineup *lineup)
{
    json_t *names = json_array(), *versions = json_array();
    for (const struct entrant *its = lineup->entrant; its < lineup->entrant + lineup->entrants;
         its++) {
        rf_append(&names, json_string(its->name));
        rf_append(&versions, json_integer(its->version));
        /* Slow players take packs singly, so that threads share the work and stop promptly. */
        if (its->player.kind >= SEARCH_PLAYER)
            lineup->base.chunk = 1;
    }
    lineup->base.settings =
        json_pack("{ss ss sb so so}", "scoring", SCORING_NAMES[lineup->rules.scoring], "lead",
                  LEAD_NAMES[lineup->rules.lead], "teams", lineup->rules.teams, "strategies", names,
                  "versions", versions);
}

static bool set_up(struct lineup *lineup, const riffle_gongzhu_options *options,
                   riffle_error *error)
{
    int named = options->strategy_count;
    if (lineup->entrants == 2 && named != 2)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a comparison takes two players, such as heuristic and random, not %d",
                       named);
    if (named != 0 && named != 1 && named != lineup->entrants)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "%d strategies for 4 seats: give just one, which all will play, or one for each",
            named);
    if (!(options->timeout >= 0))
        return rf_fail(error, RIFFLE_BAD_SETTING, "the timeout must be above 0");
    lineup->timeout = options->timeout > 0 ? options->timeout : DEFAULT_TIMEOUT;
    for (int i = 0; i < lineup->entrants; i++)
        if (!enter(&lineup->entrant[i], named ? options->strategies[i % named] : "random", options,
                   error))
            return false;
    return set_rules(lineup, options->scoring, options->lead, options->teams, error);
}

riffle_study *rf_new_lineup(const struct study_kind *kind, const riffle_gongzhu_options *options,
                            int entrants, int tally_length, riffle_error *error)
{
    riffle_gongzhu_options given;
    struct lineup *lineup =
        rf_copy_options(&given, sizeof given, options, error) ? rf_new_study(kind, error) : NULL;
    if (!lineup)
        return NULL;
    lineup->entrants = entrants;
    lineup->base.tally_length = tally_length;
    bool is_set = set_up(lineup, &given, error);
    if (is_set)
        describe(lineup);
    return rf_finish_study(&lineup->base, is_set, error);
}

/* Only the names come back. They may be of programs, or of players that have since changed. */
bool rf_load_lineup(riffle_study *study, json_t *settings, int entrants, int tally_length,
                    riffle_error *error)
{
    struct lineup *lineup = (struct lineup *)study;
    const char *scoring, *lead, *name;
    json_t *names, *versions;
    int teams;
    lineup->entrants = entrants;
    study->tally_length = tally_length;
    if (!rf_unpack(settings, error, "{ss ss sb so so}", "scoring", &scoring, "lead", &lead, "teams",
                   &teams, "strategies", &names, "versions", &versions) ||
        !set_rules(lineup, scoring, lead, teams, error))
        return false;
    for (size_t i = 0; i < (size_t)entrants; i++) {
        if (!rf_unpack(json_array_get(names, i), error, "s", &name) ||
            !rf_unpack(json_array_get(versions, i), error, "i", &lineup->entrant[i].version))
            return false;
        rf_safe_name(name, lineup->entrant[i].name);
    }
    describe(lineup);
    return true;
}

void rf_title_lineup(const struct lineup *lineup, struct report *report)
{
    static const char *const LEADS[] = {"the first lead rotates", "S2 leads", "C2 leads"};
    snprintf(report->title, TITLE_SIZE, "Gongzhu%s, %s scoring, %s",
             lineup->rules.teams ? " in teams" : "", SCORING_NAMES[lineup->rules.scoring],
             LEADS[lineup->rules.lead]);
}
