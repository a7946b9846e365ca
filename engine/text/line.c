/* Errors that point into a line of input. */
#include "text/line.h"

size_t rf_count_characters(struct text text)
{
    size_t count = 0;
    for (const char *at = text.start; at < text.end; at++)
        count += !continues_character(*at);
    return count;
}

struct text rf_start_of(struct text text, size_t most)
{
    if (text_size(text) <= most)
        return text;
    size_t size = most;
    while (size > 0 && continues_character(text.start[size]))
        size--;
    return (struct text){text.start, text.start + (size ? size : most)};
}

int rf_quoted_size(struct text word)
{
    enum { LONGEST_QUOTE = 24 };
    return (int)text_size(rf_start_of(word, LONGEST_QUOTE));
}

void rf_set_refusal(riffle_error *error, const struct line *line, const char *at,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_vset_error(error, RIFFLE_BAD_INPUT, format, arguments);
    va_end(arguments);
    if (error) {
        error->line = line->number;
        error->column = rf_count_characters((struct text){line->text.start, at}) + 1;
    }
}
