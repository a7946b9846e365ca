/* Which characters a line of input may hold. */
#include "text/characters.h"

#include "text/unicode.h"

#include <string.h>

static const struct {
    uint32_t first, last;
    const char *name, *remedy;
} UNWANTED[] = {
    {0x0000, 0x0008, "a control character", "remove it"},
    {0x000A, 0x001F, "a control character", "remove it"},
    {0x007F, 0x009F, "a control character", "remove it"},
    {0x00A0, 0x00A0, "a no-break space", "use a plain space"},
    {0x00AD, 0x00AD, "an invisible character", "remove it"},
    {0x2000, 0x200A, "a typographic space", "use a plain space"},
    {0x200B, 0x200B, "an invisible character", "remove it"},
    {0x2028, 0x2029, "a Unicode line separator", "use a plain line end"},
    {0x202A, 0x202E, "a control character", "remove it"},
    {0x202F, 0x202F, "a no-break space", "use a plain space"},
    {0x205F, 0x205F, "a typographic space", "use a plain space"},
    {0x2060, 0x2064, "an invisible character", "remove it"},
    {0x2066, 0x206F, "a control character", "remove it"},
    {0x3000, 0x3000, "an ideographic space", "use a plain space"},
    {0x3164, 0x3164, "an invisible character", "remove it"},
    {0xFEFF, 0xFEFF, "a byte-order mark inside the text", "remove it"},
};

static bool check_character(uint32_t code, const struct line *line, const char *at,
                            riffle_error *error)
{
    if (code == '\r')
        return rf_refuse(error, line, at,
                         "a bare CR ends this line: save the file with LF or CRLF line ends");
    /* Some scripts need joiners and marks within a name, but alone they would be
     * an unseen player. */
    bool is_mark = (code >= 0x200C && code <= 0x200F) || (code >= 0xFE00 && code <= 0xFE0F);
    if (is_mark && (at == line->text.start || is_blank(at[-1])))
        return rf_refuse(error, line, at, "an invisible character (U+%04X): remove it", code);
    for (int i = 0; i < COUNT_OF(UNWANTED) && code >= UNWANTED[i].first; i++)
        if (code <= UNWANTED[i].last)
            return rf_refuse(error, line, at, "%s (U+%04X): %s", UNWANTED[i].name, code,
                             UNWANTED[i].remedy);
    return true;
}

/* It has a byte-order mark, or a zero byte beside its first character. */
static bool looks_like_utf16(const struct line *line)
{
    const char *start = line->text.start;
    if (line->number != 1 || text_size(line->text) < 2)
        return false;
    return memcmp(start, "\xFF\xFE", 2) == 0 || memcmp(start, "\xFE\xFF", 2) == 0 ||
           (start[0] == '\0') != (start[1] == '\0');
}

static bool is_plain(const char *at)
{
    return (*at >= ' ' && *at <= '~') || *at == '\t';
}

bool rf_check_characters(const struct line *line, bool is_cut, riffle_error *error)
{
    for (struct text rest = line->text; text_size(rest);) {
        const char *at = rest.start;
        if (is_plain(at)) {
            rest.start++;
            continue;
        }
        if (looks_like_utf16(line))
            return rf_refuse(error, line, line->text.start,
                             "this is UTF-16 or UTF-32 text: save the file as UTF-8");
        const int32_t code = rf_next_character(&rest);
        if (code == NOT_UTF8)
            return (is_cut && !text_size(rest) && rest.end - at < LONGEST_CHARACTER) ||
                   rf_refuse(error, line, at, "this is not UTF-8 text: save the file as UTF-8");
        if (!check_character((uint32_t)code, line, at, error))
            return false;
    }
    return true;
}
