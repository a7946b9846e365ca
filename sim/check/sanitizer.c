/* Finds a sanitizer's report, as clang's and gcc's write them. */
#include "check/sanitizer.h"

static const char *find(struct text text, const char *part)
{
    return memmem(text.start, text_size(text), part, strlen(part));
}

/* UBSan's line starts with a place: "a.c:3:5", "(a.out+0x12)" or "<unknown>". Go's panic has the
 * same words without one. */
static bool is_undefined_behaviour(struct text line)
{
    for (const char *at; (at = find(line, ": runtime error: ")); line.start = at + 1)
        if (at > line.start && (is_digit(at[-1]) || at[-1] == ')' || at[-1] == '>'))
            return true;
    return false;
}

/* As in "==12==ERROR: AddressSanitizer: heap-use-after-free". */
static bool names_a_sanitizer(struct text line, const char *level)
{
    for (const char *at; (at = find(line, level));) {
        const char *name = line.start = at + strlen(level);
        while (name < line.end && upper_case(*name) >= 'A' && upper_case(*name) <= 'Z')
            name++;
        if (name < line.end && find((struct text){line.start, name + 1}, "Sanitizer:"))
            return true;
    }
    return false;
}

struct text rf_find_sanitizer_report(struct text errors)
{
    while (text_size(errors)) {
        const struct text line = next_bare_line(&errors);
        if (is_undefined_behaviour(line) || names_a_sanitizer(line, "ERROR: ") ||
            names_a_sanitizer(line, "WARNING: "))
            return line;
    }
    return errors;
}
