/* Numbers as people type them. */
#include "settings/numbers.h"

#include "settings/c_locale.h"
#include "text/minus.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

/* Its digits times a power of ten. Floating point would round a large seed. */
struct decimal {
    unsigned __int128 digits;
    int exponent;
};

/* Returns how many digits it took. */
static size_t read_digits(const char **text, struct decimal *number)
{
    size_t count = 0;
    for (; isdigit((unsigned char)**text) && number->digits >> 120 == 0; count++)
        number->digits = 10 * number->digits + (unsigned)(*(*text)++ - '0');
    return count;
}

/* A comma must part groups of three, or 1,5 would be read as 15. */
static bool read_whole_part(const char **text, struct decimal *number)
{
    size_t leading = read_digits(text, number);
    char separator = **text;
    if (separator == ',' && (leading > 3 || number->digits == 0))
        return false;
    while (leading && **text == separator && (separator == ',' || separator == '_')) {
        ++*text;
        size_t group = read_digits(text, number);
        if (separator == ',' ? group != 3 : group == 0)
            return false;
    }
    return leading > 0;
}

static bool read_scale(const char *text, struct decimal *number)
{
    static const char LETTERS[] = "KMGBT";
    static const int POWERS[] = {3, 6, 9, 9, 12};
    if (!*text)
        return true;
    int letter = toupper((unsigned char)*text++);
    if (letter == 'E') {
        text += *text == '+';
        size_t length = strspn(text, DIGITS);
        if (length < 1 || length > 2 || text[length])
            return false;
        number->exponent += (int)strtol(text, NULL, 10);
        return true;
    }
    const char *found = strchr(LETTERS, letter);
    if (found)
        number->exponent += POWERS[found - LETTERS];
    return found && !*text;
}

static bool parse_hexadecimal(const char *digits, uint64_t *count)
{
    errno = 0;
    *count = strtoull(digits, NULL, 16);
    return !errno && *digits && !digits[strspn(digits, "0123456789abcdefABCDEF")];
}

bool rf_parse_count(const char *text, uint64_t *count)
{
    enum { LONGEST = 64 };
    if (strlen(text) > LONGEST)
        return false;
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
        return parse_hexadecimal(text + 2, count);

    struct decimal number = {0};
    if (!read_whole_part(&text, &number))
        return false;
    if (*text == '.') {
        text++;
        number.exponent = -(int)read_digits(&text, &number);
        /* Much of the world writes a thousand as 1.000. */
        if (number.exponent == 0 || (number.exponent == -3 && !*text))
            return false;
    }
    if (!read_scale(text, &number))
        return false;
    for (; number.exponent < 0 && number.digits % 10 == 0; number.exponent++)
        number.digits /= 10;
    for (; number.exponent > 0 && number.digits <= UINT64_MAX; number.exponent--)
        number.digits *= 10;
    *count = (uint64_t)number.digits;
    return number.exponent == 0 && number.digits <= UINT64_MAX;
}

bool rf_parse_fraction(const char *text, double *fraction)
{
    char plain[128], *end;
    if (rf_copy_with_hyphens((struct text){text, text + strlen(text)}, plain, sizeof plain))
        text = plain;
    locale_t callers = rf_use_c_locale();
    const double above = strtod(text, &end);
    const bool is_number = end > text;
    double below = *end == '%' ? 100 : 1;
    if (*end == '/')
        below = strtod(end + 1, &end);
    else
        end += *end == '%';
    rf_restore_locale(callers);
    if (!is_number || *end || !(below > 0) || !isfinite(below))
        return false;
    *fraction = above / below + 0.0;
    return isfinite(*fraction) && *fraction >= 0;
}

bool rf_parse_part(const char *text, uint64_t *part, uint64_t *parts)
{
    char before[32] = "";
    size_t length = strcspn(text, "/");
    if (length >= sizeof before || !text[length])
        return false;
    memcpy(before, text, length);
    return rf_parse_count(before, part) && rf_parse_count(text + length + 1, parts) && *parts > 0;
}

double rf_as_saved(double number)
{
    return round(number * 1e9) / 1e9 + 0.0;
}
