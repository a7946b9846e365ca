/* The minus sign, as keyboards, books and word processors write it. */
#include "text/minus.h"

#include <string.h>

enum { TYPESET_SIZE = 3 };

size_t rf_minus_size(struct text text)
{
    static const char TYPESET[][TYPESET_SIZE + 1] = {"\u2212", "\u2010", "\u2011", "\u2012",
                                                     "\u2013", "\u2014", "\uFE63", "\uFF0D"};
    if (text_size(text) < TYPESET_SIZE || !continues_character(text.start[1]))
        return text_size(text) && *text.start == '-';
    for (int i = 0; i < COUNT_OF(TYPESET); i++)
        if (memcmp(text.start, TYPESET[i], TYPESET_SIZE) == 0)
            return TYPESET_SIZE;
    return *text.start == '-';
}

bool rf_skip_minus(const char **text)
{
    const size_t size = rf_minus_size((struct text){*text, *text + strnlen(*text, TYPESET_SIZE)});
    *text += size;
    return size > 0;
}

bool rf_copy_with_hyphens(struct text text, char *copy, size_t room)
{
    for (; text.start < text.end && room > 1; room--) {
        const size_t minus = rf_minus_size(text);
        *copy++ = (char)(minus ? '-' : *text.start);
        text.start += minus ? minus : 1;
    }
    *copy = '\0';
    return text.start == text.end;
}
