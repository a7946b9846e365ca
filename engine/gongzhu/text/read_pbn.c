/* Reads the Board and Deal tags of Portable Bridge Notation, and passes over the rest. */
#include "gongzhu/text/pbn.h"

#include <string.h>
#include <strings.h>

static bool end_game(struct pbn_reader *reader, riffle_error *error)
{
    if (!reader->has_hands)
        return true;
    reader->has_hands = reader->has_board = false;
    reader->has_any = true;
    bool is_taken = reader->use_deal(reader->context, &reader->deal, error);
    reader->deal.number++;
    return is_taken;
}

static bool read_hand(const struct line *line, struct text word, riffle_cards dealt,
                      riffle_cards *hand, riffle_error *error)
{
    static const char RANKS_UPWARD[] = "23456789TJQKA";
    int suit = 0;
    *hand = 0;
    for (const char *at = word.start; at < word.end; at++) {
        bool is_ten = *at == '1' && at + 1 < word.end && at[1] == '0';
        const char *rank = strchr(RANKS_UPWARD, is_ten ? 'T' : upper_case(*at));
        suit += *at == '.';
        if (suit == SUITS || (!rank && *at != '.' && *at != '-'))
            return rf_refuse(error, line, at,
                             "a hand is spades, hearts, diamonds and clubs with dots between, such "
                             "as AK2.QJT.9876.543");
        riffle_cards card =
            rank ? UINT64_C(1) << (SUIT_BITS * suit + (int)(rank - RANKS_UPWARD)) : 0;
        if (card & (dealt | *hand))
            return rf_refuse(error, line, at, "%c%c is in this deal twice", SUIT_LETTERS[suit],
                             *rank);
        *hand |= card;
        at += is_ten;
    }
    if (count_cards(*hand) != HAND_SIZE || suit != SUITS - 1)
        return rf_refuse(error, line, word.start, "this hand has %d cards in %d suits, not 13 in 4",
                         count_cards(*hand), suit + 1);
    return true;
}

static bool read_deal(struct pbn_reader *reader, const struct line *line, struct text value,
                      riffle_error *error)
{
    static const char SEATS[] = "NESW";
    while (value.start < value.end && is_blank(*value.start))
        value.start++;
    const char *first = text_size(value) > 2 && value.start[1] == ':'
                            ? strchr(SEATS, upper_case(*value.start))
                            : NULL;
    if (!first)
        return rf_refuse(error, line, value.start, "a deal starts with N:, E:, S: or W:");
    value.start += 2;
    riffle_cards dealt = 0;
    struct text word;
    for (int i = 0; i < GONGZHU_SEATS; i++) {
        riffle_cards *hand = &reader->deal.hands[(first - SEATS + i) % GONGZHU_SEATS];
        if (!next_word(&value, &word))
            return rf_refuse(error, line, value.end, "the deal has %d hands, not 4", i);
        if (!read_hand(line, word, dealt, hand, error))
            return false;
        dealt |= *hand;
    }
    reader->has_hands = true;
    return !next_word(&value, &word) ||
           rf_refuse(error, line, word.start, "the deal has more than 4 hands");
}

static bool read_number(struct text padded, uint64_t *number)
{
    struct text value, more;
    if (!next_word(&padded, &value) || next_word(&padded, &more))
        return false;
    *number = 0;
    for (const char *at = value.start; at < value.end; at++)
        if (!is_digit(*at) || __builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, *at - '0', number))
            return false;
    return true;
}

static bool is_named(struct text name, const char *wanted)
{
    return text_size(name) == strlen(wanted) &&
           strncasecmp(name.start, wanted, strlen(wanted)) == 0;
}

/* A board that is not a number, such as "?", leaves the count running. */
static bool read_board(struct pbn_reader *reader, struct text value, riffle_error *error)
{
    if (reader->has_board && !end_game(reader, error))
        return false;
    if (!is_named(value, "#"))
        reader->had_board = read_number(value, &reader->last_board);
    reader->has_board = reader->had_board;
    reader->deal.number = reader->had_board ? reader->last_board - 1 : reader->deal.number;
    return true;
}

static bool read_deal_tag(struct pbn_reader *reader, const struct line *line, struct text value,
                          riffle_error *error)
{
    if (!end_game(reader, error))
        return false;
    if (!is_named(value, "#"))
        return read_deal(reader, line, value, error);
    reader->has_hands = reader->has_any;
    return reader->has_any ||
           rf_refuse(error, line, value.start, "# stands for the deal before, but there is none");
}

static const char TAG_FORM[] = "a tag is a name and a value in straight quotes, such as [Board "
                               "\"1\"], and the value stays on one line";

/* These two leave `*at` on the last character that they read. */
static bool read_name(struct pbn_reader *reader, const struct line *line, const char **at,
                      riffle_error *error)
{
    struct text name = {*at, *at};
    while (name.end < line->text.end && !is_blank(*name.end) && *name.end != '"')
        name.end++;
    if (!text_size(name))
        return rf_refuse(error, line, *at, "%s", TAG_FORM);
    *at = name.end - 1;
    reader->tag = is_named(name, "Deal")    ? DEAL_VALUE
                  : is_named(name, "Board") ? BOARD_VALUE
                                            : OTHER_VALUE;
    return reader->tag != BOARD_VALUE || !reader->has_board || reader->has_hands ||
           rf_refuse(error, line, name.start, "the board before this one has no Deal tag");
}

static bool read_value(struct pbn_reader *reader, const struct line *line, const char **at,
                       riffle_error *error)
{
    const char *end = line->text.end, *quote = memchr(*at, '"', (size_t)(end - *at)),
               *close = quote ? quote + 1 : end;
    while (close < end && *close != '"')
        close += 1 + (*close == '\\' && close + 1 < end);
    if (close == end || memchr(*at, '[', (size_t)(quote - *at)))
        return rf_refuse(error, line, *at, "%s", TAG_FORM);
    const struct text value = {quote + 1, close};
    const enum pbn_tag tag = reader->tag;
    reader->tag = NO_TAG;
    *at = close;
    if (tag == OTHER_VALUE)
        return true;
    if (text_size(value) > 1 && memcmp(value.start, "##", 2) == 0)
        return rf_refuse(error, line, value.start,
                         "a value that starts with ## is not read: give each game its own tag");
    return tag == DEAL_VALUE ? read_deal_tag(reader, line, value, error)
                             : read_board(reader, value, error);
}

/* Whether a seat's letter, this colon and a hand stand together. */
static bool is_in_deal(const struct line *line, const char *colon)
{
    struct text rest = {colon + 1, line->text.end}, word;
    riffle_cards hand;
    return *colon == ':' && colon > line->text.start && strchr("NESW", upper_case(colon[-1])) &&
           next_word(&rest, &word) && read_hand(line, word, 0, &hand, NULL);
}

static bool read_line(struct pbn_reader *reader, const struct line *line, riffle_error *error)
{
    struct text rest = line->text, word;
    if (!next_word(&rest, &word))
        return reader->in_comment || reader->tag || end_game(reader, error);
    if (*line->text.start == '%' && !reader->in_comment)
        return true;
    for (const char *at = word.start; at < line->text.end && (*at != ';' || reader->in_comment);
         at++) {
        if (reader->in_comment || *at == '{')
            reader->in_comment = *at != '}';
        else if (!reader->tag && is_in_deal(line, at))
            return rf_refuse(error, line, at - 1,
                             "this deal is not in a tag: write [Deal \"N:...\"]");
        else if (!reader->tag)
            reader->tag = *at == '[' ? TAG_NAME : NO_TAG;
        else if (!is_blank(*at) &&
                 !(reader->tag == TAG_NAME ? read_name : read_value)(reader, line, &at, error))
            return false;
    }
    return true;
}

bool rf_feed_pbn(struct pbn_reader *reader, struct text chunk, riffle_error *error)
{
    struct line line;
    enum line_status status;
    /* PBN is ISO 8859-1 and often saved as UTF-8, but the two tags that are read are ASCII. */
    reader->lines.is_undecoded = true;
    while ((status = rf_next_line(&reader->lines, &chunk, &line, error)) == LINE_READY)
        if (!read_line(reader, &line, error))
            return false;
    return status == LINE_NONE;
}

bool rf_finish_pbn(struct pbn_reader *reader, riffle_error *error)
{
    struct line line;
    enum line_status status = rf_last_line(&reader->lines, &line, error);
    if (status == LINE_REFUSED || (status == LINE_READY && !read_line(reader, &line, error)) ||
        !end_game(reader, error))
        return false;
    if (reader->has_any && !reader->in_comment && !reader->has_board && !reader->tag)
        return true;
    rf_fail(error, RIFFLE_BAD_INPUT, "%s",
            reader->in_comment ? "a comment that starts with { never ends"
            : reader->tag      ? TAG_FORM
            : reader->has_any  ? "the last board has no Deal tag"
                               : "there is no [Deal \"N:...\"] tag in the file");
    if (error)
        rf_point_at_end(&reader->lines, error);
    return false;
}
