/* Text in HTML and SVG. */
#include "format/markup.h"

#include "text/line.h"

#include <string.h>

void rf_put_escaped_byte(struct output *output, char byte)
{
    if (strchr("&<>\"'", byte))
        rf_print(output, "&#%d;", byte);
    else
        rf_put(output, &byte, 1);
}

/* The production Char of XML 1.0. Not even a reference may stand for any other. */
static bool is_xml_character(uint32_t code)
{
    return code == '\t' || code == '\n' || code == '\r' || (code >= 0x20 && code <= 0xD7FF) ||
           (code >= 0xE000 && code <= 0xFFFD) || (code >= 0x10000 && code <= 0x10FFFF);
}

/* Steps over one character. What is not UTF-8, as where a long name was cut, gives 0. */
static uint32_t take_character(const char **text)
{
    static const uint32_t LEAST_OF_SIZE[] = {[2] = 0x80, 0x800, 0x10000};
    const uint32_t lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    const int size = __builtin_clz(~(lead << 24));
    uint32_t code = lead & 0xFFU >> size;
    int taken = 1;
    for (; taken < size && continues_character(**text); taken++)
        code = code << 6 | (*(*text)++ & 0x3F);
    return size >= 2 && size <= 4 && taken == size && code >= LEAST_OF_SIZE[size] ? code : 0;
}

void rf_put_escaped(struct output *output, const char *text)
{
    while (*text) {
        const char *start = text;
        if (!is_xml_character(take_character(&text)))
            rf_print(output, "\uFFFD");
        else
            while (start < text)
                rf_put_escaped_byte(output, *start++);
    }
}

void rf_put_element(struct output *output, const char *tag, const char *text)
{
    rf_print(output, "<%s>", tag);
    rf_put_escaped(output, text);
    rf_print(output, "</%s>\n", tag);
}
