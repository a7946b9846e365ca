/* Setting and getting settings by name. */
#include "settings/settings.h"

#include "settings/value.h"
#include "settings/vary.h"
#include "text/suggest.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void riffle_settings_free(riffle_settings *settings)
{
    if (!settings)
        return;
    json_decref(settings->given);
    json_decref(settings->usual);
    json_decref(settings->files);
    json_decref(settings->resumed.settings);
    free(settings->agents);
    free(settings->sources);
    free(settings);
}

riffle_settings *rf_settings_if(bool is_fine, riffle_settings *settings)
{
    if (!is_fine)
        riffle_settings_free(settings);
    return is_fine ? settings : NULL;
}

riffle_settings *riffle_settings_new(const char *command, riffle_error *error)
{
    if (!command || !riffle_setting_at(command, 0)) {
        rf_fail(error, RIFFLE_BAD_SETTING, "there is no command '%.64s': write one such as %.*s",
                command ? command : "", (int)strcspn(RF_SETTINGS->commands, ","),
                RF_SETTINGS->commands);
        return NULL;
    }
    riffle_settings *settings = rf_allocate(sizeof *settings, error);
    if (!settings)
        return NULL;
    *settings = (riffle_settings){.given = json_object(), json_object()};
    snprintf(settings->command.text, sizeof settings->command.text, "%s", command);
    FOR_EACH_SETTING (row) {
        json_t *usual = rf_keeps(command, row) ? rf_usual_value(row) : NULL;
        if (usual)
            rf_set(&settings->usual, row->shown.name, usual);
    }
    return rf_settings_if(rf_made(settings->given, error) && rf_made(settings->usual, error),
                          settings);
}

riffle_settings *rf_copy_settings(const riffle_settings *settings, riffle_error *error)
{
    riffle_settings *copy = riffle_settings_new(settings->command.text, error);
    if (!copy)
        return NULL;
    json_decref(copy->given);
    copy->given = json_deep_copy(settings->given);
    copy->is_stored = settings->is_stored;
    copy->stop = settings->stop;
    copy->console = settings->console;
    copy->files = json_incref(settings->files);
    copy->keeper = settings->keeper;
    copy->is_lean = settings->is_lean;
    return rf_settings_if(rf_made(copy->given, error) && rf_share_sources(copy, settings, error) &&
                              (!settings->agents ||
                               rf_add_agents(copy, settings->agents, settings->agents_size, error)),
                          copy);
}

riffle_settings *rf_settings_for(const char *command, const riffle_settings *settings,
                                 riffle_error *error)
{
    riffle_settings *like = riffle_settings_new(command, error);
    const char *name;
    json_t *value;
    if (!like)
        return NULL;
    like->is_stored = settings->is_stored;
    like->stop = settings->stop;
    json_object_foreach (settings->given, name, value)
        if (rf_setting_named(command, name) && strcmp(name, "vary") != 0)
            rf_resolve(like, name, json_incref(value));
    return rf_settings_if(rf_made(like->given, error) && rf_share_sources(like, settings, error),
                          like);
}

void riffle_set_stop(riffle_settings *settings, riffle_stop stop)
{
    settings->stop = stop;
}

void riffle_set_console(riffle_settings *settings, riffle_console console)
{
    settings->console = console;
}

bool rf_add_agents(riffle_settings *settings, const void *agents, size_t size, riffle_error *error)
{
    char *grown = realloc(settings->agents, settings->agents_size + size);
    if (!grown)
        return rf_out_of_memory(error);
    memcpy(grown + settings->agents_size, agents, size);
    settings->agents = grown;
    settings->agents_size += size;
    return true;
}

static bool refuse_name(const char *command, const char *typed, riffle_error *error)
{
    const char *name = typed + strspn(typed, "-"), *dashes = name > typed ? "--" : "";
    struct suggestion ours = rf_suggestion_for(name), any = ours;
    FOR_EACH_SETTING (row) {
        if (!row->is_derived)
            rf_consider(rf_takes(command, row) ? &ours : &any, row->shown.name);
        /* The nearest name to any of these would be that of the opposite rule. */
        const char *opposite = rf_is_negated(row) ? row->shown.name + strlen("no-") : row->opposite;
        if (opposite && strcasecmp(name, opposite) == 0 && rf_takes(command, row))
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "%.64s is the default, so leave it out; its opposite is %s%s, which "
                           "%s%s=false turns off",
                           typed, dashes, row->shown.name, dashes, row->shown.name);
    }
    if (any.edits == 0 && ours.edits > 0)
        return rf_fail(error, RIFFLE_BAD_SETTING, "this command takes no %s%s", dashes, any.name);
    if (ours.name)
        return rf_fail(error, RIFFLE_BAD_SETTING, "unknown option %.64s; did you mean %s%s?", typed,
                       dashes, ours.name);
    return rf_fail(error, RIFFLE_BAD_SETTING, "unknown option %.64s", typed);
}

static json_t *through_alias(const struct setting *row, json_t *value)
{
    return row && row->alias_of && rf_is_negated(row) && value ? json_boolean(json_is_false(value))
                                                               : value;
}

/* Takes over the value. */
static bool give(riffle_settings *settings, const struct setting *row, json_t *value,
                 riffle_error *error)
{
    const char *name = row->alias_of ? row->alias_of : row->shown.name;
    if (rf_is_none(row, value)) {
        json_decref(value);
        json_object_del(settings->given, name);
        return true;
    }
    return value && (json_object_set_new(settings->given, name, through_alias(row, value)) == 0 ||
                     rf_out_of_memory(error));
}

static const struct setting *row_to_vary(const char *command, const char *name, riffle_error *error)
{
    const struct setting *row = rf_setting_named(command, name),
                         *meant = row && row->alias_of ? rf_setting_named(command, row->alias_of)
                                                       : rf_setting_stored_as(command, name);
    if (row && rf_takes(command, row) && row->shown.decides_outcomes)
        return row;
    if (meant && rf_takes(command, meant) && meant->shown.decides_outcomes)
        rf_fail(error, RIFFLE_BAD_SETTING, "--vary takes an option's name: write %s, not %s",
                meant->shown.name, name);
    else if (row && rf_takes(command, row))
        rf_fail(error, RIFFLE_BAD_SETTING,
                "%s cannot be varied: it is a setting of the run, not of the game", name);
    else
        refuse_name(command, name, error);
    return NULL;
}

static bool can_vary(json_t *varied, const struct setting *row, const json_t *values,
                     riffle_error *error)
{
    if (json_object_get(varied, row->shown.name))
        return rf_fail(error, RIFFLE_BAD_SETTING, "%s is varied twice: list all its values at once",
                       row->shown.name);
    if (json_object_size(varied) == MAX_VARIED)
        return rf_fail(error, RIFFLE_BAD_SETTING, "--vary is for one setting or two, not more");
    return rf_count_points(varied) * json_array_size(values) <= MAX_POINTS ||
           rf_refuse_points(error);
}

/* Its value is an object, which has an array for each name. */
static bool vary(riffle_settings *settings, const struct setting *own, const char *text,
                 riffle_error *error)
{
    char name[sizeof(struct setting_name)];
    text += strspn(text, "-");
    const char *equals = strchr(text, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, "="), text);
    const struct setting *row = row_to_vary(settings->command.text, name, error);
    json_t *values = row ? rf_parse_values(row, equals ? equals + 1 : NULL, error) : NULL,
           *before = json_object_get(settings->given, own->shown.name);
    if (!values || !can_vary(before, row, values, error)) {
        json_decref(values);
        return false;
    }
    json_t *varied = before ? json_copy(before) : json_object();
    rf_set(&varied, row->shown.name, values);
    return give(settings, own, rf_made(varied, error), error);
}

/* Takes over the later one. */
static json_t *joined(const struct setting *row, json_t *earlier, json_t *later)
{
    char *text = NULL;
    const bool is_made =
        rf_is_none(row, later) ||
        asprintf(&text, "%s,%s", json_string_value(earlier), json_string_value(later)) >= 0;
    json_t *both = !is_made ? NULL : text ? json_string_nocheck(text) : json_incref(earlier);
    free(is_made ? text : NULL);
    json_decref(later);
    return both;
}

bool riffle_set(riffle_settings *settings, const char *name, const char *text, riffle_error *error)
{
    const struct setting *row = name ? rf_setting_named(settings->command.text, name) : NULL;
    if (!row || !rf_takes(settings->command.text, row))
        return refuse_name(settings->command.text, name ? name : "", error);
    if (strcmp(row->shown.name, "vary") == 0 && text && *text)
        return vary(settings, row, text, error);
    json_t *value = rf_parse_value(row,
                                   text                  ? text
                                   : row->shown.argument ? ""
                                                         : "true",
                                   error),
           *list = json_object_get(settings->given, row->shown.name);
    if (value && row->shown.is_joined && list)
        return give(settings, row, rf_made(joined(row, list, value), error), error);
    if (!value || !json_is_array(list))
        return give(settings, row, value, error);
    const bool is_added = json_array_extend(list, value) == 0 || rf_out_of_memory(error);
    json_decref(value);
    return is_added;
}

bool rf_set_value(riffle_settings *settings, const struct setting *row, json_t *value,
                  riffle_error *error)
{
    return give(settings, row, rf_checked_value(row, value, error), error);
}

bool rf_check_needs(const riffle_settings *settings, riffle_error *error)
{
    FOR_EACH_SETTING (row)
        if (row->needs && rf_keeps(settings->command.text, row) &&
            riffle_is_set(settings, row->shown.name) && !riffle_is_set(settings, row->needs) &&
            !json_object_get(rf_value(settings, "vary"), row->needs))
            return rf_fail(error, RIFFLE_BAD_SETTING, "--%s needs --%s", row->shown.name,
                           row->needs);
    return true;
}

static const char *own_name(const riffle_settings *settings, const char *name)
{
    const struct setting *row = name ? rf_setting_named(settings->command.text, name) : NULL;
    return !row ? "" : row->alias_of ? row->alias_of : row->shown.name;
}

bool riffle_is_set(const riffle_settings *settings, const char *name)
{
    return json_object_get(settings->given, own_name(settings, name)) != NULL;
}

json_t *rf_value(const riffle_settings *settings, const char *name)
{
    return through_alias(
        name ? rf_setting_named(settings->command.text, name) : NULL,
        json_object_get(riffle_is_set(settings, name) ? settings->given : settings->usual,
                        own_name(settings, name)));
}

uint64_t riffle_get_whole(const riffle_settings *settings, const char *name)
{
    const json_t *value = rf_value(settings, name);
    if (!json_is_string(value))
        return (uint64_t)json_integer_value(value) + json_is_true(value) + json_array_size(value) +
               json_object_size(value);
    const riffle_setting *setting = &rf_setting_named(settings->command.text, name)->shown;
    return setting->type != RIFFLE_SETTING_CHOICE
               ? 0
               : (uint64_t)rf_choose("", json_string_value(value), setting->choices,
                                     setting->choice_count, NULL);
}

double riffle_get_number(const riffle_settings *settings, const char *name)
{
    const json_t *value = rf_value(settings, name);
    if (json_is_integer(value) &&
        rf_setting_named(settings->command.text, name)->shown.type == RIFFLE_SETTING_WHOLE)
        return (double)(uint64_t)json_integer_value(value);
    return json_number_value(value);
}

const char *riffle_get_text(const riffle_settings *settings, const char *name, size_t item)
{
    const json_t *value = rf_value(settings, name);
    return json_string_value(json_is_string(value) && item == 0 ? value
                                                                : json_array_get(value, item));
}

const char *riffle_get_varied_text(const riffle_settings *settings, const char *name, size_t item)
{
    return json_string_value(json_array_get(
        json_object_get(rf_value(settings, "vary"), own_name(settings, name)), item));
}

void rf_resolve(riffle_settings *settings, const char *name, json_t *value)
{
    rf_set(&settings->given, name, value);
}

void rf_reset(riffle_settings *settings, const char *name)
{
    json_object_del(settings->given, name);
}

void rf_unset(riffle_settings *settings, const char *name)
{
    rf_reset(settings, name);
    json_object_del(settings->usual, name);
}

static json_t *value_of_field(const struct setting *row, const struct option_field *field)
{
    if (row->shown.type == RIFFLE_SETTING_FLAG)
        return json_true();
    if (row->shown.type == RIFFLE_SETTING_WHOLE)
        return json_integer(field->whole);
    if (row->shown.type == RIFFLE_SETTING_NUMBER)
        return isfinite(field->number) ? json_real(field->number) : json_null();
    if (row->shown.type != RIFFLE_SETTING_LIST)
        return json_string_nocheck(field->text);
    json_t *list = json_array();
    for (int64_t i = 0; i < field->whole; i++)
        rf_append(&list, field->list && field->list[i] ? json_string_nocheck(field->list[i])
                                                       : json_null());
    return list;
}

riffle_settings *rf_settings_of_fields(const char *command, const struct option_field fields[],
                                       riffle_error *error)
{
    riffle_settings *settings = riffle_settings_new(command, error);
    for (const struct option_field *field = fields; settings && field->name; field++) {
        if (!field->whole && field->number == 0 && !field->text && !field->is_given)
            continue;
        const struct setting *row = rf_setting_named(command, field->name);
        json_t *value = row ? rf_made(value_of_field(row, field), error) : NULL;
        settings = rf_settings_if(row ? value && rf_set_value(settings, row, value, error)
                                      : refuse_name(command, field->name, error),
                                  settings);
        json_decref(value);
    }
    return settings;
}

void rf_add_note(char note[NOTE_SIZE], const char *remark)
{
    size_t used = strlen(note);
    if (!strstr(note, remark))
        snprintf(note + used, NOTE_SIZE - used, "%s%s", used ? "; " : "", remark);
}
