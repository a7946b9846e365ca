/* The deals that a review is of: records, or a plain list of the cards played. */
#include "gongzhu/reviewed_deals.h"

#include "gongzhu/advise.h"
#include "settings/input_file.h"

#include <stdlib.h>
#include <string.h>

static bool read_list(riffle_settings *settings, struct records *records, riffle_error *error)
{
    riffle_gongzhu_rules rules;
    struct position_words words;
    records->count = 1;
    return (records->of = rf_allocate(sizeof *records->of, error)) &&
           rf_read_position_words(settings, &rules, &words, error) &&
           rf_read_played_deal(rules, words, (int)riffle_get_whole(settings, "seat") - 1,
                               &records->of->table, records->of->hands, error);
}

static bool read_text(riffle_settings *settings, const char *text, size_t size,
                      struct records *records, riffle_error *error)
{
    static const char *const OF_A_LIST[] = {"scoring", "lead",    "teams",
                                            "leader",  "exposed", "hand"};
    riffle_error why;
    if (size && !memchr(text, '{', size) && !memchr(text, '[', size) && !memchr(text, '\0', size)) {
        rf_resolve(settings, "played", json_stringn_nocheck(text, size));
        return (settings->given && read_list(settings, records, &why)) ||
               (!settings->given || why.cause == RIFFLE_NO_MEMORY
                    ? rf_out_of_memory(error)
                    : rf_fail(error, RIFFLE_BAD_INPUT,
                              "this is not the JSON of gongzhu play --format json, and as a list "
                              "for --played: %.900s",
                              why.message));
    }
    for (int i = 0; i < COUNT_OF(OF_A_LIST); i++)
        if (riffle_is_set(settings, OF_A_LIST[i]))
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "--%s is for a plain list of cards; these deals have their own",
                           OF_A_LIST[i]);
    return rf_read_records(text, size, records, error);
}

static bool read_file(riffle_settings *settings, struct records *records, riffle_error *error)
{
    const char *given = riffle_get_text(settings, "file", 0);
    const bool is_text = strpbrk(given, "\"\n"); /* a caller may have the deals in memory */
    const char *path = is_text ? "-" : given, *source = is_text             ? "<text>"
                                                        : strcmp(path, "-") ? path
                                                                            : "<stdin>";
    size_t size = strlen(given);
    char name[NAME_SIZE],
        *text = is_text ? NULL : rf_read_input(path, MAX_RECORDS_BYTES, &size, error);
    const bool is_read =
        (is_text || text) && (read_text(settings, is_text ? given : text, size, records, error) ||
                              rf_blame_file(source, error));
    free(text);
    if (!settings->given)
        return rf_out_of_memory(error);
    rf_safe_name(path, name);
    rf_resolve(settings, "file", json_string(name));
    return is_read;
}

bool rf_read_reviewed_deals(riffle_settings *settings, struct records *records, riffle_error *error)
{
    const bool has_list = riffle_is_set(settings, "played");
    if (has_list && riffle_is_set(settings, "file"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a review is of a file or of --played, but not of both");
    if (!(has_list ? read_list(settings, records, error) : read_file(settings, records, error)))
        return false;
    if (!riffle_is_set(settings, "played"))
        return true;
    /* The list as it was understood stands for its file too. */
    const riffle_gongzhu_table *table = &records->of->table;
    const riffle_cards left =
        (records->of->hands[table->seat_of_play[table->plays - 1]]) & ~table->played;
    const struct position_text text = rf_position_text(&(struct position){*table, left});
    rf_unset(settings, "file");
    rf_resolve_position(settings, &text);
    return true;
}
