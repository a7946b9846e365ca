/* Looking settings up in their table. */
#include "settings/table.h"

#include <stdio.h>
#include <string.h>

static bool is_listed(const char *command, const char *list)
{
    const size_t length = strlen(command);
    for (; list && *list; list = strchr(list, ',') + 1)
        if (strcspn(list, ",") == length && strncmp(list, command, length) == 0)
            return true;
    return false;
}

bool rf_takes(const char *command, const struct setting *row)
{
    return is_listed(command, row->commands);
}

bool rf_keeps(const char *command, const struct setting *row)
{
    return !command || rf_takes(command, row) || is_listed(command, row->kept_by);
}

const riffle_setting *riffle_setting_at(const char *command, size_t index)
{
    FOR_EACH_SETTING (row)
        if ((command ? rf_takes(command, row) : !row->is_derived) && index-- == 0)
            return &row->shown;
    return NULL;
}

static struct setting_name with_underscores(const char *name)
{
    struct setting_name key;
    snprintf(key.text, sizeof key.text, "%s", name);
    for (char *dash = key.text; (dash = strchr(dash, '-'));)
        *dash = '_';
    return key;
}

const struct setting *rf_setting_named(const char *command, const char *name)
{
    FOR_EACH_SETTING (row)
        if (*name == *row->shown.name && rf_keeps(command, row) &&
            strcmp(with_underscores(name).text, with_underscores(row->shown.name).text) == 0)
            return row;
    return NULL;
}

bool rf_is_negated(const struct setting *row)
{
    return strncmp(row->shown.name, "no-", strlen("no-")) == 0;
}

struct setting_name rf_key_of(const struct setting *row)
{
    return with_underscores(row->key ? row->key
                                     : row->shown.name + (rf_is_negated(row) ? strlen("no-") : 0));
}

const struct setting *rf_setting_stored_as(const char *command, const char *key)
{
    FOR_EACH_SETTING (row)
        if (row->shown.decides_outcomes && rf_keeps(command, row) &&
            strcmp(key, rf_key_of(row).text) == 0)
            return row;
    return NULL;
}

struct setting_name rf_command_name(const char *game, const char *verb)
{
    struct setting_name name;
    snprintf(name.text, sizeof name.text, "%.19s%s%.19s", game, *game ? " " : "", verb);
    return name;
}
