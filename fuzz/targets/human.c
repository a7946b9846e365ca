/* Any bytes as a saved game, and as what a person types. A file never names a program to run, and a
 * game that is left is saved and reads back. */
#include "fuzz.h"
#include "gongzhu/players/players.h"
#include "gongzhu/saved_game.h"

#include <riffle/riffle.h>
#include <unistd.h>

struct person {
    char *lines;
    struct picker picker;
    int answers;
};

static bool ignore(void *context, const char *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

/* It leaves before the deal's end, since a review is slow; and so is a hint. */
static bool type_line(void *context, char *line, size_t room)
{
    struct person *person = context;
    const char *typed = strsep(&person->lines, "\n");
    const int card = pick(&person->picker, PACK_SIZE);
    if (typed && !strpbrk(typed, "hH?\xE6"))
        snprintf(line, room, "%s", typed);
    else
        snprintf(line, room, "%c%d", "SHDC"[card / RANKS], 1 + card % RANKS);
    return person->answers++ < 12;
}

static bool is_saved_game(const char *text, size_t size, struct saved_game *game)
{
    riffle_settings *settings = riffle_settings_new("gongzhu play", NULL);
    riffle_error error = {0};
    *game = (struct saved_game){0};
    const bool is_read = rf_read_game(text, size, settings, game, &error);
    const char *player;
    for (size_t i = 0; (player = riffle_get_text(settings, "strategy", i)); i++)
        REQUIRE(strncasecmp(player, "exec:", strlen("exec:")) != 0);
    REQUIRE((is_read || *error.message) && !riffle_is_set(settings, "deals"));
    riffle_settings_free(settings);
    free(game->deals.of);
    return is_read;
}

static void play_and_leave(struct person *person)
{
    char path[] = "/tmp/riffle-game-XXXXXX";
    const int file = mkstemp(path);
    REQUIRE(file >= 0 && close(file) == 0 && unlink(path) == 0);
    riffle_settings *settings = riffle_settings_new("gongzhu play", NULL);
    riffle_set_console(settings, (riffle_console){{.write = ignore}, type_line, person});
    REQUIRE(riffle_set(settings, "strategy", "human", NULL) &&
            riffle_set(settings, "strategy", "random", NULL) &&
            riffle_set(settings, "checkpoint", path, NULL) &&
            riffle_set(settings, "scoring", "common", NULL) &&
            riffle_set(settings, PICK(&person->picker, "expose", "match", "teams"), NULL, NULL));
    riffle_study *study = riffle_study_new(settings, NULL);
    const riffle_run_options run = {sizeof run, person->picker.random, .packs = 1};
    riffle_error error;
    REQUIRE(!riffle_replay(study, &run, (riffle_writer){.write = ignore}, &error) &&
            error.cause == RIFFLE_STOPPED);
    struct saved_game game = {0};
    REQUIRE(rf_load_game(settings, &game, NULL) && game.packs.seed == run.seed &&
            unlink(path) == 0);
    REQUIRE(!game.deals.count || memcmp(game.deals.of->hands, rf_seeded_deal(run.seed, 0).hands,
                                        sizeof game.deals.of->hands) == 0);
    free(game.deals.of);
    riffle_study_free(study);
    riffle_settings_free(settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size);
    struct person person = {text, .picker.random = hash_of(data, size)};
    if (!is_saved_game(size ? (const char *)data : "", size, &(struct saved_game){0}) &&
        sometimes(&person.picker.random, 24))
        play_and_leave(&person);
    free(text);
    return 0;
}
