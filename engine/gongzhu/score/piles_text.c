/* Reads a seat's line of won cards, however it is spelled, and names what is wrong with it. */
#include "gongzhu/score/piles_text.h"

#include "core/kernel.h"

#include <stdio.h>
#include <string.h>

/* Returns -1 unless the word is all digits. Anything above 52 comes back as 53. */
static int read_number(struct text word)
{
    int number = 0;
    for (const char *at = word.start; at < word.end; at++) {
        if (!is_digit(*at))
            return -1;
        number = 10 * number + *at - '0';
        number = number > PACK_SIZE ? PACK_SIZE + 1 : number;
    }
    return number;
}

static bool has_star(struct text word)
{
    return text_size(word) > 1 && word.end[-1] == '*';
}

static bool add_card(const struct line *line, struct text word, const riffle_score_options *options,
                     struct won_cards *deal, riffle_error *error)
{
    const bool is_exposed = has_star(word);
    int card = rf_read_card((struct text){word.start, word.end - is_exposed});
    if (card < 0)
        return rf_refuse(error, line, word.start, "unknown card '%.*s': " CARD_SPELLING,
                         rf_quoted_size(word), word.start);
    riffle_pile bit = riffle_pile_of_card((riffle_card)card);
    if (is_exposed && !(options->expose && bit & RIFFLE_PILE_EXPOSABLE))
        return rf_refuse(
            error, line, word.start, "the star says that %c%d was exposed, %s", CARD_NAME(card),
            options->expose ? "but only S12, H1, D11 and C10 can be" : "which takes --expose");
    for (int seat = 0; seat <= deal->seats_read; seat++)
        if (deal->cards[seat] >> card & 1)
            return rf_refuse(error, line, word.start,
                             "%c%d is in this deal twice: player %d already has it",
                             CARD_NAME(card), seat + 1);
    if (options->strict && !bit)
        return rf_refuse(error, line, word.start,
                         "%c%d is a non-scoring card, which strict reading refuses",
                         CARD_NAME(card));
    deal->cards[deal->seats_read] |= UINT64_C(1) << card;
    deal->pile[deal->seats_read] |= bit;
    deal->exposed |= is_exposed ? bit : 0;
    return true;
}

bool rf_read_pile(const struct line *line, const riffle_score_options *options,
                  struct won_cards *deal, riffle_error *error)
{
    struct text rest = line->text, count, word;
    next_word(&rest, &count);
    int promised = read_number(count), cards = 0;
    if (promised < 0)
        return rf_refuse(error, line, count.start,
                         "a line starts with the count of its cards, not with '%.*s'",
                         rf_quoted_size(count), count.start);
    for (; next_word(&rest, &word); cards++)
        if (!add_card(line, word, options, deal, error))
            return false;
    if (cards != promised)
        return rf_refuse(error, line, count.start, "the count is %.*s, but the line has %d card%s",
                         rf_quoted_size(count), count.start, cards, cards == 1 ? "" : "s");
    deal->seats_read++;
    return true;
}

char *rf_spell_card(riffle_card card, char *to)
{
    *to++ = SUIT_LETTERS[RIFFLE_SUIT(card)];
    if (RIFFLE_RANK(card) >= 10)
        *to++ = '1';
    *to++ = (char)('0' + RIFFLE_RANK(card) % 10);
    return to;
}

char *rf_respell_pile(struct text line, char *to)
{
    struct text word;
    next_word(&line, &word);
    while (text_size(word) > 1 && *word.start == '0')
        word.start++;
    to = mempcpy(to, word.start, text_size(word));
    /* Any number of spaces may follow a word. The statement's sample has some at a line's end. */
    for (const char *gap = word.end;; gap = word.end) {
        const bool has_word = next_word(&line, &word);
        for (; gap < word.start; gap++)
            *to++ = ' ';
        if (!has_word)
            return to;
        const char *end = word.end - has_star(word);
        const int card = rf_read_card((struct text){word.start, end});
        if (card >= 0) {
            to = rf_spell_card((riffle_card)card, to);
            word.start = end;
        }
        to = mempcpy(to, word.start, text_size(word));
    }
}

bool rf_check_whole_deal(const struct line *line, const struct won_cards *deal, riffle_error *error)
{
    unsigned lacking = WHOLE_DEAL;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        lacking &= ~(unsigned)deal->pile[seat];
    if (!lacking)
        return true;
    char list[16 * sizeof " H13"], *end = list;
    for (; lacking; lacking &= lacking - 1) {
        riffle_card card = rf_card_of_bit(__builtin_ctz(lacking));
        end += snprintf(end, sizeof " H13", " %c%d", CARD_NAME(card));
    }
    return rf_refuse(error, line, line->text.end,
                     "the deal is incomplete, which strict reading refuses: it lacks%s", list);
}
