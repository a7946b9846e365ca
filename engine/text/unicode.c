/* Decoding UTF-8, and what a reader sees of each character. */
#include "text/unicode.h"

#include <utf8proc.h>

int32_t rf_next_character(struct text *rest)
{
    utf8proc_int32_t code;
    const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)rest->start,
                                                   (utf8proc_ssize_t)text_size(*rest), &code);
    if (size > 0) {
        rest->start += size;
        return code;
    }
    do
        rest->start++;
    while (rest->start < rest->end && continues_character(*rest->start));
    return NOT_UTF8;
}

static bool has_no_shape(int32_t code)
{
    const utf8proc_property_t *its = utf8proc_get_property(code);
    return its->ignorable || its->category == UTF8PROC_CATEGORY_CC ||
           its->category == UTF8PROC_CATEGORY_CF || its->category == UTF8PROC_CATEGORY_ZL ||
           its->category == UTF8PROC_CATEGORY_ZP;
}

static bool is_selector(int32_t code)
{
    return has_no_shape(code) && utf8proc_category(code) == UTF8PROC_CATEGORY_MN;
}

bool rf_is_unseen(int32_t code, int32_t before)
{
    enum { LAST_OF_ASCII = 0x7F, NON_JOINER = 0x200C, JOINER = 0x200D };
    if (!has_no_shape(code))
        return false;
    const bool follows_shape = before > LAST_OF_ASCII && !has_no_shape(before);
    if (code == NON_JOINER || code == JOINER)
        return !follows_shape && !is_selector(before);
    return !(is_selector(code) && follows_shape);
}

/* Terminals go by wcwidth, which differs from utf8proc on two kinds: the spacing vowels of Indic
 * scripts, and the later parts of a Korean syllable, which is stored in parts on macOS. */
int rf_character_width(int32_t code)
{
    const utf8proc_property_t *its = utf8proc_get_property(code);
    if (its->category == UTF8PROC_CATEGORY_MC)
        return 1;
    if (its->boundclass == UTF8PROC_BOUNDCLASS_V || its->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    return utf8proc_charwidth(code);
}

struct text rf_next_grapheme(struct text *rest)
{
    const char *start = rest->start;
    utf8proc_int32_t state = 0;
    int32_t code = rf_next_character(rest);
    for (struct text ahead = *rest; code != NOT_UTF8 && text_size(ahead); *rest = ahead) {
        const int32_t before = code;
        code = rf_next_character(&ahead);
        if (code == NOT_UTF8 || utf8proc_grapheme_break_stateful(before, code, &state))
            break;
    }
    return (struct text){start, rest->start};
}

const char *rf_fold(struct text text, int32_t room[], size_t size)
{
    const utf8proc_option_t options =
        UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE;
    const utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)text.start, (utf8proc_ssize_t)text_size(text),
                           room, (utf8proc_ssize_t)size, options);
    return count >= 0 && (size_t)count < size && utf8proc_reencode(room, count, options) >= 0
               ? (const char *)room
               : NULL;
}
