/* Compares a program's output with the answer. */
#include "check/difference.h"

#include <string.h>

/* With its line end, if it has one. Past the last line it is empty. */
static struct text next_line(struct text *rest)
{
    const char *start = next_bare_line(rest).start;
    return (struct text){start, rest->start};
}

static struct text without_trailing_blanks(struct text line)
{
    while (text_size(line) &&
           (is_blank(line.end[-1]) || line.end[-1] == '\r' || line.end[-1] == '\n'))
        line.end--;
    return line;
}

size_t rf_first_difference(struct text expected, struct text got, bool strict)
{
    for (size_t number = 1; text_size(expected) || text_size(got); number++) {
        struct text ours = next_line(&expected), theirs = next_line(&got);
        if (!strict) {
            ours = without_trailing_blanks(ours);
            theirs = without_trailing_blanks(theirs);
        }
        if (text_size(ours) != text_size(theirs) ||
            memcmp(ours.start, theirs.start, text_size(ours)) != 0)
            return number;
    }
    return 0;
}
