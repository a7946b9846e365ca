/* Settings as results store them, and a study's identity. */
#include "settings/stored.h"

#include "settings/players.h"
#include "settings/value.h"
#include "text/printable.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static json_t *as_stored(const struct setting *row, json_t *value)
{
    return rf_is_negated(row) && json_is_boolean(value) ? json_boolean(json_is_false(value))
                                                        : value;
}

json_t *rf_store_settings(const riffle_settings *settings)
{
    json_t *stored = settings->given ? json_object() : NULL;
    FOR_EACH_SETTING (row) {
        if (!row->shown.decides_outcomes || !rf_keeps(settings->command.text, row) ||
            (row->needs && !riffle_is_set(settings, row->needs)))
            continue;
        json_t *value = rf_value(settings, row->shown.name), *absent = rf_absent_value(row);
        if (value && (row->is_always_stored || !json_equal(value, absent)))
            rf_set(&stored, rf_key_of(row).text, json_incref(as_stored(row, value)));
        json_decref(absent);
    }
    return stored;
}

static json_t *label_of_text(const char *text)
{
    char *shown = malloc(ESCAPE_SIZE * strlen(text) + 1);
    json_t *label = shown ? json_string(rf_printable(text, strlen(text), shown)) : NULL;
    free(shown);
    return label;
}

static json_t *label_of_list(json_t *typed)
{
    json_t *shown = rf_shown_players(typed), *label = shown ? json_array() : NULL, *item;
    size_t i;
    json_array_foreach (shown, i, item)
        rf_append(&label, rf_as_label(item));
    json_decref(shown);
    return label;
}

json_t *rf_as_label(json_t *typed)
{
    if (json_is_string(typed))
        return label_of_text(json_string_value(typed));
    if (json_is_real(typed)) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.*g", SHOWN_DIGITS, json_real_value(typed));
        return json_real(strtod(digits, NULL));
    }
    if (json_is_array(typed))
        return label_of_list(typed);
    const char *name;
    json_t *item, *label = json_is_object(typed) ? json_object() : json_incref(typed);
    json_object_foreach (typed, name, item)
        rf_set(&label, name, rf_as_label(item));
    return label;
}

json_t *rf_store_given(const riffle_settings *settings)
{
    json_t *stored = json_object();
    FOR_EACH_SETTING (row)
        if (row->shown.decides_outcomes && rf_takes(settings->command.text, row) &&
            riffle_is_set(settings, row->shown.name))
            rf_set(&stored, rf_key_of(row).text,
                   rf_as_label(as_stored(row, rf_value(settings, row->shown.name))));
    return stored;
}

void rf_keep_common(json_t *stored, const json_t *other)
{
    const char *name;
    json_t *value;
    void *next;
    json_object_foreach_safe(stored, next, name,
                             value) if (!json_equal(value, json_object_get(other, name)))
        json_object_del(stored, name);
}

bool rf_inherit_defaults(riffle_settings *settings, const json_t *stored, riffle_error *error)
{
    FOR_EACH_SETTING (row) {
        if (!row->if_absent || !rf_keeps(settings->command.text, row) ||
            riffle_is_set(settings, row->shown.name) ||
            (row->needs && !riffle_is_set(settings, row->needs)))
            continue;
        json_t *value = json_object_get(stored, rf_key_of(row).text);
        value = value ? json_incref(value) : rf_made(rf_absent_value(row), error);
        const bool is_set = value && rf_set_value(settings, row, value, error);
        json_decref(value);
        if (!is_set)
            return false;
    }
    return true;
}

json_t *rf_upgrade_settings(json_t *stored)
{
    json_incref(stored);
    FOR_EACH_HOOK (row, upgrade) {
        json_t *older = stored;
        stored = row->hooks->upgrade(older);
        json_decref(older);
    }
    return stored;
}

uint64_t rf_hash_left_out(json_t *stored)
{
    uint64_t hash = 0;
    FOR_EACH_HOOK (row, hash_left_out)
        hash += row->hooks->hash_left_out(stored);
    return hash;
}

static riffle_settings *load_settings(const char *command, json_t *stored, riffle_error *error)
{
    riffle_settings *settings = riffle_settings_new(command, error);
    const char *key;
    json_t *value;
    if (!settings)
        return NULL;
    settings->is_stored = true;
    json_object_foreach (stored, key, value) {
        const struct setting *row = rf_setting_stored_as(command, key);
        if (row ? !rf_set_value(settings, row, as_stored(row, value), error)
                : !rf_fail(error, RIFFLE_BAD_INPUT,
                           "it has the setting '%.40s', which this version of riffle does not know",
                           key))
            return rf_settings_if(false, settings);
    }
    return rf_settings_if(rf_inherit_defaults(settings, stored, error), settings);
}

riffle_settings *rf_load_settings(const char *command, json_t *stored, riffle_error *error)
{
    json_t *safe = rf_upgrade_settings(stored);
    riffle_settings *settings =
        !stored || rf_made(safe, error) ? load_settings(command, safe, error) : NULL;
    json_decref(safe);
    return settings;
}

json_t *rf_points_in(const json_t *stored)
{
    return json_object_get(json_object_get(stored, SWEEP_KEY), "points");
}

/* A file counts by what it held, not by its path, and what the solver derives does not count. */
static json_t *identity_of(json_t *settings)
{
    const json_t *points = rf_points_in(settings);
    json_t *safe = points ? json_object() : rf_upgrade_settings(settings),
           *identity = json_deep_copy(safe), *chart, *point;
    size_t i;
    json_decref(safe);
    FOR_EACH_HOOK (row, trim)
        row->hooks->trim(identity);
    json_array_foreach (points, i, point) {
        char name[32];
        snprintf(name, sizeof name, "point %zu", i + 1);
        rf_set(&identity, name, identity_of(point));
    }
    if (json_object_get(identity, "others_chart"))
        json_object_del(identity, "others");
    json_array_foreach (json_object_get(identity, "charts"), i, chart)
        if (json_is_array(chart))
            json_array_set_new(json_object_get(identity, "strategies"), i, json_string("a chart"));
    FOR_EACH_SETTING (row)
        if (row->is_label)
            json_object_del(identity, rf_key_of(row).text);
    return identity;
}

uint64_t rf_hash_identity(json_t *settings)
{
    json_t *identity = identity_of(settings);
    uint64_t hash = rf_hash_json(identity, ALL_DIGITS);
    json_decref(identity);
    return hash;
}

/* In lists, and in a chart's list of rows, it names the first item that differs. */
static bool refuse(const char *name, const json_t *value, const json_t *wanted, const char *theirs,
                   riffle_error *error)
{
    const struct setting *row = rf_setting_stored_as(NULL, name);
    char subject[64];
    snprintf(subject, sizeof subject, "%s is", name);
    for (int depth = 0; json_is_array(value) && json_is_array(wanted); depth++) {
        size_t i = 0;
        while (json_equal(json_array_get(value, i), json_array_get(wanted, i)))
            i++;
        value = json_array_get(value, i);
        wanted = json_array_get(wanted, i);
        if (depth == 0 && json_is_array(value))
            snprintf(subject, sizeof subject, "chart %zu has the row", i + 1);
        else if (depth == 0)
            snprintf(subject, sizeof subject, "%s has", name);
    }
    return rf_fail(error, RIFFLE_BAD_INPUT,
                   "its settings differ from those of %.200s: %s %s, not %s%s", theirs, subject,
                   rf_excerpt_of(value).text, rf_excerpt_of(wanted).text,
                   row && row->if_changed ? row->if_changed : "");
}

/* Compares the settings that `names` has. */
static bool agree(json_t *names, json_t *stored, json_t *wanted, const char *theirs,
                  riffle_error *error)
{
    const char *name;
    json_t *value;
    json_object_foreach (names, name, value)
        if (!json_equal(json_object_get(stored, name), json_object_get(wanted, name)))
            return refuse(name, json_object_get(stored, name), json_object_get(wanted, name),
                          theirs, error);
    return true;
}

bool rf_settings_are_among(json_t *stored, json_t *wanted, const char *theirs, riffle_error *error)
{
    json_t *safe = rf_made(rf_upgrade_settings(stored), error);
    const bool are_among = safe && agree(safe, safe, wanted, theirs, error);
    json_decref(safe);
    return are_among;
}

static bool have_same_points(const json_t *points, const json_t *wanted, const char *theirs,
                             riffle_error *error)
{
    if (!points || !wanted)
        return rf_fail(error, RIFFLE_BAD_INPUT, "it is %s sweep, but %.200s is%s",
                       points ? "a" : "no", theirs, points ? " not" : "");
    if (json_array_size(points) != json_array_size(wanted))
        return rf_fail(
            error, RIFFLE_BAD_INPUT,
            "its settings differ from those of %.200s: it has %zu points of a sweep, not "
            "%zu",
            theirs, json_array_size(points), json_array_size(wanted));
    for (size_t i = 0; i < json_array_size(points); i++) {
        char whose[256];
        snprintf(whose, sizeof whose, "%.160s at point %zu", theirs, i + 1);
        if (!rf_have_same_outcomes(json_array_get(points, i), json_array_get(wanted, i), whose,
                                   error))
            return false;
    }
    return true;
}

bool rf_have_same_outcomes(json_t *stored, json_t *wanted, const char *theirs, riffle_error *error)
{
    if (rf_points_in(stored) || rf_points_in(wanted))
        return have_same_points(rf_points_in(stored), rf_points_in(wanted), theirs, error);
    json_t *its = identity_of(stored), *ours = identity_of(wanted);
    FOR_EACH_HOOK (row, set_aside)
        row->hooks->set_aside(its, ours);
    bool is_same = rf_made(its, error) && rf_made(ours, error) &&
                   agree(its, its, ours, theirs, error) && agree(ours, its, ours, theirs, error);
    FOR_EACH_HOOK (row, agree)
        is_same = is_same && row->hooks->agree(stored, wanted, theirs, error);
    json_decref(its);
    json_decref(ours);
    return is_same;
}
