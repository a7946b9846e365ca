/* Reads the Board and Deal tags of Portable Bridge Notation, and passes over the rest. */
#include "gongzhu/pbn.h"

#include <string.h>
#include <strings.h>

static bool end_game(struct pbn_reader *reader, riffle_error *error)
{
    if (!reader->has_hands)
        return true;
    reader->has_hands = reader->has_board = false;
    reader->has_any = true;
    bool is_taken = reader->take_deal(reader->context, &reader->deal, error);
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
        if (!take_word(&value, &word))
            return rf_refuse(error, line, value.end, "the deal has %d hands, not 4", i);
        if (!read_hand(line, word, dealt, hand, error))
            return false;
        dealt |= *hand;
    }
    reader->has_hands = true;
    return !take_word(&value, &word) ||
           rf_refuse(error, line, word.start, "the deal has more than 4 hands");
}

/* A board that is not a number, such as "?", leaves the count running. */
static void read_board(struct pbn_reader *reader, struct text padded)
{
    uint64_t board = 0;
    struct text value, more;
    if (!take_word(&padded, &value) || take_word(&padded, &more))
        return;
    for (const char *at = value.start; at < value.end; at++)
        if (!is_digit(*at) || __builtin_mul_overflow(board, 10, &board) ||
            __builtin_add_overflow(board, *at - '0', &board))
            return;
    reader->deal.number = board - 1;
    reader->has_board = true;
}

static bool is_named(struct text name, const char *wanted)
{
    return text_size(name) == strlen(wanted) &&
           strncasecmp(name.start, wanted, strlen(wanted)) == 0;
}

/* Moves `*at` from the tag's opening bracket to its closing quotation mark. */
static bool read_tag(struct pbn_reader *reader, const struct line *line, const char **at,
                     riffle_error *error)
{
    const char *end = line->text.end, *quote = memchr(*at, '"', (size_t)(end - *at)),
               *close = quote ? quote + 1 : end;
    while (close < end && *close != '"')
        close += 1 + (*close == '\\' && close + 1 < end);
    struct text before = {*at + 1, quote}, name, value = {quote ? quote + 1 : end, close};
    if (close == end || !take_word(&before, &name))
        return rf_refuse(error, line, *at,
                         "a tag is a name and a value in straight quotes, such as [Board \"1\"]");
    *at = close;
    if (is_named(name, "Deal"))
        return end_game(reader, error) && read_deal(reader, line, value, error);
    if (!is_named(name, "Board"))
        return true;
    if (reader->has_board && !reader->has_hands)
        return rf_refuse(error, line, name.start, "the board before this one has no Deal tag");
    if (reader->has_board && !end_game(reader, error))
        return false;
    read_board(reader, value);
    return true;
}

static bool take_line(struct pbn_reader *reader, const struct line *line, riffle_error *error)
{
    struct text rest = line->text, word;
    if (!take_word(&rest, &word))
        return reader->in_comment || end_game(reader, error);
    if (*line->text.start == '%' && !reader->in_comment)
        return true;
    for (const char *at = word.start; at < line->text.end && (*at != ';' || reader->in_comment);
         at++) {
        if (reader->in_comment || *at == '{')
            reader->in_comment = *at != '}';
        else if (*at == '[' && !read_tag(reader, line, &at, error))
            return false;
    }
    return true;
}

bool rf_feed_pbn(struct pbn_reader *reader, struct text chunk, riffle_error *error)
{
    struct line line;
    enum line_status status;
    while ((status = rf_next_line(&reader->lines, &chunk, &line, error)) == LINE_READY)
        if (!take_line(reader, &line, error))
            return false;
    return status == LINE_NONE;
}

bool rf_finish_pbn(struct pbn_reader *reader, riffle_error *error)
{
    struct line line;
    enum line_status status = rf_last_line(&reader->lines, &line, error);
    if (status == LINE_REFUSED || (status == LINE_READY && !take_line(reader, &line, error)) ||
        !end_game(reader, error))
        return false;
    if (reader->has_any && !reader->in_comment && !reader->has_board)
        return true;
    rf_fail(error, RIFFLE_BAD_INPUT, "%s",
            reader->in_comment ? "a comment that starts with { never ends"
            : reader->has_any  ? "the last board has no Deal tag"
                               : "there is no [Deal \"N:...\"] tag in the file");
    if (error)
        rf_point_at_end(&reader->lines, error);
    return false;
}
