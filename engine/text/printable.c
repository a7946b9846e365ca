/* Any bytes as UTF-8 text that cannot act on a terminal or mislead its reader. */
#include "text/printable.h"

#include "text/unicode.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>
#include <wctype.h>

struct character {
    struct text bytes;
    int32_t code;
    bool is_kept;
};

/* Steps on from the character before, which starts zeroed. Returns false at the end. */
static bool step(struct text *rest, struct character *character)
{
    if (!text_size(*rest))
        return false;
    const char *start = rest->start;
    const int32_t code = rf_next_character(rest);
    const bool is_kept = code != NOT_UTF8 && utf8proc_category(code) != UTF8PROC_CATEGORY_CN &&
                         !rf_is_unseen(code, character->is_kept ? character->code : 0);
    *character = (struct character){{start, rest->start}, code, is_kept};
    return true;
}

static char *copy(struct text bytes, bool is_kept, char *to)
{
    if (is_kept)
        return mempcpy(to, bytes.start, text_size(bytes));
    for (const char *at = bytes.start; at < bytes.end; at++)
        to += snprintf(to, ESCAPE_SIZE + 1, "\\x%02X", (unsigned char)*at);
    return to;
}

char *rf_visible(const char *bytes, size_t size, char *shown)
{
    char *to = shown;
    struct text rest = {bytes, bytes + size};
    for (struct character next = {0}; step(&rest, &next);)
        to = copy(next.bytes, next.is_kept, to);
    *to = '\0';
    return shown;
}

void rf_put_visible(struct output *output, struct text text)
{
    for (struct character next = {0}; step(&text, &next);)
        for (const char *at = next.bytes.start; at < next.bytes.end; at++)
            output_advance(output, copy((struct text){at, at + 1}, next.is_kept,
                                        output_room(output, ESCAPE_SIZE + 1)));
}

int rf_visible_width(struct text text)
{
    int width = 0;
    for (struct character next = {0}; step(&text, &next);)
        width +=
            next.is_kept ? rf_character_width(next.code) : ESCAPE_SIZE * (int)text_size(next.bytes);
    return width;
}

char *rf_printable(const char *bytes, size_t size, char *shown)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
    char *to = shown;
    struct text rest = {bytes, bytes + size};
    for (struct character next = {0}; step(&rest, &next);)
        to = copy(next.bytes, next.code != NOT_UTF8 && iswprint((wint_t)next.code), to);
    *to = '\0';
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return shown;
}
