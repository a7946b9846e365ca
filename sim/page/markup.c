/* Text in HTML and SVG. */
#include "page/markup.h"

#include <string.h>

void rf_put_escaped(struct output *output, const char *text)
{
    while (*text) {
        size_t plain = strcspn(text, "&<>\"'");
        rf_put(output, text, plain);
        text += plain;
        if (*text)
            rf_print(output, "&#%d;", *text++);
    }
}

void rf_put_element(struct output *output, const char *tag, const char *text)
{
    rf_print(output, "<%s>", tag);
    rf_put_escaped(output, text);
    rf_print(output, "</%s>\n", tag);
}
