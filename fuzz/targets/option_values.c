/* Any text as a count, a fraction, a strategy, or a choice among names. */
#include "fuzz.h"
#include "gongzhu/pile.h"
#include "hands/stick.h"
#include "settings/numbers.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>

/* What the C library makes of a count once its separators are gone. */
static long double roughly(const char *text)
{
    char bare[128] = "", *end = bare;
    for (; *text && end < bare + sizeof bare - 1; text++)
        if (*text != ',' && *text != '_')
            *end++ = *text;
    long double value = strtold(bare, &end);
    int unit = toupper((unsigned char)*end);
    return value * (unit == 'K' ? 1e3 : unit == 'M' ? 1e6 : unit == 'T' ? 1e12 : unit ? 1e9 : 1);
}

static void check_count(const char *text)
{
    uint64_t count, again;
    bool is_count = rf_parse_count(text, &count);
    if (*text && strlen(text) < 30 && !text[strspn(text, "0123456789")]) {
        errno = 0;
        uint64_t plain = strtoull(text, NULL, 10);
        REQUIRE(errno ? !is_count : is_count && count == plain);
    }
    if (!is_count)
        return;
    REQUIRE(fabsl(roughly(text) - count) <= count * 1e-15L);
    char printed[24];
    snprintf(printed, sizeof printed, "%" PRIu64, count);
    REQUIRE(rf_parse_count(printed, &again) && again == count);
}

static void check_strategy(const char *text)
{
    struct stick stick, again;
    riffle_error error;
    if (!rf_parse_stick(text, &stick, &error)) {
        REQUIRE(error.cause == RIFFLE_BAD_SETTING && error.message[0]);
        return;
    }
    char *end, name[STRATEGY_NAME_SIZE];
    long hard = strtol(strchr(text, ':') + 1, &end, 10),
         soft = *end ? strtol(end + 1, &end, 10) : hard;
    REQUIRE(!*end && stick.hard == hard && stick.soft == soft);
    REQUIRE(hard >= 1 && hard <= BEST_TOTAL && soft >= 1 && soft <= BEST_TOTAL);
    rf_name_stick(stick, name);
    REQUIRE(rf_parse_stick(name, &again, NULL) && again.hard == hard && again.soft == soft);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size);
    check_count(text);
    check_strategy(text);

    uint64_t part, parts;
    REQUIRE(!rf_parse_part(text, &part, &parts) || (parts > 0 && strchr(text, '/')));
    double fraction;
    REQUIRE(!rf_parse_fraction(text, &fraction) || (fraction >= 0 && isfinite(fraction)));
    enum kernel kernel;
    REQUIRE(!rf_choose_kernel(text, &kernel, NULL) ||
            strcasecmp(rf_kernel_name(kernel), text) == 0 ||
            strcasecmp(rf_kernel_id(kernel), text) == 0);
    riffle_scoring scoring;
    riffle_error error;
    REQUIRE(rf_choose_scoring(text, &scoring, &error) || strstr(error.message, "p1148"));
    free(text);
    return 0;
}
