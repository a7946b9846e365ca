/* Reading a setting's value, and holding it to its type and range. */
#include "settings/value.h"

#include "settings/c_locale.h"
#include "settings/numbers.h"
#include "text/minus.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static json_t *refuse(const riffle_setting *setting, const char *typed, riffle_error *error)
{
    char wanted[128];
    locale_t callers = rf_use_c_locale();
    if (setting->type == RIFFLE_SETTING_WHOLE)
        snprintf(wanted, sizeof wanted, "a whole number from %" PRIu64 " to %" PRIu64 "%s",
                 setting->least, setting->most,
                 setting->most > 1024 ? ", such as 1000, 1,000 or 1e3" : "");
    else if (setting->type == RIFFLE_SETTING_INTEGER)
        snprintf(wanted, sizeof wanted, "a whole number from %.0f to %+.0f", setting->lowest,
                 setting->highest);
    else if (setting->type == RIFFLE_SETTING_NUMBER && setting->highest < DBL_MAX)
        snprintf(wanted, sizeof wanted,
                 setting->highest > 1 ? "a number from %.9g to %.9g"
                                      : "a fraction from %.9g to %.9g, such as 0.75, 75%% or 3/4",
                 setting->lowest, setting->highest);
    else
        snprintf(
            wanted, sizeof wanted, "%s",
            setting->type == RIFFLE_SETTING_NUMBER ? "a number above 0, such as 0.99, 1e-4 or 99%"
            : setting->type == RIFFLE_SETTING_PART ? "a part and the number of parts, such as 0/10"
            : setting->type == RIFFLE_SETTING_FLAG ? "true or false"
                                                   : "words");
    rf_restore_locale(callers);
    rf_fail(error, RIFFLE_BAD_SETTING, "--%s takes %s, not '%.64s'", setting->name, wanted, typed);
    return NULL;
}

static json_t *chosen(const riffle_setting *setting, const char *name, riffle_error *error)
{
    char option[48];
    snprintf(option, sizeof option, "--%s", setting->name);
    const int choice = rf_choose(option, name, setting->choices, setting->choice_count, error);
    return choice < 0 ? NULL : rf_made(json_string(setting->choices[choice]), error);
}

static bool is_list_of_texts(const json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!json_is_string(json_array_get(value, i)))
            return false;
    return json_is_array(value);
}

static bool fits(const struct setting *row, const json_t *value)
{
    const riffle_setting *setting = &row->shown;
    uint64_t whole = (uint64_t)json_integer_value(value), parts;
    switch (setting->type) {
    case RIFFLE_SETTING_FLAG:
        return json_is_boolean(value);
    case RIFFLE_SETTING_WHOLE:
        return json_is_integer(value) && whole >= setting->least && whole <= setting->most;
    case RIFFLE_SETTING_INTEGER:
    case RIFFLE_SETTING_NUMBER:
        return (setting->type == RIFFLE_SETTING_NUMBER ? json_is_number(value)
                                                       : json_is_integer(value)) &&
               json_number_value(value) >= setting->lowest &&
               json_number_value(value) <= setting->highest;
    case RIFFLE_SETTING_PART:
        return json_is_string(value) && rf_parse_part(json_string_value(value), &whole, &parts);
    case RIFFLE_SETTING_LIST:
        return is_list_of_texts(value);
    default:
        return json_is_string(value) || (row->is_card_set && is_list_of_texts(value));
    }
}

/* A path need not be UTF-8. Results show only a safe form of it. */
static json_t *typed_value(riffle_setting_type type, const char *text)
{
    static const char *const TRUTHS[] = {"false", "true", "no", "yes", "0", "1"};
    uint64_t whole;
    double number;
    int truth, sign;
    switch (type) {
    case RIFFLE_SETTING_FLAG:
        truth = rf_choose("", text, TRUTHS, COUNT_OF(TRUTHS), NULL);
        return truth < 0 ? json_null() : json_boolean(truth % 2);
    case RIFFLE_SETTING_WHOLE:
        return rf_parse_count(text, &whole) ? json_integer((json_int_t)whole) : json_null();
    case RIFFLE_SETTING_INTEGER:
        sign = rf_skip_minus(&text) ? -1 : 1;
        if (!rf_parse_count(text + (sign > 0 && *text == '+'), &whole) || whole > INT64_MAX)
            return json_null();
        return json_integer(sign * (json_int_t)whole);
    case RIFFLE_SETTING_NUMBER:
        return rf_parse_fraction(text, &number) ? json_real(number) : json_null();
    case RIFFLE_SETTING_LIST:
        return json_pack("[o]", json_string_nocheck(text));
    default:
        return json_string_nocheck(text);
    }
}

json_t *rf_parse_value(const struct setting *row, const char *text, riffle_error *error)
{
    if (row->may_be_none &&
        (strcasecmp(text, "none") == 0 || (!*text && row->shown.type == RIFFLE_SETTING_TEXT)))
        return rf_made(json_string("none"), error);
    if (!*text) {
        rf_fail(error, RIFFLE_BAD_SETTING, "--%s is empty", row->shown.name);
        return NULL;
    }
    if (row->shown.type == RIFFLE_SETTING_CHOICE)
        return chosen(&row->shown, text, error);
    json_t *value = rf_made(typed_value(row->shown.type, text), error);
    if (!value || fits(row, value))
        return value;
    json_decref(value);
    return refuse(&row->shown, text, error);
}

json_t *rf_usual_value(const struct setting *row)
{
    const riffle_setting *setting = &row->shown;
    if (setting->usual)
        return typed_value(setting->type, setting->usual);
    return setting->type == RIFFLE_SETTING_FLAG     ? json_false()
           : setting->type == RIFFLE_SETTING_LIST   ? json_array()
           : setting->type == RIFFLE_SETTING_CHOICE ? json_string(*setting->choices)
                                                    : NULL;
}

json_t *rf_absent_value(const struct setting *row)
{
    return row->if_absent ? typed_value(row->shown.type, row->if_absent) : rf_usual_value(row);
}

bool rf_is_none(const struct setting *row, const json_t *value)
{
    return row->may_be_none && json_is_string(value) &&
           strcmp(json_string_value(value), "none") == 0;
}

json_t *rf_checked_value(const struct setting *row, json_t *value, riffle_error *error)
{
    if (row->shown.type == RIFFLE_SETTING_CHOICE && json_is_string(value))
        return chosen(&row->shown, json_string_value(value), error);
    /* A default may lie outside the range, as 0 does for "every seat". */
    json_t *usual = rf_usual_value(row);
    const bool is_sound =
        row->is_derived || json_equal(value, usual) || rf_is_none(row, value) || fits(row, value);
    json_decref(usual);
    return is_sound ? json_incref(value) : refuse(&row->shown, rf_excerpt_of(value).text, error);
}
