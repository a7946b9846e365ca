/* The shell commands that make a result again.  */
#include "format/page/page_command.h"

#include "format/markup.h"
#include "settings/players.h"
#include "settings/stored.h"
#include "settings/value.h"
#include "text/unicode.h"

#include <inttypes.h>
#include <string.h>

static bool needs_quotes(const char *word)
{
    static const char SAFE[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:_";
    return !*word || word[strspn(word, SAFE)];
}

/* What cannot be seen could reorder the command before its reader, so printf spells it out. */
static void put_unseen(struct text character, struct output *output)
{
    rf_put_escaped(output, "'\"$(printf '");
    for (const char *at = character.start; at < character.end; at++)
        rf_print(output, "\\%o", (unsigned char)*at);
    rf_put_escaped(output, "')\"'");
}

static void put_within_quotes(const char *text, struct output *output)
{
    int32_t before = 0;
    for (struct text rest = {text, text + strlen(text)}; text_size(rest); text = rest.start) {
        const int32_t code = rf_next_character(&rest);
        if (code == '\'')
            rf_put_escaped(output, "'\\''");
        else if (code > '~' && rf_is_unseen(code, before))
            put_unseen((struct text){text, rest.start}, output);
        else
            while (text < rest.start)
                rf_put_escaped_byte(output, *text++);
        before = code;
    }
}

/* The ending needs quotes, unless it is empty. */
static void put_word(const char *word, const char *ending, struct output *output)
{
    const bool is_quoted = needs_quotes(word) || *ending;
    rf_put_escaped(output, is_quoted ? " '" : " ");
    put_within_quotes(word, output);
    rf_put_escaped(output, ending);
    rf_put_escaped(output, is_quoted ? "'" : "");
}

/* A result has only the name of a named program, so the reader must fill in its command. */
static const char *ending_of(const riffle_result *result, const char *strategy)
{
    return strategy && rf_is_name_alone(result->name, strategy) ? "=" UNKNOWN_PROGRAM : "";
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
    if (json_is_false(value) && row->shown.usual)
        rf_print(output, " <span>--no-%s</span>", row->shown.name);
    if (json_is_string(value))
        put_word(json_string_value(value), "", output);
    if (json_is_number(value))
        rf_print(output, " %.15g", json_number_value(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (i == 0 || !row->is_card_set)
            put_option(row, json_array_get(value, i), output);
        else
            rf_print(output, ",%s", json_string_value(json_array_get(value, i)));
    }
}

static void put_varied(const riffle_result *result, const char *name, const json_t *values,
                       struct output *output)
{
    const bool are_strategies = strcmp(name, "strategy") == 0;
    bool has_commas = false, is_quoted = false;
    for (size_t i = 0; i < json_array_size(values); i++) {
        const char *text = json_string_value(json_array_get(values, i));
        has_commas |= text && strchr(text, ',');
        is_quoted |= has_commas || (text && needs_quotes(text)) ||
                     (are_strategies && *ending_of(result, text));
    }
    put_flag("vary", output);
    rf_put_escaped(output, is_quoted ? " '" : " ");
    rf_print(output, "%s=", name);
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        if (json_is_number(value))
            rf_print(output, "%.15g", json_number_value(value));
        else
            put_within_quotes(json_is_string(value) ? json_string_value(value)
                              : json_is_true(value) ? "true"
                                                    : "false",
                              output);
        rf_put_escaped(output, are_strategies ? ending_of(result, json_string_value(value)) : "");
        rf_print(output, "%s", has_commas ? ";" : i + 1 < json_array_size(values) ? "," : "");
    }
    rf_put_escaped(output, is_quoted ? "'" : "");
}

static void put_strategies(const riffle_result *result, const json_t *names, struct output *output)
{
    const bool are_operands = names && rf_setting_named(result->name, "strategy")->shown.is_operand;
    bool are_alike = true, has_dash = false;
    for (size_t i = 0; i < json_array_size(names); i++) {
        are_alike &= json_equal(json_array_get(names, i), json_array_get(names, 0));
        has_dash |= *json_string_value(json_array_get(names, i)) == '-';
    }
    rf_print(output, "%s", are_operands && has_dash ? " --" : "");
    for (size_t i = 0; i < json_array_size(names) && (i == 0 || are_operands || !are_alike); i++) {
        rf_print(output, "%s", are_operands ? "" : " <span>--strategy</span>");
        const char *name = json_string_value(json_array_get(names, i));
        put_word(name, ending_of(result, name), output);
    }
}

/* Those that `command` takes, but for any that the result's own command takes after it. */
static void put_settings(const riffle_result *result, json_t *settings, const char *command,
                         struct output *output)
{
    const char *key;
    json_t *value;
    json_object_foreach (settings, key, value) {
        const struct setting *row = rf_setting_stored_as(result->name, key);
        if (!row)
            continue;
        const bool is_for_later = strcmp(command, result->name) != 0 && rf_takes(result->name, row);
        const bool is_no_value =
            json_is_integer(value) && (uint64_t)json_integer_value(value) < row->shown.least;
        if (rf_takes(command, row) && !is_for_later && !is_no_value &&
            strcmp(key, "strategies") != 0)
            put_option(row, value, output);
    }
}

static bool lacks(const json_t *stored, const char *command, const struct setting *row)
{
    const json_t *points = rf_points_in(stored);
    for (size_t i = 0; i < json_array_size(points); i++)
        if (lacks(json_array_get(points, i), command, row))
            return true;
    return !points && !json_object_get(stored, rf_key_of(row).text) &&
           (!row->needs ||
            json_object_get(stored, rf_key_of(rf_setting_named(command, row->needs)).text));
}

/* What a result leaves out need not be at today's default. */
static void put_absent(const riffle_result *result, const char *command, struct output *output)
{
    const json_t *sweep = json_object_get(result->settings, SWEEP_KEY);
    FOR_EACH_SETTING (row) {
        if (!row->if_absent || !rf_takes(command, row) || !lacks(result->settings, command, row) ||
            json_object_get(json_object_get(sweep, "given"), rf_key_of(row).text) ||
            json_object_get(json_object_get(sweep, "vary"), row->shown.name))
            continue;
        json_t *value = rf_absent_value(row);
        if (value)
            put_option(row, value, output);
        json_decref(value);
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

/* A sweep's settings are as they were typed, since each point resolves them in its own way. One of
 * several priced results is saved as that `point`, from 1. */
static void put_commands(const riffle_result *result, size_t point, struct output *output)
{
    const char *name;
    json_t *sweep = json_object_get(result->settings, SWEEP_KEY), *values,
           *settings = sweep ? json_object_get(sweep, "given") : result->settings;
    const char *priced_from = rf_study_kind_named(result->name, NULL)->priced_from;
    const bool is_priced = priced_from != NULL, has_gaps = result->range_count > 1;
    const char *to_price = is_priced ? " <span>--output</span> run.json" : "";
    for (size_t i = 0; i == 0 || i < result->range_count; i++) {
        const char *command = is_priced ? priced_from : result->name;
        rf_print(output, "%sriffle %s", i ? "\n" : "", command);
        put_settings(result, settings, command, output);
        put_absent(result, command, output);
        json_object_foreach (json_object_get(sweep, "vary"), name, values)
            put_varied(result, name, values, output);
        if (!is_exact(result))
            put_run(result, range_of(result, i), output);
        if (has_gaps)
            rf_print(output, " <span>--output</span> part-%zu.json", i + 1);
        else
            rf_print(output, "%s", to_price);
        put_strategies(result, json_object_get(settings, "strategies"), output);
        rf_print(output, "\n");
    }
    if (has_gaps)
        rf_print(output, "\nriffle merge part-*.json <span>--allow-gaps</span>%s\n", to_price);
    if (is_priced) {
        rf_print(output, "\nriffle %s run.json", result->name);
        put_settings(result, result->settings, result->name, output);
        if (point)
            rf_print(output, " <span>--output</span> point-%zu.json", point);
        rf_print(output, "\n");
    }
}

void rf_put_commands(const riffle_result *result, struct output *output)
{
    if (!result->points || json_object_get(result->settings, SWEEP_KEY)) {
        put_commands(result, 0, output);
        return;
    }
    for (size_t i = 0; i < result->points; i++) {
        put_commands(result->point[i].result, i + 1, output);
        rf_print(output, "\n");
    }
    if (!rf_study_kind_named(result->name, NULL)->priced_from)
        return;
    rf_print(output, "riffle %s", result->name);
    for (size_t i = 0; i < result->points; i++)
        rf_print(output, " point-%zu.json", i + 1);
    put_settings(result, result->settings, result->name, output);
    rf_print(output, "\n");
}
