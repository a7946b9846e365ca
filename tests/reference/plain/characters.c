/* The rules of docs/input.md on characters and the length of a line. */
#include "reference/plain/reference.h"

#include <string.h>

static bool is_in(long code, long first, long last)
{
    return code >= first && code <= last;
}

static bool is_refused(long code, bool starts_word)
{
    const bool is_control = (code < 0x20 && code != '\t') || is_in(code, 0x7F, 0x9F) ||
                            is_in(code, 0x2028, 0x202E) || is_in(code, 0x2066, 0x206F);
    const bool is_space = code == 0xA0 || is_in(code, 0x2000, 0x200B) || code == 0x202F ||
                          code == 0x205F || code == 0x3000;
    const bool is_unseen =
        code == 0xAD || is_in(code, 0x2060, 0x2064) || code == 0x3164 || code == 0xFEFF;
    const bool is_mark = is_in(code, 0x200C, 0x200F) || is_in(code, 0xFE00, 0xFE0F);
    return is_control || is_space || is_unseen || (is_mark && starts_word);
}

/* Returns -1 if it is not UTF-8. */
static long read_character(const unsigned char **at, const unsigned char *end)
{
    static const long LEAST[] = {0, 0x80, 0x800, 0x10000};
    const int lead = *(*at)++, more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (!more || lead >= 0xF8)
        return lead < 0x80 ? lead : -1;
    long code = lead % (0x40 >> more);
    for (int i = 0; i < more; i++) {
        if (*at == end || !is_in(**at, 0x80, 0xBF))
            return -1;
        code = 64 * code + *(*at)++ - 0x80;
    }
    return is_in(code, LEAST[more], 0x10FFFF) && !is_in(code, 0xD800, 0xDFFF) ? code : -1;
}

/* Returns the column of the first fault, or 0. */
static uint64_t check_line(const unsigned char *at, const unsigned char *end, bool decoded)
{
    long before = ' ';
    for (uint64_t column = 1; at < end; column++) {
        const long code = decoded ? read_character(&at, end) : *at++;
        if (!is_in(code, ' ', decoded ? '~' : 0xFF) &&
            is_refused(code, before == ' ' || before == '\t'))
            return column;
        column -= !decoded && is_in(code, 0x80, 0xBF);
        before = code;
    }
    return 0;
}

struct reference_text_position reference_unreadable(const char *text, size_t size, bool decoded)
{
    const unsigned char *at = (const unsigned char *)text, *const last = at + size;
    at += size >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (uint64_t line = 1; at < last; line++) {
        const unsigned char *newline = memchr(at, '\n', (size_t)(last - at));
        const unsigned char *end = newline ? newline : last;
        end -= end > at && end[-1] == '\r';
        if (end - at > 65536)
            return (struct reference_text_position){line, 0};
        const uint64_t column = check_line(at, end, decoded);
        if (column)
            return (struct reference_text_position){line, column};
        at = newline ? newline + 1 : last;
    }
    return (struct reference_text_position){0};
}
