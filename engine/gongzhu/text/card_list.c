/* Reads a list of cards in any spelling, or a hand as PBN has it. */
#include "gongzhu/text/card_list.h"

#include "text/unicode.h"

#include <string.h>
#include <strings.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_SETTING, __VA_ARGS__)
#define BLANKS " ,;\t\r\n"

enum { LONGEST = 4096 };

/* Passes over the first of these that the text starts with. */
static bool skip_any(const char **text, const char *const words[])
{
    for (; *words; words++) {
        if (strncasecmp(*text, *words, strlen(*words)) == 0) {
            *text += strlen(*words);
            return true;
        }
    }
    return false;
}

const char *rf_after_gaps(const char *text, bool has_labels)
{
    static const char *const WIDE[] = {"、", "。", "→", NULL};
    do {
        text += strspn(text, has_labels ? BLANKS "|/.->\"'`()[]" : BLANKS "|/");
        text += *text != '#' ? 0 : is_digit(text[1]) ? 1 : strcspn(text, "\r\n");
    } while (skip_any(&text, WIDE) || *text == '\r' || *text == '\n');
    return text;
}

/* "2:", "2.", "2)", "trick 2" or "第2墩". Returns 0 and stays put if there is none. */
static int read_label(const char **text)
{
    static const char *const BEFORE[] = {"trick", "seat", "第", NULL}, *const AFTER[] = {
                                                                           "墩", "轮", "輪", NULL};
    const char *at = *text;
    const bool is_named = skip_any(&at, BEFORE);
    at += strspn(at, " ");
    int label = 0;
    for (const char *start = at; is_digit(*at) && at < start + 2; at++)
        label = 10 * label + *at - '0';
    skip_any(&at, AFTER);
    const bool is_marked = *at && strchr(":.)", *at);
    if (!label || !(is_marked || is_named))
        return 0;
    *text = rf_after_gaps(at + is_marked, true);
    return label;
}

static bool add_card(const char *subject, riffle_card card, int label, struct card_list *list,
                     riffle_error *error)
{
    if (list->all & cards_of(card))
        return REFUSE("%s has %c%d twice", subject, BIT_NAME(bit_of(cards_of(card))));
    list->label[list->count] = label;
    list->all |= list->card[list->count++] = cards_of(card);
    return true;
}

static bool refuse_word(const char *subject, const char *start, riffle_error *error)
{
    const struct text word = {start, start + strcspn(start, BLANKS)};
    return REFUSE("%s has the unknown card '%.*s': " CARD_SPELLING "%s", subject,
                  rf_quoted_size(word), word.start,
                  strcmp(subject, "--exposed") == 0 ? "; its seat goes first, as in 2:S12" : "");
}

/* The ranks of each suit follow its name; or dots part those of spades, hearts, diamonds and clubs.
 */
static bool read_by_suits(const char *at, struct card_list *list)
{
    int dots = 0;
    *list = (struct card_list){0};
    for (int suit = strchr(at, '.') ? 0 : -1; *(at += strspn(at, BLANKS ":-"));) {
        const int named = rf_read_suit_name(&at);
        if (named >= 0 || *at == '.') {
            dots += named < 0;
            suit = named < 0 ? dots % SUITS : named;
            at += named < 0;
            continue;
        }
        const size_t size = strncmp(at, "10", 2) == 0 ? 3 : 2;
        const char name[] = {("?" SUIT_LETTERS)[suit + 1], at[0], at[1]};
        const int card = rf_read_card((struct text){name, name + size});
        if (card < 0 || (size == 2 && *at == '1') ||
            !add_card("", (riffle_card)card, 0, list, NULL))
            return false;
        at += size - 1;
    }
    return list->count && (!dots || dots == SUITS - 1);
}

/* A word before a colon, such as a player's name. */
static bool skip_name(const char **text)
{
    const char *end = *text + strcspn(*text, BLANKS ":");
    riffle_card card;
    if (*end != ':' || is_digit(**text) || rf_read_first_card(*text, &card))
        return false;
    *text = rf_after_gaps(end + 1, true);
    return true;
}

static bool read_cards(const char *subject, const char *at, bool has_labels, struct card_list *list,
                       riffle_error *error)
{
    while (*(at = rf_after_gaps(at, has_labels))) {
        const char *word = at;
        int label = 0;
        for (int next; has_labels && ((next = read_label(&at)) || skip_name(&at));)
            label = next ? next : label;
        riffle_card card;
        const char *start = *at ? at : word;
        if (!(at = rf_read_first_card(at, &card)))
            return refuse_word(subject, start, error);
        if (!add_card(subject, card, label, list, error))
            return false;
    }
    return true;
}

bool rf_read_card_list(const char *subject, const char *text, bool has_labels,
                       struct card_list *list, riffle_error *error)
{
    int32_t room[LONGEST];
    *list = (struct card_list){0};
    text = text ? text : "";
    const char *folded = rf_fold((struct text){text, text + strlen(text)}, room, LONGEST);
    if (!folded)
        return REFUSE(strlen(text) < LONGEST / 4 ? "%s is not UTF-8"
                                                 : "%s is far too long for a list of cards",
                      subject);
    return read_cards(subject, folded, has_labels, list, error) ||
           (!has_labels && read_by_suits(folded, list));
}
