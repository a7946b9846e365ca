/* A person's game, as far as it has got, and the file that keeps it. */
#include "gongzhu/saved_game.h"

#include "settings/input_file.h"
#include "settings/numbers.h"
#include "settings/players.h"
#include "settings/stored.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FORMAT "{si ss ss so ss ss ss so}"
#define REFUSE(...) rf_fail(error, RIFFLE_BAD_INPUT, __VA_ARGS__)

enum { FORMAT_VERSION = 1 };

char *rf_game_text(const riffle_settings *settings, struct packs packs, json_t *deals)
{
    char numbers[3][24];
    for (int i = 0; i < 3; i++)
        snprintf(numbers[i], sizeof *numbers, "%" PRIu64,
                 (uint64_t[]){packs.seed, packs.first, packs.count}[i]);
    json_t *game = json_pack(FORMAT, "format_version", FORMAT_VERSION, "game", "gongzhu", "command",
                             "play", "settings", rf_store_settings(settings), "seed", numbers[0],
                             "first", numbers[1], "packs", numbers[2], "deals", json_incref(deals));
    char *text = rf_json_line(game);
    json_decref(game);
    return text;
}

/* A file must not make riffle run a command or open another file. */
static bool adopt_settings(riffle_settings *settings, json_t *stored, riffle_error *error)
{
    const char *key;
    json_t *value;
    json_object_foreach (stored, key, value) {
        const struct setting *row = rf_setting_stored_as(settings->command.text, key);
        if (!row || !row->shown.decides_outcomes)
            return REFUSE("it has the setting '%.40s', which this version of riffle does not know",
                          key);
        if (row->is_derived || riffle_is_set(settings, row->shown.name))
            continue;
        bool is_outside = strcmp(key, "deals") == 0;
        for (size_t i = 0; i < json_array_size(value); i++) {
            const char *player = json_string_value(json_array_get(value, i));
            is_outside |= player && (rf_command_of(player) || rf_length_of_given_name(player));
        }
        if (is_outside)
            return REFUSE(
                "a program or a file is never taken from a saved game, so give its --%s again",
                row->shown.name);
        if (!rf_set_value(settings, row, value, error))
            return false;
    }
    return true;
}

static bool read_number(const riffle_settings *settings, const char *name, const char *text,
                        uint64_t *number, riffle_error *error)
{
    return (rf_parse_count(text, number) || REFUSE("it is damaged: its %s is no number", name)) &&
           (!riffle_is_set(settings, name) || riffle_get_whole(settings, name) == *number ||
            REFUSE("its game has --%s %" PRIu64 ", so leave that option out", name, *number));
}

bool rf_read_game(const char *text, size_t size, riffle_settings *settings, struct saved_game *game,
                  riffle_error *error)
{
    json_error_t why;
    json_t *top = rf_parse_json(text, size, &why), *stored, *deals;
    const char *name, *command, *seed, *first, *packs;
    int version;
    if (!top && rf_lacked_memory(&why))
        return rf_out_of_memory(error);
    const bool is_read =
        ((rf_unpack(top, NULL, FORMAT, "format_version", &version, "game", &name, "command",
                    &command, "settings", &stored, "seed", &seed, "first", &first, "packs", &packs,
                    "deals", &deals) &&
          strcmp(command, "play") == 0 && json_is_array(deals)) ||
         REFUSE("it is no saved game of gongzhu play")) &&
        (version <= FORMAT_VERSION || REFUSE("its format is from a later version of riffle")) &&
        read_number(settings, "seed", seed, &game->packs.seed, error) &&
        read_number(settings, "first", first, &game->packs.first, error) &&
        read_number(settings, "packs", packs, &game->packs.count, error) &&
        (game->packs.count || REFUSE("it is damaged: it has no packs")) &&
        adopt_settings(settings, stored, error) &&
        (!json_array_size(deals) || rf_read_records(text, size, &game->deals, error));
    json_decref(top);
    return is_read;
}

bool rf_load_game(riffle_settings *settings, struct saved_game *game, riffle_error *error)
{
    const char *path = riffle_get_text(settings, "checkpoint", 0);
    if (!path || access(path, F_OK) != 0)
        return true;
    size_t size;
    char *text = rf_read_input(path, MAX_RECORDS_BYTES, &size, error);
    const bool is_read =
        text && (rf_read_game(text, size, settings, game, error) || rf_blame_file(path, error));
    free(text);
    return is_read;
}
