/* The shell commands that make a result again. A setting's option has its name, with dashes. */
#include "format/page_command.h"

#include "format/markup.h"
#include "text/fields.h"

#include <inttypes.h>
#include <string.h>

/* Settings that follow from others, and those that are given when a saved result is priced. */
#define DERIVED "charts versions index_plays effects_of_removal strategies"
#define BETTING "bets spread bankroll risk"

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
static void put_flag(const char *prefix, const char *name, struct output *output)
{
    rf_print(output, " <span>--%s", prefix);
    for (; *name; name++)
        rf_put(output, *name == '_' ? "-" : name, 1);
    rf_print(output, "</span>");
}

static void put_option(const char *name, const json_t *value, struct output *output)
{
    const bool is_usually_on = rf_is_one_of(name, "peek das");
    if (json_is_boolean(value) && json_is_true(value) != is_usually_on)
        put_flag(is_usually_on ? "no-" : "", name, output);
    if (json_is_string(value) || json_is_number(value))
        put_flag("", name, output);
    if (json_is_string(value))
        put_word(json_string_value(value), output);
    if (json_is_number(value))
        rf_print(output, " %.15g", json_number_value(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (i == 0 || !rf_is_one_of(name, "hand removed"))
            put_option(name, json_array_get(value, i), output);
        else
            rf_print(output, ",%s", json_string_value(json_array_get(value, i)));
    }
}

/* Whether the command has no such option, or no way to write its value. */
static bool goes_unsaid(const char *command, const char *name, const json_t *value)
{
    return rf_is_one_of(name, DERIVED) ||
           (strcmp(name, "seat") == 0 && !json_integer_value(value)) ||
           (strcmp(command, "compare") == 0 && strcmp(name, "teams") == 0) ||
           (strcmp(command, "solve") == 0 && rf_is_one_of(name, "true_count deck_estimate"));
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

static void put_settings(const riffle_result *result, bool of_pricing, struct output *output)
{
    const bool is_priced = strcmp(result->command, "bets") == 0;
    const char *name;
    json_t *value;
    json_object_foreach (result->settings, name, value) {
        if (!goes_unsaid(result->command, name, value) &&
            of_pricing == (is_priced && rf_is_one_of(name, BETTING)))
            put_option(name, value, output);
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
        rf_print(output, "%sriffle %s %s", i ? "\n" : "", result->game,
                 is_priced ? "sim" : result->command);
        put_settings(result, false, output);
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
        put_settings(result, true, output);
        rf_print(output, "\n");
    }
}
