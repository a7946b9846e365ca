/* Reads a deal's cards line by line, among titles, headers and numbers. */
#include "gongzhu/text/written_deal.h"

#include "gongzhu/rules/trick.h"
#include "text/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_INPUT, __VA_ARGS__)

enum { LONGEST_LINE = 4096 };

static const char *after_word(const char *word)
{
    while (*word && rf_after_gaps(word, true) == word)
        word++;
    return word;
}

static bool has_card(const char *line)
{
    riffle_card card;
    while (*(line = rf_after_gaps(line, true)) && !rf_read_first_card(line, &card))
        line = after_word(line);
    return *line;
}

/* A word that is no number is passed over only before a whole trick, since it may be a card that
 * was mistyped. */
static bool read_after_first_word(const char *line, struct card_list *cards)
{
    const char *word = rf_after_gaps(line, true), *rest = after_word(word);
    const bool is_number = rest <= word + 2 && word + strspn(word, "0123456789") == rest;
    if (!rf_read_card_list("", rest, true, cards, NULL) ||
        !(is_number || cards->count == GONGZHU_SEATS))
        return false;
    *cards->label = is_number && !*cards->label ? (int)strtol(word, NULL, 10) : *cards->label;
    return true;
}

static bool add_line(struct text text, int number, struct written_deal *deal, riffle_error *error)
{
    int32_t room[LONGEST_LINE];
    char subject[32];
    struct card_list cards;
    riffle_error why;
    const char *line = rf_fold(text, room, LONGEST_LINE);
    snprintf(subject, sizeof subject, "line %d", number);
    if (!line)
        return REFUSE(text_size(text) < LONGEST_LINE / 4 ? "%s is not UTF-8: save the file as UTF-8"
                                                         : "%s is far too long for a list of cards",
                      subject);
    if (!rf_read_card_list(subject, line, true, &cards, &why) &&
        !read_after_first_word(line, &cards))
        return !has_card(line) || REFUSE("%.800s. A remark needs a # before it", why.message);
    deal->has_rows &=
        !cards.count || (deal->cards.count % GONGZHU_SEATS == 0 && cards.count <= GONGZHU_SEATS);
    for (int i = 0; i < cards.count; i++) {
        if (deal->cards.all & cards.card[i])
            return REFUSE("%s has %c%d, which an earlier line has too", subject,
                          BIT_NAME(bit_of(cards.card[i])));
        deal->has_rows &= !i || !cards.label[i];
        deal->cards.label[deal->cards.count] = cards.label[i];
        deal->cards.all |= deal->cards.card[deal->cards.count++] = cards.card[i];
    }
    return true;
}

bool rf_read_written_deal(struct text text, struct written_deal *deal, riffle_error *error)
{
    enum { MOST_LINES = 1000 };
    *deal = (struct written_deal){.has_rows = true};
    for (int number = 1; text.start < text.end; number++) {
        struct text line = {text.start, text.start};
        while (line.end < text.end && *line.end != '\n' && *line.end != '\r')
            line.end++;
        if (number > MOST_LINES)
            return REFUSE("it has over %d lines, which is far too many for one deal", MOST_LINES);
        if (!add_line(line, number, deal, error))
            return false;
        text.start = line.end + (line.end < text.end) +
                     (line.end + 1 < text.end && memcmp(line.end, "\r\n", 2) == 0);
    }
    return deal->cards.count || REFUSE("it has no deals and no cards");
}

struct card_list rf_order_of_play(const struct card_list *by_seat, int leader)
{
    struct card_list played = *by_seat;
    riffle_gongzhu_table table = {.winner = leader};
    for (int play = 0; play < played.count; play++) {
        const int start = play - play % GONGZHU_SEATS,
                  first = play > start ? table.seat_of_play[start] : seat_to_play(&table);
        int place = 0; /* an unfinished trick lists only those who have played */
        for (int turn = 0; turn < GONGZHU_SEATS && start + turn < played.count; turn++)
            place += (first + turn) % GONGZHU_SEATS < seat_to_play(&table);
        lay_card(&table, played.card[play] = by_seat->card[start + place]);
    }
    return played;
}

struct list_text rf_list_text(const struct card_list *list)
{
    struct list_text text = {""};
    for (int i = 0; i < list->count; i++) {
        const size_t used = strlen(text.text);
        snprintf(text.text + used, sizeof text.text - used, "%.0d%s%s ", list->label[i],
                 list->label[i] ? ":" : "", rf_card_name(list->card[i], AS_NUMBERS).text);
    }
    return text;
}
