/* The rules and the players of a Gongzhu study. */
#include "gongzhu/lineup.h"

#include "settings/players.h"
#include "settings/resumed.h"
#include "settings/shell_command.h"
#include "settings/stored.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { USUAL_SAMPLES = 2000, MAX_SAMPLES = 1000000, USUAL_SLOW_PACKS = 200 };

static const struct player PROGRAM = {OUTSIDE_PLAYER, .choose = rf_ask_program,
                                      .expose = rf_ask_program_to_expose, rf_tell_program_the_end};

static riffle_cards ask_agent(void *context, const riffle_gongzhu_view *view, riffle_error *error)
{
    const riffle_gongzhu_agent *agent = context;
    (void)error;
    return agent->choose(agent->context, view);
}

static bool ask_agent_to_expose(void *context, const riffle_gongzhu_view *view, riffle_cards *cards,
                                riffle_error *error)
{
    const riffle_gongzhu_agent *agent = context;
    *cards = agent->expose(agent->context, view);
    return !(*cards & ~WHOLE_PACK) ||
           rf_fail(error, RIFFLE_BAD_INPUT, "what it exposed is no set of cards");
}

static bool enter_program(struct entrant *entrant, const char *command, const char *shown,
                          riffle_error *error)
{
    if (!*command || strlen(command) >= MAX_COMMAND)
        return rf_fail(error, RIFFLE_BAD_SETTING, "exec: takes a command of 1 to %d bytes",
                       MAX_COMMAND - 1);
    char *hidden = rf_hide_values(command);
    if (!hidden)
        return rf_out_of_memory(error);
    snprintf(entrant->command, MAX_COMMAND, "%s", command);
    rf_safe_name(shown, entrant->name);
    entrant->version = rf_hash_command(hidden);
    entrant->player = PROGRAM;
    free(hidden);
    return true;
}

bool rf_read_built_in(const char *name, const char *last_choices, struct player *player,
                      riffle_error *error)
{
    const char *colon = name + strcspn(name, ":");
    char word[16], *end = "";
    snprintf(word, sizeof word, "%.*s", (int)(colon - name), name);
    const int kind = rf_choose("", word, PLAYER_NAMES, COUNT_OF(PLAYER_NAMES), NULL);
    const long samples = *colon ? strtol(colon + 1, &end, 10) : USUAL_SAMPLES;
    if (kind < (*colon ? SEARCH_PLAYER : 0) || *end || samples < 1 || samples > MAX_SAMPLES)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "'%.64s' is not a player: write random, heuristic, search, search:SAMPLES "
                       "(1 to %d), expert%s",
                       name, MAX_SAMPLES, last_choices);
    *player = (struct player){(enum player_kind)kind, .samples = (int)samples};
    return true;
}

static bool enter_built_in(struct entrant *entrant, const char *name, riffle_error *error)
{
    if (!rf_read_built_in(name, ", expert:SAMPLES or exec:COMMAND", &entrant->player, error))
        return false;
    const enum player_kind kind = entrant->player.kind;
    const int samples = entrant->player.samples;
    entrant->version = PLAYER_VERSIONS[kind];
    snprintf(entrant->name, NAME_SIZE,
             kind == SEARCH_PLAYER || samples != USUAL_SAMPLES ? "%s:%d" : "%s", PLAYER_NAMES[kind],
             samples);
    return true;
}

static bool enter_agent(struct entrant *entrant, const char *name, const riffle_settings *settings)
{
    const riffle_gongzhu_agent *agents = settings->agents;
    for (size_t i = 0; i < settings->agents_size / sizeof *agents; i++) {
        if (strcmp(name, agents[i].name) == 0) {
            entrant->agent = agents[i];
            entrant->version = entrant->agent.version;
            entrant->player =
                entrant->agent.answer
                    ? PROGRAM
                    : (struct player){OUTSIDE_PLAYER, .choose = ask_agent, &entrant->agent,
                                      .expose = entrant->agent.expose ? ask_agent_to_expose : NULL};
            return true;
        }
    }
    return false;
}

/* Returns what follows "NAME=", if the text starts so. No player's own name has "=" before ":". */
static const char *read_short_name(struct entrant *entrant, const char *text)
{
    const size_t length = strcspn(text, "=:");
    if (text[length] != '=' || !length || length > MAX_SHORT_NAME)
        return text;
    char typed[MAX_SHORT_NAME + 1], safe[NAME_SIZE];
    snprintf(typed, sizeof typed, "%.*s", (int)length, text);
    rf_safe_name(typed, safe);
    memcpy(entrant->short_name, safe, length);
    return text + length + 1;
}

static bool enter(struct entrant *entrant, const char *typed, const char *shown,
                  const json_t *version, const riffle_settings *settings, riffle_error *error)
{
    const char *name =
        enter_agent(entrant, typed, settings) ? typed : read_short_name(entrant, typed);
    rf_safe_name(name, entrant->name);
    /* Only the name comes back. It may be of a program, or of a player that has since changed. */
    if (version) {
        entrant->version = (int)json_integer_value(version);
        return true;
    }
    if (enter_agent(entrant, name, settings))
        return true;
    if ((entrant->is_human = strcasecmp(name, HUMAN) == 0)) {
        entrant->player.kind = OUTSIDE_PLAYER;
        return strcmp(settings->command.text, "gongzhu play") == 0 ||
               rf_fail(error, RIFFLE_BAD_SETTING, "a human plays only in gongzhu play");
    }
    const char *command = settings->is_stored ? NULL : rf_command_of(typed);
    if (command && command == name + strlen("exec:"))
        return enter_program(entrant, command, shown, error);
    /* What may be a command is not quoted, for the sake of its secrets. */
    if (!command && strpbrk(name, " \t\n"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "several words are not a player: write a program as exec:COMMAND or "
                       "NAME=exec:COMMAND, with any variables after exec:");
    if (strchr(name, '='))
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "'%.*s=...' is not a player: in NAME=PLAYER, the name has 1 to %d bytes and no colon",
            (int)(strcspn(name, "=") < 64 ? strcspn(name, "=") : 64), name, MAX_SHORT_NAME);
    return enter_built_in(entrant, name, error);
}

/* Version 0.1 knew a program only by a hash of its command, values and all. */
static bool resume_by_command(struct entrant *entrant, size_t i, const riffle_settings *settings,
                              riffle_error *error)
{
    const json_t *version = json_array_get(rf_resumed_value(settings, "versions"), i);
    const char *player =
        json_string_value(json_array_get(rf_resumed_value(settings, "strategy"), i));
    if (!*entrant->command || !player || rf_resumed_value(settings, "fingerprints") ||
        json_integer_value(version) == entrant->version)
        return true;
    if (json_integer_value(version) != rf_hash_command(entrant->command))
        return !rf_command_of(player) ||
               rf_fail(error, RIFFLE_BAD_INPUT,
                       "a player has changed: the checkpoint had another command for %s",
                       shown_name(entrant));
    json_t *safe = rf_made(rf_upgrade_settings(settings->resumed.settings), error);
    entrant->version =
        (int)json_integer_value(json_array_get(json_object_get(safe, "versions"), i));
    const bool is_made = safe != NULL;
    json_decref(safe);
    return is_made;
}

static bool enter_all(struct lineup *lineup, riffle_error *error)
{
    const riffle_settings *settings = lineup->base.settings;
    json_t *typed = rf_value(settings, "strategy"),
           *shown = rf_made(rf_shown_players(typed), error);
    bool is_fine = shown != NULL;
    for (size_t i = 0; is_fine && i < (size_t)lineup->entrants; i++) {
        const size_t item = json_array_size(typed) > 1 ? i : 0;
        is_fine = enter(&lineup->entrant[i], json_string_value(json_array_get(typed, item)),
                        json_string_value(json_array_get(shown, item)),
                        json_array_get(rf_value(settings, "versions"), i), settings, error) &&
                  resume_by_command(&lineup->entrant[i], i, settings, error);
    }
    json_decref(shown);
    return is_fine;
}

static bool check_short_names(const struct lineup *lineup, riffle_error *error)
{
    for (const struct entrant *a = lineup->entrant; a < lineup->entrant + lineup->entrants; a++)
        for (const struct entrant *b = lineup->entrant; b < a; b++)
            if ((*a->short_name || *b->short_name) && strcmp(shown_name(a), shown_name(b)) == 0 &&
                !are_same_player(a, b))
                return rf_fail(error, RIFFLE_BAD_SETTING, "two different players are named %s",
                               shown_name(a));
    return true;
}

static void resolve_players(struct lineup *lineup)
{
    json_t *names = json_array(), *versions = json_array();
    for (const struct entrant *its = lineup->entrant; its < lineup->entrant + lineup->entrants;
         its++) {
        rf_append(&names, *its->short_name && !*its->command
                              ? json_sprintf("%s=%s", its->short_name, its->name)
                              : json_string(its->name));
        rf_append(&versions, json_integer(its->version));
        /* Slow players take packs singly, so that threads share the work and stop promptly. */
        if (its->player.kind >= SEARCH_PLAYER) {
            lineup->base.chunk = 1;
            lineup->base.usual_packs = !lineup->base.kind->add ? 1
                                       : lineup->is_match      ? LEAST_PACKS_FOR_ERROR
                                                               : USUAL_SLOW_PACKS;
        }
    }
    rf_resolve(lineup->base.settings, "strategy", names);
    rf_resolve(lineup->base.settings, "versions", versions);
}

bool rf_read_gongzhu_rules(riffle_settings *settings, riffle_gongzhu_rules *rules,
                           riffle_error *error)
{
    *rules = (riffle_gongzhu_rules){(riffle_scoring)riffle_get_whole(settings, "scoring"),
                                    (riffle_lead)riffle_get_whole(settings, "lead"),
                                    riffle_get_whole(settings, "teams"),
                                    riffle_get_whole(settings, "expose")};
    return rf_check_exposure(rules->expose, rules->scoring, error);
}

/* A pipe can be read only once, so the points of a sweep share what the first of them read. */
static bool load_deals(struct lineup *lineup, riffle_error *error)
{
    const json_t *path = rf_value(lineup->base.settings, "deals");
    const struct lineup *earlier = (const struct lineup *)lineup->base.earlier;
    while (earlier && !json_equal(earlier->deals.path, path))
        earlier = (const struct lineup *)earlier->base.earlier;
    return rf_load_deals(&lineup->base, earlier ? &earlier->deals : NULL, &lineup->deals, error);
}

/* Where no seat goes by a rule, a result names none, and so merges with those that never did. */
static void read_exposing(struct lineup *lineup)
{
    riffle_settings *settings = lineup->base.settings;
    const bool by_length = riffle_get_whole(settings, "exposing");
    bool has_skilled = settings->is_stored;
    for (struct entrant *its = lineup->entrant; its < lineup->entrant + lineup->entrants; its++) {
        its->player.exposes_by_length = by_length;
        has_skilled |= its->player.kind != RANDOM_PLAYER && its->player.kind != OUTSIDE_PLAYER;
    }
    if (!has_skilled || !lineup->rules.expose)
        rf_unset(settings, "exposing");
}

static bool read_match(struct lineup *lineup, riffle_error *error)
{
    enum { USUAL_MATCHES = 100000 };
    riffle_study *study = &lineup->base;
    const struct lineup *earlier = (const struct lineup *)study->earlier;
    lineup->is_match = riffle_get_whole(study->settings, "match");
    const char *misuse =
        earlier && earlier->is_match != lineup->is_match
            ? "matches and single deals have no figure in common, so they cannot be one sweep"
        : !lineup->is_match ? NULL
        : riffle_is_set(study->settings, "deals")
            ? "a match shuffles as many packs as it needs, so it cannot go with --deals"
        : riffle_is_set(study->settings, "lead") &&
                riffle_get_whole(study->settings, "lead") != RIFFLE_LEAD_S2
            ? "in a match S2 leads the first deal, and the pig's taker each later one, so it takes "
              "no other --lead"
            : NULL;
    if (misuse || !lineup->is_match)
        return !misuse || rf_fail(error, RIFFLE_BAD_SETTING, "%s", misuse);
    rf_resolve(study->settings, "lead", json_string("S2"));
    study->chunk = study->chunk < SPAN_PACKS ? study->chunk : SPAN_PACKS;
    study->usual_packs = study->usual_packs < USUAL_MATCHES ? study->usual_packs : USUAL_MATCHES;
    return true;
}

bool rf_set_up_lineup(riffle_study *study, int entrants, riffle_error *error)
{
    struct lineup *lineup = (struct lineup *)study;
    const riffle_settings *settings = study->settings;
    const size_t named = riffle_get_whole(settings, "strategy");
    if (named != 1 && named != (size_t)entrants)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "%zu strategies for 4 seats: give just one, which all will play, or one for each",
            named);
    lineup->entrants = entrants;
    lineup->timeout = riffle_get_number(settings, "timeout");
    lineup->load_timeout = riffle_get_number(settings, "load-timeout");
    lineup->names = (enum card_names)riffle_get_whole(settings, "names");
    if (!read_match(lineup, error) || !enter_all(lineup, error))
        return false;
    resolve_players(lineup);
    if (!rf_read_gongzhu_rules(study->settings, &lineup->rules, error))
        return false;
    read_exposing(lineup);
    study->max_packs = rf_packs_that_fit(
        study->max_packs, lineup->is_match ? MOST_IN_MATCH : INT64_C(2) * most_points(lineup));
    return (settings->is_stored || check_short_names(lineup, error)) &&
           (!study->kind->add || load_deals(lineup, error));
}

void rf_tear_down_lineup(riffle_study *study)
{
    rf_free_deals(&((struct lineup *)study)->deals);
}

void rf_title_gongzhu_rules(riffle_gongzhu_rules rules, struct report *report)
{
    rf_add_to_title(report, "Gongzhu%s, %s scoring%s", rules.teams ? " in teams" : "",
                    SCORING_NAMES[rules.scoring], rules.expose ? " with exposed cards" : "");
}

void rf_title_lineup(const struct lineup *lineup, struct report *report)
{
    static const char *const LEADS[] = {"the first lead rotates", "S2 leads", "C2 leads"};
    const char *path = riffle_get_text(lineup->base.settings, "deals", 0);
    rf_title_gongzhu_rules(lineup->rules, report);
    rf_add_to_title(report, ", %s",
                    lineup->is_match ? "in matches to -1000; each pack is a whole match"
                                     : LEADS[lineup->rules.lead]);
    if (path)
        rf_add_to_title(report, ", on the deals of %s",
                        strcmp(path, "-") ? path : "standard input");
}
