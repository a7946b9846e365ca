/* Any bytes as UTF-8 text that cannot act on a terminal. */
#include "text/printable.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

char *rf_printable(const char *bytes, size_t size, char *shown)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
    char *to = shown;
    for (const char *end = bytes + size; bytes < end;) {
        wchar_t character;
        const size_t taken = mbrtowc(&character, bytes, (size_t)(end - bytes), &(mbstate_t){0});
        if (taken <= (size_t)(end - bytes) && iswprint((wint_t)character)) {
            to = mempcpy(to, bytes, taken);
            bytes += taken;
        } else {
            to += snprintf(to, ESCAPE_SIZE + 1, "\\x%02X", (unsigned char)*bytes++);
        }
    }
    *to = '\0';
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return shown;
}
