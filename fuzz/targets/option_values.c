/* Any text, and texts near the limits, as a count, a fraction, a strategy or a setting's value.
 * What is taken and what is refused are both as a grammar says. */
#include "gongzhu/score/pile.h"
#include "hands/stick.h"
#include "settings/numbers.h"
#include "typed.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <riffle/settings.h>

/* Moves the point within the string of digits, and leaves the rest to the C library. */
static bool plain_count(const char *text, uint64_t *count)
{
    static struct pattern hexadecimal = {.text = "^0x[0-9a-f]+$"},
                          ambiguous = {.text = "^0+,|\\.[0-9]{3}$"};
    static struct pattern decimal = {.text =
                                         "^([0-9]+(_[0-9]+)*|[0-9]{1,3}(,[0-9]{3})+)(\\.[0-9]+)?"
                                         "([kmgbt]|e\\+?[0-9]{1,2})?$"};
    char digits[200] = "";
    const bool is_hexadecimal = matches(&hexadecimal, text);
    if (strlen(text) > 64 ||
        (!is_hexadecimal && (!matches(&decimal, text) || matches(&ambiguous, text))))
        return false;
    long length = 0, point = -1;
    const char *at = text;
    for (; *at && !isalpha(*at); at++) {
        point = *at == '.' ? length : point;
        if (isdigit(*at))
            digits[length++] = *at;
    }
    const int unit = tolower(*at);
    point = (point < 0 ? length : point) + (unit == 'e' ? strtol(at + 1, NULL, 10) : 0) +
            (unit == 'k'   ? 3
             : unit == 'm' ? 6
             : unit == 't' ? 12
                           : 0) +
            (unit == 'g' || unit == 'b' ? 9 : 0);
    for (; length < point; length++)
        digits[length] = '0';
    const bool is_whole = !digits[point + (long)strspn(digits + point, "0")];
    digits[point] = '\0';
    errno = 0;
    *count = is_hexadecimal ? strtoull(text, NULL, 16) : strtoull(digits, NULL, 10);
    return is_whole && !errno;
}

static void check_count(const char *text)
{
    uint64_t count, wanted;
    const bool is_read = rf_parse_count(text, &count), is_count = plain_count(text, &wanted);
    /* A fraction of more digits than 128 bits hold may be refused, though they are all zeros. */
    REQUIRE_FOR(text, is_read ? is_count && count == wanted
                              : !is_count || (strchr(text, '.') && strlen(text) > 37));
}

static void check_part(const char *text)
{
    char *first = strdup(text), *second = first;
    uint64_t part, parts, wanted[2];
    strsep(&second, "/");
    const bool is_part = second && strlen(first) < 32 && rf_parse_count(first, &wanted[0]) &&
                         rf_parse_count(second, &wanted[1]) && wanted[1];
    REQUIRE_FOR(text, rf_parse_part(text, &part, &parts) == is_part);
    REQUIRE_FOR(text, !is_part || (part == wanted[0] && parts == wanted[1]));
    free(first);
}

static void check_fraction(const char *text)
{
    char *end, *plain = with_hyphens(text);
    /* A very long number is read only as it stands. */
    const char *start = strlen(plain) < 128 ? plain : text;
    double fraction, wanted = strtod(start, &end);
    const bool is_number = end != start, is_percent = strcmp(end, "%") == 0;
    const double below = is_percent ? 100 : *end == '/' ? strtod(end + 1, &end) : 1;
    const bool divides = is_number && (is_percent || !*end) && below > 0 && below < INFINITY;
    wanted = divides ? wanted / below : -1;
    const bool is_fraction = wanted >= 0 && wanted < INFINITY;
    free(plain);
    REQUIRE_FOR(text, rf_parse_fraction(text, &fraction) == is_fraction);
    REQUIRE_FOR(text, !is_fraction || fraction == wanted);
}

static void check_strategy(const char *text)
{
    static struct pattern grammar = {
        .text = "^stick:0*([1-9]|1[0-9]|2[01])(/0*([1-9]|1[0-9]|2[01]))?$"};
    struct stick stick, again;
    riffle_error error;
    const bool is_read = rf_parse_stick(text, &stick, &error);
    REQUIRE_FOR(text, is_read == matches(&grammar, text));
    if (!is_read) {
        REQUIRE(error.cause == RIFFLE_BAD_SETTING && error.message[0]);
        return;
    }
    char *end, name[STRATEGY_NAME_SIZE];
    long hard = strtol(strchr(text, ':') + 1, &end, 10),
         soft = *end ? strtol(end + 1, &end, 10) : hard;
    REQUIRE_FOR(text, stick.hard == hard && stick.soft == soft);
    rf_name_stick(stick, name);
    REQUIRE(rf_parse_stick(name, &again, NULL) && again.hard == hard && again.soft == soft);
}

static void check_names(const char *text)
{
    enum kernel kernel;
    REQUIRE(!rf_choose_kernel(text, &kernel, NULL) ||
            strcasecmp(rf_kernel_name(kernel), text) == 0 ||
            strcasecmp(rf_kernel_id(kernel), text) == 0);
    riffle_scoring scoring;
    riffle_error error;
    REQUIRE(rf_choose_scoring(text, &scoring, &error) || strstr(error.message, "p1148"));
}

static struct typed pick_count(struct picker *picker)
{
    struct typed typed = {""};
    type(&typed, "%.*d", pick(picker, 4) ? 0 : pick(picker, 66), 0);
    type(&typed, "%s",
         PICK(picker, "0", "1", "25", "999", "1000", "1_0", "12,345", "1,000,000",
              "18446744073709551615", "18446744073709551616", "1844674407370955161", "18",
              "0xFFFFFFFFFFFFFFFF", "0X10000000000000000", "0Xa"));
    if (!pick(picker, 2))
        type(&typed, ".%d%.*d", 5 * pick(picker, 2), pick(picker, pick(picker, 8) ? 4 : 40), 0);
    type(&typed, "%s",
         PICK(picker, "", "", "", "k", "M", "G", "b", "T", "e1", "E+18", "e19", "e0", "e001", "%"));
    slip(&typed, picker, "0159,._e+-x/: ");
    return typed;
}

/* A setting takes each end of its range, and nothing beyond. */
static void check_range(struct picker *picker)
{
    const char *command = riffle_study_name((size_t)pick(picker, 12));
    const riffle_setting *setting =
        command ? riffle_setting_at(command, (size_t)pick(picker, 48)) : NULL;
    if (!setting)
        return;
    struct typed typed = {""};
    const int step = pick(picker, 3) - 1, is_top = pick(picker, 2);
    const uint64_t whole = (is_top ? setting->most : setting->least) + (uint64_t)step;
    double number = is_top ? setting->highest : setting->lowest;
    number = step ? nextafter(number, step * (double)INFINITY) : number;
    const char *word = PICK(picker, "no", "YES", "0", "1", "false", "true", "2", "");
    riffle_settings *settings = riffle_settings_new(command, NULL);
    if (setting->type == RIFFLE_SETTING_WHOLE) {
        type(&typed, "%" PRIu64, whole);
        const bool fits = whole >= setting->least && whole <= setting->most;
        REQUIRE_FOR(setting->name, riffle_set(settings, setting->name, typed.text, NULL) == fits);
        REQUIRE(!fits || riffle_get_whole(settings, setting->name) == whole);
    } else if (setting->type == RIFFLE_SETTING_NUMBER || setting->type == RIFFLE_SETTING_INTEGER) {
        if (setting->type == RIFFLE_SETTING_INTEGER)
            type(&typed, pick(picker, 2) ? "%+.0f" : "%.0f", number = round(number) + step);
        else
            type(&typed, "%a", number);
        const bool fits = number >= setting->lowest && number <= setting->highest;
        REQUIRE_FOR(setting->name, riffle_set(settings, setting->name, typed.text, NULL) == fits);
        REQUIRE(!fits || riffle_get_number(settings, setting->name) == number);
    } else if (setting->type == RIFFLE_SETTING_FLAG) {
        const bool fits = *word && *word != '2';
        REQUIRE_FOR(word, riffle_set(settings, setting->name, word, NULL) == fits);
        REQUIRE(!fits || riffle_get_whole(settings, setting->name) == !!strchr("Y1t", *word));
    }
    riffle_settings_free(settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size);
    struct picker picker = {.random = hash_of(data, size)};
    struct typed count = pick_count(&picker), stick = {""};
    type(&stick, "%s:%d", PICK(&picker, "stick", "Stick"), pick_near(&picker, 1, BEST_TOTAL, 8));
    if (pick(&picker, 2))
        type(&stick, "/%d", pick_near(&picker, 1, BEST_TOTAL, 8));
    slip(&stick, &picker, "019/: s");

    for (int i = 0; i < 2; i++) {
        check_count(i ? text : count.text);
        check_fraction(i ? text : count.text);
        check_strategy(i ? text : stick.text);
    }
    type(&count, "/%d", pick(&picker, 3));
    check_fraction(count.text);
    check_part(count.text);
    check_part(text);
    check_names(text);
    check_range(&picker);
    free(text);
    return 0;
}
