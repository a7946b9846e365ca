/* Reads cards with the suit first or last, as a letter or a symbol; or a hand as PBN has it. */
#include "gongzhu/text/card_list.h"

#include "gongzhu/score/piles_text.h"

#include <string.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_SETTING, __VA_ARGS__)

enum { LONGEST = 1024 };

static const char GAPS[] = " ,;\t\r\n";

/* Symbols become letters, and wide punctuation narrow. The last only asks for a symbol's colour. */
static void spell_plainly(const char *text, char *plain)
{
    static const char *const SPELLINGS[][2] = {
        {"♠", "S"},  {"♤", "S"},  {"♥", "H"},          {"♡", "H"},  {"♦", "D"},
        {"♢", "D"},  {"♣", "C"},  {"♧", "C"},          {"，", ","}, {"、", ","},
        {"：", ":"}, {": ", ":"}, {"\xEF\xB8\x8F", ""}};
    while (*text) {
        int i = 0;
        while (i < COUNT_OF(SPELLINGS) && strncmp(text, *SPELLINGS[i], strlen(*SPELLINGS[i])) != 0)
            i++;
        if (i < COUNT_OF(SPELLINGS)) {
            plain = stpcpy(plain, SPELLINGS[i][1]);
            text += strlen(*SPELLINGS[i]);
        } else {
            *plain++ = *text++;
        }
    }
    *plain = '\0';
}

static int read_either_way(struct text word)
{
    const size_t size = text_size(word);
    const int card = rf_read_card(word);
    if (card >= 0 || size > 3)
        return card;
    char turned[3] = {word.end[-1]};
    memcpy(turned + 1, word.start, size - 1);
    return rf_read_card((struct text){turned, turned + size});
}

struct reading {
    const char *option;
    bool has_seats;
    struct text word;
    struct card_list *list;
};

static bool add_card(const struct reading *reading, int card, int seat, riffle_error *error)
{
    struct card_list *list = reading->list;
    if (card < 0)
        return REFUSE("--%s has the unknown card '%.*s': " CARD_SPELLING "%s", reading->option,
                      rf_quoted_size(reading->word), reading->word.start,
                      reading->has_seats ? "; its seat goes first, as in 2:S12" : "");
    if (list->all & cards_of((riffle_card)card))
        return REFUSE("--%s has %c%d twice", reading->option, CARD_NAME(card));
    list->seat[list->count] = seat;
    list->all |= list->card[list->count++] = cards_of((riffle_card)card);
    return true;
}

/* Dots part the ranks of spades, hearts, diamonds and clubs. */
static bool add_hand(const struct reading *reading, riffle_error *error)
{
    const char *suit = SUIT_LETTERS;
    for (const char *at = reading->word.start; at < reading->word.end; at++) {
        const size_t size = strncmp(at, "10", 2) == 0 ? 3 : 2;
        const char name[] = {*suit, at[0], at[1]};
        suit += *at == '.';
        if (*at != '.' && *at != '-' &&
            !add_card(reading, rf_read_card((struct text){name, name + size}), NO_SEAT, error))
            return false;
        at += size - 2;
    }
    return true;
}

static bool add_word(const struct reading *reading, riffle_error *error)
{
    const struct text word = reading->word;
    int dots = 0;
    for (const char *at = word.start; at < word.end; at++)
        dots += *at == '.';
    if (dots == SUITS - 1 && strcmp(reading->option, "hand") == 0)
        return add_hand(reading, error);
    const bool has_seat = reading->has_seats && text_size(word) > 2 && *word.start >= '1' &&
                          *word.start <= '4' && word.start[1] == ':';
    return add_card(reading,
                    read_either_way((struct text){word.start + (has_seat ? 2 : 0), word.end}),
                    has_seat ? *word.start - '1' : NO_SEAT, error);
}

bool rf_read_card_list(const char *option, const char *text, bool has_seats, struct card_list *list,
                       riffle_error *error)
{
    char plain[LONGEST + 1];
    *list = (struct card_list){0};
    if (text && strlen(text) > LONGEST)
        return REFUSE("--%s is far too long for a list of cards", option);
    spell_plainly(text ? text : "", plain);
    for (const char *at = plain; *(at += strspn(at, GAPS)); at += strcspn(at, GAPS))
        if (!add_word(&(struct reading){option, has_seats, {at, at + strcspn(at, GAPS)}, list},
                      error))
            return false;
    return true;
}
