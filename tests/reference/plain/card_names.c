/* The names of a Gongzhu card, from the table in docs/table.md: every spelling is tried. */
#include "reference/plain/reference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

static bool is_one_of(const char *word, const char *list)
{
    char between[80];
    snprintf(between, sizeof between, "|%.70s|", word);
    return *word && !strchr(word, '|') && strcasestr(list, between);
}

static char suit_named(const char *word, bool is_letter)
{
    static const char *const NAMES[] = {
        "|♠|♤|spade|spades|黑桃|", "|♥|♡|heart|hearts|红桃|紅桃|红心|紅心|",
        "|♦|♢|diamond|diamonds|方块|方塊|方片|", "|♣|♧|club|clubs|梅花|草花|"};
    for (int suit = 0; suit < 4; suit++)
        if (is_one_of(word, is_letter ? (char[]){'|', "SHDC"[suit], '|', 0} : NAMES[suit]))
            return "SHDC"[suit];
    return 0;
}

static int number_named(const char *word, bool is_short)
{
    static const char *const SHORT[] = {"|1|01|a|", "|2|02|", "|3|03|", "|4|04|", "|5|05|",
                                        "|6|06|",   "|7|07|", "|8|08|", "|9|09|", "|10|t|",
                                        "|11|j|",   "|12|q|", "|13|k|"};
    static const char *const LONG[] = {"|ace|尖|",  "|two|二|", "|three|三|",      "|four|四|",
                                       "|five|五|", "|six|六|", "|seven|七|",      "|eight|八|",
                                       "|nine|九|", "|ten|十|", "|jack|钩|鉤|勾|", "|queen|圈|",
                                       "|king|老k|"};
    for (int i = 0; i < 13; i++)
        if (is_one_of(word, SHORT[i]) || (!is_short && is_one_of(word, LONG[i])))
            return i + 1;
    return 0;
}

static struct reference_card of_two_parts(const char *word)
{
    static const char *const LINKS[] = {"", " ", "-", " of ", "-of-"};
    for (size_t cut = 1; cut < strlen(word); cut++) {
        char first[80];
        snprintf(first, sizeof first, "%.*s", (int)cut, word);
        for (int link = 0; link < 5; link++) {
            const char *second = word + cut + strlen(LINKS[link]);
            for (int way = 0; way < (link ? 2 : 4) &&
                              strncasecmp(word + cut, LINKS[link], strlen(LINKS[link])) == 0;
                 way++) {
                const struct reference_card card = {suit_named(way % 2 ? second : first, way >= 2),
                                                    0};
                const int number = card.suit ? number_named(way % 2 ? first : second, way >= 2) : 0;
                if (number)
                    return (struct reference_card){card.suit, number};
            }
        }
    }
    return (struct reference_card){0};
}

struct reference_card reference_card_named(const char *typed)
{
    char *word = NULL;
    utf8proc_map((const utf8proc_uint8_t *)typed, (utf8proc_ssize_t)strlen(typed),
                 (utf8proc_uint8_t **)&word,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    const struct reference_card card =
        !word || strlen(word) > 40           ? (struct reference_card){0}
        : is_one_of(word, "|pig|猪|豬|")     ? (struct reference_card){'S', 12}
        : is_one_of(word, "|sheep|goat|羊|") ? (struct reference_card){'D', 11}
        : is_one_of(word, "|doubler|transformer|变压器|變壓器|加倍|倍|")
            ? (struct reference_card){'C', 10}
            : of_two_parts(word);
    free(word);
    return card;
}
