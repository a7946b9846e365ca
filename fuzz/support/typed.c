/* Makes short values as people type them. */
#include "typed.h"

#include <stdarg.h>

void type(struct typed *typed, const char *format, ...)
{
    const size_t used = strlen(typed->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(typed->text + used, sizeof typed->text - used - 1, format, arguments);
    va_end(arguments);
}

int pick_near(struct picker *picker, int least, int most, int rarity)
{
    if (pick(picker, rarity))
        return pick_between(picker, least, most);
    return pick(picker, 2) ? least - 1 : most + 1;
}

void slip(struct typed *typed, struct picker *picker, const char *characters)
{
    const int way = pick(picker, 9);
    char *at = typed->text + pick(picker, (int)strlen(typed->text) + 1);
    if (way == 0 && *at)
        memmove(at, at + 1, strlen(at));
    if (way == 1)
        memmove(at + 1, at, strlen(at) + 1);
    if (way == 1 || (way == 2 && *at))
        *at = characters[pick(picker, (int)strlen(characters))];
}

char *with_hyphens(const char *text)
{
    static const char *const DASHES[] = {"‐", "‑", "‒", "–", "—", "−", "﹣", "－"};
    char *plain = strdup(text);
    for (int i = 0; i < COUNT_OF(DASHES); i++) {
        for (char *at; (at = strstr(plain, DASHES[i]));) {
            const char *rest = at + strlen(DASHES[i]);
            *at = '-';
            memmove(at + 1, rest, strlen(rest) + 1);
        }
    }
    return plain;
}
