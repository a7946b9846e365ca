/* Finding the name that a mistyped word was meant to be. */
#include "text/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum { MOST_EDITS = 2 };

struct suggestion rf_suggestion_for(const char *typed)
{
    return (struct suggestion){typed, strcspn(typed, "="), NULL, MOST_EDITS + 1};
}

static bool is_same(char typed, char wanted)
{
    return tolower((unsigned char)typed) == wanted;
}

/* An edit adds, drops or changes a letter, or swaps two. */
static bool is_within(const char *typed, size_t length, const char *name, int edits)
{
    for (; length && is_same(*typed, *name); length--) {
        typed++;
        name++;
    }
    if (!length || !*name)
        return length + strlen(name) <= (size_t)edits;
    return edits-- > 0 &&
           (is_within(typed + 1, length - 1, name + 1, edits) ||
            is_within(typed + 1, length - 1, name, edits) ||
            is_within(typed, length, name + 1, edits) ||
            (length > 1 && is_same(typed[0], name[1]) && is_same(typed[1], name[0]) &&
             is_within(typed + 2, length - 2, name + 2, edits)));
}

void rf_consider(struct suggestion *suggestion, const char *name)
{
    const size_t length = suggestion->length,
                 shorter = length < strlen(name) ? length : strlen(name);
    int edits = 0;
    while (edits <= MOST_EDITS && !is_within(suggestion->typed, length, name, edits))
        edits++;
    /* Two edits would make one short word of any other. */
    if (edits == MOST_EDITS && length < 5)
        edits++;
    if (edits > MOST_EDITS && shorter >= 3 && strncasecmp(suggestion->typed, name, shorter) == 0)
        edits = MOST_EDITS;
    if (edits < suggestion->edits) {
        suggestion->name = name;
        suggestion->edits = edits;
    }
}
