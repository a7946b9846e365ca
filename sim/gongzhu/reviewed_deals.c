/* The deals that a review is of: records, or a plain list of the cards played. */
#include "gongzhu/reviewed_deals.h"

#include "gongzhu/advise.h"
#include "gongzhu/text/written_deal.h"
#include "settings/input_file.h"

#include <stdlib.h>
#include <string.h>

/* Rows that are legal both as plays and as seats are not guessed at. */
static bool read_list(riffle_settings *settings, const struct written_deal *written,
                      struct records *records, riffle_error *error)
{
    enum { BY_PLAY, BY_SEAT };
    riffle_gongzhu_rules rules;
    struct position_words words;
    struct record other;
    records->count = 1;
    if (!(records->of = rf_allocate(sizeof *records->of, error)) ||
        !rf_read_position_words(settings, &rules, &words, error))
        return false;
    const struct card_list seats = rf_order_of_play(&written->cards, words.leader);
    const struct list_text list[] = {
        [BY_PLAY] = rf_list_text(&written->cards), [BY_SEAT] = rf_list_text(&seats)};
    const int seat = (int)riffle_get_whole(settings, "seat") - 1;
    words.played = list[riffle_get_whole(settings, "order")].text;
    const bool is_read =
        rf_read_played_deal(rules, words, seat, &records->of->table, records->of->hands, error);
    words.played = list[BY_SEAT].text;
    if (written->has_rows && !riffle_is_set(settings, "order") &&
        strcmp(list[BY_PLAY].text, words.played) != 0 &&
        rf_read_played_deal(rules, words, seat, &other.table, other.hands, NULL))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       is_read ? "its tricks make sense both in the order of play and with a "
                                 "column for each seat: give --order play or --order seat"
                               : "its tricks make sense only with a column for each seat: give "
                                 "--order seat, if that is so");
    if (!is_read)
        return false;
    /* The list as it was understood stands for its file too. */
    const riffle_gongzhu_table *table = &records->of->table;
    const riffle_cards left =
        records->of->hands[table->seat_of_play[table->plays - 1]] & ~table->played;
    const struct position_text text = rf_position_text(&(struct position){*table, left});
    return rf_resolve_position(settings, &text, error);
}

static bool read_text(riffle_settings *settings, const char *text, size_t size,
                      struct records *records, riffle_error *error)
{
    static const char *const OF_A_LIST[] = {"scoring", "lead", "teams", "leader",
                                            "exposed", "hand", "order"};
    struct written_deal written;
    riffle_error why;
    const bool has_piles = memmem(text, size, "0\n0\n0\n0\n", 8);
    if (!has_piles && !memchr(text, '{', size) && !memchr(text, '\0', size))
        return (rf_read_written_deal((struct text){text, text + size}, &written, &why) &&
                read_list(settings, &written, records, &why)) ||
               rf_fail(error, why.cause == RIFFLE_BAD_SETTING ? RIFFLE_BAD_INPUT : why.cause, "%s",
                       why.message);
    if (!rf_read_records(text, size, records, error))
        return false;
    for (int i = 0; i < COUNT_OF(OF_A_LIST); i++)
        if (riffle_is_set(settings, OF_A_LIST[i]))
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "--%s is for a plain list of cards; these deals have their own",
                           OF_A_LIST[i]);
    return true;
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
    struct written_deal written = {0};
    const bool is_read = has_list
                             ? rf_read_card_list("--played", riffle_get_text(settings, "played", 0),
                                                 true, &written.cards, error) &&
                                   read_list(settings, &written, records, error)
                             : read_file(settings, records, error);
    if (is_read && riffle_is_set(settings, "played"))
        rf_unset(settings, "file");
    return is_read;
}
