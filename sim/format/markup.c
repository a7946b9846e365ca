/* Text in HTML and SVG. */
#include "format/markup.h"

#include "text/unicode.h"

#include <string.h>

void rf_put_escaped_byte(struct output *output, char byte)
{
    if (strchr("&<>\"'", byte))
        rf_print(output, "&#%d;", byte);
    else
        rf_put(output, &byte, 1);
}

/* XML 1.0 forbids the other controls and these two codes. Not even a reference may stand for them.
 */
static bool is_replaced(int32_t code, int32_t before)
{
    const bool is_white = code == '\t' || code == '\n' || code == '\r';
    return code == NOT_UTF8 || code == 0xFFFE || code == 0xFFFF ||
           (!is_white && rf_is_unseen(code, before));
}

void rf_put_escaped(struct output *output, const char *text)
{
    int32_t before = 0;
    for (struct text rest = {text, text + strlen(text)}; text_size(rest); text = rest.start) {
        const int32_t code = rf_next_character(&rest);
        const bool is_kept = !is_replaced(code, before);
        if (!is_kept)
            rf_print(output, "\uFFFD");
        while (is_kept && text < rest.start)
            rf_put_escaped_byte(output, *text++);
        before = is_kept ? code : 0;
    }
}

void rf_put_element(struct output *output, const char *tag, const char *text)
{
    rf_print(output, "<%s>", tag);
    rf_put_escaped(output, text);
    rf_print(output, "</%s>\n", tag);
}
