/* The rules and the players of a Gongzhu study. */
#include "gongzhu/lineup.h"

#include "core/fnv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_SAMPLES = 2000, MAX_SAMPLES = 1000000, USUAL_SLOW_PACKS = 200 };

static riffle_cards ask_agent(void *context, const riffle_gongzhu_view *view, riffle_error *error)
{
    const riffle_gongzhu_agent *agent = context;
    (void)error;
    return agent->choose(agent->context, view);
}

static bool enter_program(struct entrant *entrant, const char *command, riffle_error *error)
{
    if (!*command || strlen(command) >= MAX_COMMAND)
        return rf_fail(error, RIFFLE_BAD_SETTING, "exec: takes a command of 1 to %d bytes",
                       MAX_COMMAND - 1);
    snprintf(entrant->command, MAX_COMMAND, "%s", command);
    entrant->version = (int)((uint32_t)fnv_of(FNV_32, command, strlen(command)) >> 1);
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

static bool enter(struct entrant *entrant, const char *name, const json_t *version,
                  const riffle_settings *settings, riffle_error *error)
{
    rf_safe_name(name, entrant->name);
    /* Only the name comes back. It may be of a program, or of a player that has since changed. */
    if (version) {
        entrant->version = (int)json_integer_value(version);
        return true;
    }
    for (size_t i = 0; i < settings->agent_count; i++) {
        if (strcmp(name, settings->agents[i].name) == 0) {
            entrant->agent = settings->agents[i];
            entrant->player = (struct player){OUTSIDE_PLAYER, .choose = ask_agent, &entrant->agent};
            return true;
        }
    }
    if (!settings->is_stored && strncasecmp(name, "exec:", strlen("exec:")) == 0)
        return enter_program(entrant, name + strlen("exec:"), error);
    return enter_built_in(entrant, name, error);
}

static void resolve_players(struct lineup *lineup)
{
    json_t *names = json_array(), *versions = json_array();
    for (const struct entrant *its = lineup->entrant; its < lineup->entrant + lineup->entrants;
         its++) {
        rf_append(&names, json_string(its->name));
        rf_append(&versions, json_integer(its->version));
        /* Slow players take packs singly, so that threads share the work and stop promptly. */
        if (its->player.kind >= SEARCH_PLAYER) {
            lineup->base.chunk = 1;
            lineup->base.usual_packs = lineup->base.kind->add ? USUAL_SLOW_PACKS : 1;
        }
    }
    rf_resolve(lineup->base.settings, "strategy", names);
    rf_resolve(lineup->base.settings, "versions", versions);
}

bool rf_set_up_lineup(riffle_study *study, int entrants, riffle_error *error)
{
    struct lineup *lineup = (struct lineup *)study;
    const riffle_settings *settings = study->settings;
    const size_t named = riffle_get_whole(settings, "strategy");
    if (entrants == 2 && named != 2)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a comparison takes two players, such as heuristic and random, not %zu",
                       named);
    if (named != 1 && named != (size_t)entrants)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "%zu strategies for 4 seats: give just one, which all will play, or one for each",
            named);
    lineup->entrants = entrants;
    lineup->timeout = riffle_get_number(settings, "timeout");
    lineup->rules = (riffle_gongzhu_rules){(riffle_scoring)riffle_get_whole(settings, "scoring"),
                                           (riffle_lead)riffle_get_whole(settings, "lead"),
                                           riffle_get_whole(settings, "teams")};
    for (size_t i = 0; i < (size_t)entrants; i++)
        if (!enter(&lineup->entrant[i], riffle_get_text(settings, "strategy", named > 1 ? i : 0),
                   json_array_get(rf_value(settings, "versions"), i), settings, error))
            return false;
    resolve_players(lineup);
    return true;
}

void rf_title_lineup(const struct lineup *lineup, struct report *report)
{
    static const char *const LEADS[] = {"the first lead rotates", "S2 leads", "C2 leads"};
    snprintf(report->title, TITLE_SIZE, "Gongzhu%s, %s scoring, %s",
             lineup->rules.teams ? " in teams" : "", SCORING_NAMES[lineup->rules.scoring],
             LEADS[lineup->rules.lead]);
}
