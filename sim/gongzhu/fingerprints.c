/* Whether two studies have the same outside players. */
#include "gongzhu/fingerprints.h"

#include "settings/players.h"

#include <string.h>

/* The settings may come from a damaged file. */
struct stored_player {
    const char *name, *answers;
    json_t *version, *fingerprint, *command, *files;
};

static struct stored_player player_in(const json_t *settings, size_t i)
{
    json_t *fingerprint = json_array_get(json_object_get(settings, "fingerprints"), i);
    const char *name =
                   json_string_value(json_array_get(json_object_get(settings, "strategies"), i)),
               *answers = json_string_value(json_object_get(fingerprint, "answers"));
    return (struct stored_player){name ? name : "",
                                  answers ? answers : "",
                                  json_array_get(json_object_get(settings, "versions"), i),
                                  json_is_object(fingerprint) ? fingerprint : NULL,
                                  json_object_get(fingerprint, "command"),
                                  json_object_get(fingerprint, "files")};
}

/* Python names its functions so. Version 0.1 gave them a version that nothing can work out now. */
static bool is_function_of_python(struct stored_player player)
{
    const char *bracket = strrchr(player.name, ')');
    return bracket && !bracket[1] && player.fingerprint && !json_integer_value(player.version);
}

static void blank_out(const char *setting, size_t i, json_t *identity, json_t *other)
{
    json_array_set_new(json_object_get(identity, setting), i, json_null());
    json_array_set_new(json_object_get(other, setting), i, json_null());
}

void rf_leave_to_fingerprints(json_t *identity, json_t *other)
{
    for (size_t i = 0; i < json_array_size(json_object_get(identity, "versions")); i++) {
        const struct stored_player a = player_in(identity, i), b = player_in(other, i);
        if ((a.command && b.command) || (!a.fingerprint && is_function_of_python(b)) ||
            (!b.fingerprint && is_function_of_python(a)))
            blank_out("versions", i, identity, other);
        if (rf_is_shown_by_command(a.name) && rf_is_shown_by_command(b.name))
            blank_out("strategies", i, identity, other);
    }
    json_object_del(identity, "fingerprints");
    json_object_del(other, "fingerprints");
}

void rf_drop_answers(json_t *identity)
{
    json_t *fingerprint;
    size_t i;
    json_array_foreach (json_object_get(identity, "fingerprints"), i, fingerprint)
        json_object_del(fingerprint, "answers");
}

/* A player with dice of its own may be steady on a deal by luck, and in another way the next time.
 * But then it is unsteady on more deals than that. */
static bool answer_alike(struct stored_player a, struct stored_player b)
{
    enum { DEALS_TO_TELL_DICE = 8 };
    int deals = 0, differing = 0, unsteady[2] = {0};
    for (const char *x = a.answers, *y = b.answers;
         strnlen(x, MARK_SIZE) == MARK_SIZE && strnlen(y, MARK_SIZE) == MARK_SIZE;
         x += MARK_SIZE, y += MARK_SIZE, deals++) {
        unsteady[0] += *x == *UNSTEADY_MARK;
        unsteady[1] += *y == *UNSTEADY_MARK;
        differing += *x != *UNSTEADY_MARK && *y != *UNSTEADY_MARK && memcmp(x, y, MARK_SIZE) != 0;
    }
    const bool only_one_has_dice = !a.command && deals >= DEALS_TO_TELL_DICE &&
                                   unsteady[0] + unsteady[1] == deals &&
                                   unsteady[0] * unsteady[1] == 0;
    return !only_one_has_dice && differing <= 2 * (unsteady[0] + unsteady[1]);
}

#define CHANGED(why) "a player has changed between it and %.200s: " why

static bool are_same(struct stored_player a, struct stored_player b, const char *theirs,
                     riffle_error *error)
{
    const char *word;
    json_t *hash;
    if (!a.command != !b.command ||
        (a.command && !json_equal(a.command, b.command) && !json_equal(a.version, b.version)))
        return rf_fail(error, RIFFLE_BAD_INPUT, CHANGED("%s has another command"), theirs, b.name);
    json_object_foreach (a.files, word, hash)
        if (json_object_get(b.files, word) && !json_equal(hash, json_object_get(b.files, word)))
            return rf_fail(error, RIFFLE_BAD_INPUT,
                           CHANGED("a file of %s has been edited, the one that word %.8s of its "
                                   "command names"),
                           theirs, b.name, word);
    return answer_alike(a, b) ||
           rf_fail(error, RIFFLE_BAD_INPUT,
                   CHANGED("%s gives other answers on the same fixed deals"), theirs, b.name);
}

bool rf_have_same_fingerprints(const json_t *stored, const json_t *wanted, const char *theirs,
                               riffle_error *error)
{
    for (size_t i = 0; i < json_array_size(json_object_get(stored, "fingerprints")); i++) {
        const struct stored_player a = player_in(stored, i), b = player_in(wanted, i);
        if (a.fingerprint && b.fingerprint && !are_same(a, b, theirs, error))
            return false;
    }
    return true;
}
