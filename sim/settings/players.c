/* Outside players as results store and show them. */
#include "settings/players.h"

#include "core/fnv.h"
#include "settings/input_file.h"
#include "settings/shell_command.h"
#include "settings/table.h"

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
    FOR_EACH_SETTING (row)
        for (int i = 0; row->knows_players && i < row->shown.choice_count; i++)
            if (length == strlen(row->shown.choices[i]) &&
                strncasecmp(name, row->shown.choices[i], length) == 0)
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

bool rf_is_name_alone(const char *command, const char *player)
{
    FOR_EACH_SETTING (row)
        if (row->knows_players && rf_keeps(command, row))
            return !strpbrk(player, "=:") && !is_cut(player) &&
                   !is_built_in(player, strlen(player));
    return false;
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

json_t *rf_whole_or_unknown(json_t *item)
{
    const char *player = json_string_value(item);
    if (!player)
        return json_incref(item);
    const int name = is_cut(player) ? 0 : length_of_name(player);
    return is_cut(player + name) && !rf_command_of(player) ? text_of(name, player, UNKNOWN_PROGRAM)
                                                           : json_incref(item);
}
