/* The shell commands that make a result again.  */
#include "format/page_command.h"

#include "format/markup.h"

#include <inttypes.h>
#include <string.h>

static void put_word(const char *word, struct output *output)
{
    static const char SAFE[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:_";
    const bool needs_quotes = !*word || word[strspn(word, SAFE)];
    rf_put_escaped(output, needs_quotes ? " '" : " ");
    for (; *word; word++)
        if (*word == '\'')
            rf_put_escaped(output, "'\\''");
        else
            rf_put_escaped_byte(output, *word);
    rf_put_escaped(output, needs_quotes ? "'" : "");
}

/* The span keeps a narrow screen from breaking the line at a hyphen. */
static void put_flag(const char *name, struct output *output)
{
    rf_print(output, " <span>--%s</span>", name);
}

static void put_option(const struct setting *row, const json_t *value, struct output *output)
{
    if (json_is_boolean(value) ? json_is_true(value) != rf_is_negated(row) : !json_is_array(value))
        put_flag(row->shown.name, output);
    if (json_is_string(value))
        put_word(json_string_value(value), output);
    if (json_is_number(value))
        rf_print(output, " %.15g", json_number_value(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (i == 0 || !row->is_card_set)
            put_option(row, json_array_get(value, i), output);
        else
            rf_print(output, ",%s", json_string_value(json_array_get(value, i)));
    }
}

static void put_strategies(const char *command, const json_t *names, struct output *output)
{
    const bool are_operands = strcmp(command, "compare") == 0;
    bool are_alike = true, has_dash = false;
    for (size_t i = 0; i < json_array_size(names); i++) {
        are_alike &= json_equal(json_array_get(names, i), json_array_get(names, 0));
        has_dash |= *json_string_value(json_array_get(names, i)) == '-';
    }
    rf_print(output, "%s", are_operands && has_dash ? " --" : "");
    for (size_t i = 0; i < json_array_size(names) && (i == 0 || are_operands || !are_alike); i++) {
        rf_print(output, "%s", are_operands ? "" : " <span>--strategy</span>");
        put_word(json_string_value(json_array_get(names, i)), output);
    }
}

/* Those that `command` takes, but for any that the result's own command takes after it. */
static void put_settings(const riffle_result *result, const char *command, struct output *output)
{
    const char *key;
    json_t *value;
    json_object_foreach (result->settings, key, value) {
        const struct setting *row = rf_setting_stored_as(result->name, key);
        const bool is_for_later = strcmp(command, result->name) != 0 && rf_takes(result->name, row);
        const bool is_no_value =
            json_is_integer(value) && (uint64_t)json_integer_value(value) < row->shown.least;
        if (rf_takes(command, row) && !is_for_later && !is_no_value &&
            strcmp(key, "strategies") != 0)
            put_option(row, value, output);
    }
}

static void put_run(const riffle_result *result, struct range range, struct output *output)
{
    rf_print(output, " <span>--seed</span> %" PRIu64 " <span>--%ss</span> %" PRIu64,
             result->packs.seed, result->unit, range.count);
    if (range.first)
        rf_print(output, " <span>--first</span> %" PRIu64, range.first);
    if (result->confidence != USUAL_CONFIDENCE)
        rf_print(output, " <span>--confidence</span> %.15g", result->confidence);
}

void rf_put_commands(const riffle_result *result, struct output *output)
{
    const bool is_priced = strcmp(result->command, "bets") == 0, has_gaps = result->range_count > 1;
    const char *to_price = is_priced ? " <span>--output</span> run.json" : "";
    for (size_t i = 0; i == 0 || i < result->range_count; i++) {
        const char *command = is_priced ? "casino sim" : result->name;
        rf_print(output, "%sriffle %s", i ? "\n" : "", command);
        put_settings(result, command, output);
        if (!is_exact(result))
            put_run(result, range_of(result, i), output);
        if (has_gaps)
            rf_print(output, " <span>--output</span> part-%zu.json", i + 1);
        else
            rf_print(output, "%s", to_price);
        put_strategies(result->command, json_object_get(result->settings, "strategies"), output);
        rf_print(output, "\n");
    }
    if (has_gaps)
        rf_print(output, "\nriffle merge part-*.json <span>--allow-gaps</span>%s\n", to_price);
    if (is_priced) {
        rf_print(output, "\nriffle casino bets run.json");
        put_settings(result, result->name, output);
        rf_print(output, "\n");
    }
}
