/* How the players of stored results are read and compared. */
#include "gongzhu/stored_players.h"

#include "core/fnv.h"
#include "gongzhu/fingerprints.h"
#include "settings/players.h"
#include "settings/shell_command.h"
#include "settings/sweep_key.h"

#include <stdlib.h>
#include <string.h>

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
        rf_append(&whole, rf_whole_or_unknown(item));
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

/* Version 0.1 stored whole commands, with the values of their variables. */
static json_t *without_commands(json_t *stored)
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

/* Only the versions that were replaced tell whether two such results had the same values. */
static uint64_t hash_left_out(json_t *stored)
{
    json_t *points = json_object_get(json_object_get(stored, SWEEP_KEY), "points"),
           *versions = json_object_get(stored, "versions"), *point;
    uint64_t hash = 0;
    size_t i;
    json_array_foreach (points, i, point)
        hash = hash * FNV_64.prime + hash_left_out(point);
    if (points || !versions)
        return hash;
    json_t *safe = point_without_commands(stored);
    hash = json_equal(versions, json_object_get(safe, "versions")) ? 0 : rf_hash_json(versions, 0);
    json_decref(safe);
    return hash;
}

const struct stored_hooks RF_PLAYER_HOOKS = {.upgrade = without_commands,
                                             .hash_left_out = hash_left_out,
                                             .trim = rf_drop_answers,
                                             .set_aside = rf_leave_to_fingerprints,
                                             .agree = rf_have_same_fingerprints};
