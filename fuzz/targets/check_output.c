/* Any bytes as an answer and, after a NUL, a program's output: they compare as their tidied texts
 * do, a sanitizer's report is found as a grammar says, and a verdict that holds them stays text. */
#include "check/buffer.h"
#include "check/difference.h"
#include "check/sanitizer.h"
#include "fuzz.h"

#include <jansson.h>
#include <riffle/check.h>

/* Ends every line, and drops the blanks before each end and the empty lines after the last. */
static struct text tidied(struct text text, char *to)
{
    size_t size = 0;
    for (size_t i = 0; i <= text_size(text); i++) {
        const bool ends_line = i == text_size(text) || text.start[i] == '\n';
        while (ends_line && size && to[size - 1] && strchr(" \t\r", to[size - 1]))
            size--;
        to[size++] = (char)(ends_line ? '\n' : text.start[i]);
    }
    while (size && to[size - 1] == '\n' && (size == 1 || to[size - 2] == '\n'))
        size--;
    return (struct text){to, to + size};
}

/* With `pads`, a text goes on in empty lines. */
static size_t line_of_first_odd_byte(struct text a, struct text b, bool pads)
{
    const int padding = pads ? '\n' : -1;
    for (size_t i = 0, line = 1; i < text_size(a) || i < text_size(b); i++) {
        const int byte = i < text_size(a) ? (uint8_t)a.start[i] : padding;
        if (byte != (i < text_size(b) ? (uint8_t)b.start[i] : padding))
            return line;
        line += byte == '\n';
    }
    return 0;
}

/* U+061C, U+200E, U+200F, U+2028 to U+202E, and U+2066 to U+2069. A NUL ends the text. */
static bool starts_direction_control(const uint8_t *at)
{
    if (at[0] == 0xD8)
        return at[1] == 0x9C;
    if (at[0] == 0xE2 && at[1] == 0x80)
        return at[2] == 0x8E || at[2] == 0x8F || (at[2] >= 0xA8 && at[2] <= 0xAE);
    return at[0] == 0xE2 && at[1] == 0x81 && at[2] >= 0xA6 && at[2] <= 0xA9;
}

static void require_text(riffle_bytes got, const char *format)
{
    const riffle_bytes line = {"line\n", 5};
    const riffle_verdict verdict = {
        RIFFLE_WRONG_ANSWER, "gongzhu", .found_in = "shuffled", line, line, line, got, got};
    struct buffer out = {0};
    REQUIRE(riffle_verdict_write(&verdict, format, rf_buffer_writer(&out), NULL));
    int tags = 0;
    for (const uint8_t *at = (uint8_t *)out.bytes; at < (uint8_t *)out.bytes + out.size; at++) {
        REQUIRE((*at >= ' ' || *at == '\n') && !(*at == 0xC2 && at[1] < 0xA0));
        REQUIRE(!starts_direction_control(at));
        tags += *at == '<';
    }
    json_t *json = strcmp(format, "json") == 0 ? json_loads(out.bytes, JSON_ALLOW_NUL, NULL)
                                               : json_string(out.bytes);
    REQUIRE(json && (strcmp(format, "junit") != 0 || tags == 9));
    json_decref(json);
    free(out.bytes);
}

static void require_report_found(const char *errors)
{
    static regex_t grammar;
    static bool is_compiled;
    REQUIRE(is_compiled ||
            regcomp(&grammar,
                    "^.*([0-9)>]: runtime error: |(ERROR|WARNING): [A-Za-z]*Sanitizer:).*$",
                    REG_EXTENDED | REG_NEWLINE) == 0);
    is_compiled = true;
    regmatch_t line;
    const struct text found = rf_find_sanitizer_report((struct text){errors, strchr(errors, '\0')});
    if (regexec(&grammar, errors, 1, &line, 0) == 0)
        REQUIRE(found.start == errors + line.rm_so && found.end == errors + line.rm_eo);
    else
        REQUIRE(!text_size(found));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *bytes = copy_as_string(data, size), *rooms[] = {malloc(size + 1), malloc(size + 1)};
    const size_t length = strlen(bytes), start = length + (length < size);
    const struct text expected = {bytes, bytes + length}, got = {bytes + start, bytes + size};
    REQUIRE(rf_first_difference(expected, got, true) ==
            line_of_first_odd_byte(expected, got, false));
    REQUIRE(rf_first_difference(expected, got, false) ==
            line_of_first_odd_byte(tidied(expected, rooms[0]), tidied(got, rooms[1]), true));
    require_report_found(got.start);

    static const char *const FORMATS[] = {"text", "json", "junit"};
    require_text((riffle_bytes){bytes + start, size - start}, FORMATS[hash_of(data, size) % 3]);
    free(rooms[0]);
    free(rooms[1]);
    free(bytes);
    return 0;
}
