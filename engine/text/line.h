/* A line of input: its words, and errors that point into it. */
#pragma once

#include "core/error.h"

#include <string.h>

struct text {
    const char *start, *end;
};

struct line {
    struct text text; /* without its line end */
    uint64_t number;
};

static inline size_t text_size(struct text text)
{
    return (size_t)(text.end - text.start);
}

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Unlike toupper, this does not depend on the caller's locale. */
static inline char upper_case(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The size of the byte-order mark with which the bytes start, or 0. */
static inline size_t mark_size(const char *bytes, size_t size)
{
    const size_t mark = sizeof BYTE_ORDER_MARK - 1;
    return size >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
}

/* Takes the next word off the front of `rest`. Returns false when there is none. */
static inline bool next_word(struct text *rest, struct text *word)
{
    const char *at = rest->start;
    while (at < rest->end && is_blank(*at))
        at++;
    word->start = at;
    while (at < rest->end && !is_blank(*at))
        at++;
    word->end = rest->start = at;
    return word->start < at;
}

/* Takes a line off the front, and gives it without its line end. */
static inline struct text next_bare_line(struct text *rest)
{
    const char *end = memchr(rest->start, '\n', text_size(*rest));
    const struct text line = {rest->start, end ? end : rest->end};
    rest->start = end ? end + 1 : rest->end;
    return line;
}

static inline bool is_blank_line(struct text text)
{
    struct text word;
    return !next_word(&text, &word);
}

size_t rf_count_characters(struct text text);

/* At most so many bytes, in whole characters if it is UTF-8. */
struct text rf_start_of(struct text text, size_t most);

/* How many bytes of a word a message should quote: a few whole characters. For "%.*s". */
int rf_quoted_size(struct text word);

/* Fails with bad input at the character that `at` points to. */
PRINTF_LIKE(4, 5)
void rf_set_refusal(riffle_error *error, const struct line *line, const char *at,
                    const char *format, ...);
#define rf_refuse(...) (rf_set_refusal(__VA_ARGS__), failure())
