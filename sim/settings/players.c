/* Gongzhu players as results store and show them. */
#include "settings/players.h"

#include "core/fnv.h"
#include "gongzhu/players/players.h"
#include "settings/input_file.h"
#include "settings/shell_command.h"
#include "settings/sweep_key.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define EXEC "exec:"

/* With its sign. No player's own name has "=" before ":". */
static int length_of_name(const char *player)
{
    const size_t length = strcspn(player, "=:");
    return player[length] == '=' ? (int)length + 1 : 0;
}

const char *rf_command_of(const char *player)
{
    player += length_of_name(player);
    return strncasecmp(player, EXEC, strlen(EXEC)) == 0 ? player + strlen(EXEC) : NULL;
}

static bool is_built_in(const char *name, size_t length)
{
    for (int i = 0; i < COUNT_OF(PLAYER_NAMES); i++)
        if (length == strlen(PLAYER_NAMES[i]) && strncasecmp(name, PLAYER_NAMES[i], length) == 0)
            return true;
    return false;
}

int rf_length_of_given_name(const char *player)
{
    const int length = length_of_name(player);
    return length && is_built_in(player + length, strcspn(player + length, ":")) ? length - 1 : 0;
}

/* Only the end of a long command is stored. */
static bool is_cut(const char *player)
{
    return strlen(player) == NAME_SIZE - 1;
}

bool rf_is_name_alone(const char *player)
{
    return !strpbrk(player, "=:") && !is_cut(player) && !is_built_in(player, strlen(player));
}

bool rf_is_shown_by_command(const char *player)
{
    return is_cut(player) || (!length_of_name(player) && rf_command_of(player));
}

int rf_hash_command(const char *command)
{
    return (int)((uint32_t)fnv_of(FNV_32, command, strlen(command)) >> 1);
}

/* As json_sprintf, for text that need not be UTF-8. */
static json_t *text_of(int length, const char *start, const char *end)
{
    char *text;
    if (asprintf(&text, "%.*s%s", length, start, end) < 0)
        return NULL;
    json_t *json = json_string_nocheck(text);
    free(text);
    return json;
}

static json_t *shown_program(const char *player, const char *command)
{
    const int name = length_of_name(player) - 1;
    if (name > 0)
        return text_of(name, player, is_built_in(player, (size_t)name) ? "=" UNKNOWN_PROGRAM : "");
    char *hidden = rf_hide_values(command);
    json_t *shown = hidden ? text_of((int)(command - player), player, hidden) : NULL;
    free(hidden);
    return shown;
}

/* Takes over what is shown. `counts` has how many programs have looked so. */
static json_t *numbered(json_t *shown, json_t *counts)
{
    const char *text = json_string_value(shown);
    const json_int_t number = json_integer_value(json_object_get(counts, text)) + 1;
    char comment[32] = "";
    if (number > 1)
        snprintf(comment, sizeof comment, " #%" JSON_INTEGER_FORMAT, number);
    json_t *label = text && json_object_set_new_nocheck(counts, text, json_integer(number)) == 0
                        ? text_of((int)strlen(text), text, comment)
                        : NULL;
    json_decref(shown);
    return label;
}

json_t *rf_shown_players(json_t *typed)
{
    json_t *list = json_array(), *labels = json_object(), *counts = json_object(), *item;
    size_t i;
    json_array_foreach (typed, i, item) {
        const char *player = json_string_value(item),
                   *command = player ? rf_command_of(player) : NULL;
        if (command && !json_object_get(labels, player))
            json_object_set_new_nocheck(labels, player,
                                        numbered(shown_program(player, command), counts));
        rf_append(&list, json_incref(command ? json_object_get(labels, player) : item));
    }
    json_decref(labels);
    json_decref(counts);
    return list;
}

/* A command that was cut may start within a value, so none of it is kept. */
static json_t *whole_or_unknown(json_t *item)
{
    const char *player = json_is_string(item) ? json_string_value(item) : "";
    const int name = is_cut(player) ? 0 : length_of_name(player);
    return is_cut(player + name) && !rf_command_of(player) ? text_of(name, player, UNKNOWN_PROGRAM)
                                                           : json_incref(item);
}

static json_t *version_without_values(const char *player, json_t *version)
{
    const char *command = player ? rf_command_of(player) : NULL;
    char *hidden = command ? rf_hide_values(command) : NULL;
    json_t *its = command && !hidden                        ? NULL
                  : command && strcmp(hidden, command) != 0 ? json_integer(rf_hash_command(hidden))
                                                            : json_incref(version);
    free(hidden);
    return its;
}

static json_t *point_without_commands(json_t *stored)
{
    json_t *players = json_object_get(stored, "strategies"),
           *versions = json_object_get(stored, "versions"), *item;
    if (!json_is_array(players) || !json_is_array(versions) ||
        json_object_get(stored, "fingerprints"))
        return json_incref(stored);
    json_t *copy = json_copy(stored), *whole = json_array(), *new_versions = json_array();
    size_t i;
    json_array_foreach (players, i, item)
        rf_append(&whole, whole_or_unknown(item));
    json_array_foreach (versions, i, item)
        rf_append(&new_versions,
                  version_without_values(json_string_value(json_array_get(whole, i)), item));
    rf_set(&copy, "strategies", whole ? rf_shown_players(whole) : NULL);
    rf_set(&copy, "versions", new_versions);
    json_decref(whole);
    return copy;
}

static void show_players_in(json_t **sweep, const char *part, const char *name)
{
    json_t *typed = json_object_get(json_object_get(*sweep, part), name);
    if (!json_is_array(typed))
        return;
    json_t *copy = json_copy(json_object_get(*sweep, part));
    rf_set(&copy, name, rf_shown_players(typed));
    rf_set(sweep, part, copy);
}

json_t *rf_without_commands(json_t *stored)
{
    json_t *points = json_object_get(json_object_get(stored, SWEEP_KEY), "points"), *point;
    if (!json_object_get(json_array_get(points, 0), "versions"))
        return point_without_commands(stored);
    json_t *copy = json_copy(stored), *sweep = json_copy(json_object_get(stored, SWEEP_KEY)),
           *new_points = json_array();
    size_t i;
    json_array_foreach (points, i, point)
        rf_append(&new_points, point_without_commands(point));
    /* What the points have in common follows from them. */
    if (!json_equal(points, new_points)) {
        json_object_del(copy, "strategies");
        json_object_del(copy, "versions");
    }
    rf_set(&sweep, "points", new_points);
    show_players_in(&sweep, "vary", "strategy");
    show_players_in(&sweep, "given", "strategies");
    rf_set(&copy, SWEEP_KEY, sweep);
    return copy;
}

uint64_t rf_hash_left_out(json_t *stored)
{
    json_t *points = json_object_get(json_object_get(stored, SWEEP_KEY), "points"),
           *versions = json_object_get(stored, "versions"), *point;
    uint64_t hash = 0;
    size_t i;
    json_array_foreach (points, i, point)
        hash = hash * FNV_64.prime + rf_hash_left_out(point);
    if (points || !versions)
        return hash;
    json_t *safe = point_without_commands(stored);
    hash = json_equal(versions, json_object_get(safe, "versions")) ? 0 : rf_hash_json(versions, 0);
    json_decref(safe);
    return hash;
}
