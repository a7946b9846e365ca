/* Reading the values that a setting takes in turn, and combining them into points. */
#include "settings/vary.h"

#include "settings/numbers.h"
#include "settings/value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool rf_refuse_points(riffle_error *error)
{
    return rf_fail(error, RIFFLE_BAD_SETTING, "a sweep has at most 1,000 points");
}

/* Takes over the value, and passes a NULL on. */
static bool add_value(const struct setting *row, json_t *value, json_t *values, riffle_error *error)
{
    bool is_new = value && (json_array_size(values) < MAX_POINTS || rf_refuse_points(error));
    for (size_t i = 0; is_new && i < json_array_size(values); i++)
        is_new = !json_equal(value, json_array_get(values, i)) ||
                 rf_fail(error, RIFFLE_BAD_SETTING, "--vary has %s %s twice%s", row->shown.name,
                         json_is_string(value) && strcasestr(json_string_value(value), "exec:")
                             ? "with one program"
                             : rf_excerpt_of(value).text,
                         row->shown.type == RIFFLE_SETTING_TEXT
                             ? "; part values that hold commas with semicolons"
                             : "");
    is_new = is_new && (json_array_append(values, value) == 0 || rf_out_of_memory(error));
    json_decref(value);
    return is_new;
}

static char *trimmed(char *text)
{
    char *end = strchr(text, '\0');
    while (end > text && end[-1] == ' ')
        *--end = '\0';
    return text + strspn(text, " ");
}

static bool read_end(const struct setting *row, char *text, double *end, riffle_error *error)
{
    json_t *value = rf_parse_value(row, trimmed(text), error);
    const bool is_read = value != NULL;
    *end = json_is_number(value) ? json_number_value(value) : NAN;
    json_decref(value);
    return is_read;
}

static bool add_range(const struct setting *row, char *text, char *dots, json_t *values,
                      riffle_error *error)
{
    const bool is_whole = row->shown.type != RIFFLE_SETTING_NUMBER;
    char *step_text = dots + strlen(".."), *last_text = strsep(&step_text, ":");
    double first, last, step = is_whole;
    *dots = '\0';
    if (!read_end(row, text, &first, error) || !read_end(row, last_text, &last, error))
        return false;
    if ((step_text && !rf_parse_fraction(trimmed(step_text), &step)) || !(step > 0) ||
        !(last >= first) || *last_text == '.' || (is_whole && step != floor(step)))
        return rf_fail(error, RIFFLE_BAD_SETTING, "a range of %s rises %s", row->shown.name,
                       is_whole ? "by a whole step, as in 1..5 or 2..8:2"
                                : "by a step that it names, as in 0.5..0.9:0.05");
    const double steps = floor((last - first) / step + 1e-9);
    bool is_fine = steps < MAX_POINTS || rf_refuse_points(error);
    for (int i = 0; is_fine && i <= steps; i++) {
        /* Rounded, it is the number that would be typed for that point alone. */
        const double number = first + i * step;
        is_fine = add_value(
            row,
            rf_made(is_whole ? json_integer((json_int_t)number) : json_real(rf_as_saved(number)),
                    error),
            values, error);
    }
    return is_fine;
}

static bool add_text(const struct setting *row, const char *text, json_t *values,
                     riffle_error *error)
{
    /* A list has one item at each point. */
    json_t *parsed = rf_parse_value(row, text, error),
           *value = json_incref(json_is_array(parsed) ? json_array_get(parsed, 0) : parsed);
    json_decref(parsed);
    return add_value(row, value, values, error);
}

/* Words may end in a range of small numbers, as in stick:12..18 or 2..10. */
static bool add_words(const struct setting *row, const char *text, json_t *values,
                      riffle_error *error)
{
    enum { LONGEST_STEM = 32, MOST_DIGITS = 3 };
    static const char DIGITS[] = "0123456789";
    const size_t stem = strcspn(text, DIGITS), from = strspn(text + stem, DIGITS);
    const char *to = strncmp(text + stem + from, "..", 2) == 0 ? text + stem + from + 2 : "";
    const long first = strtol(text + stem, NULL, 10), last = strtol(to, NULL, 10);
    if (stem > LONGEST_STEM || from > MOST_DIGITS || !*to || to[strspn(to, DIGITS)] || last < first)
        return add_text(row, text, values, error);
    bool is_fine = true;
    for (long number = first; is_fine && number <= last; number++) {
        char word[2 * LONGEST_STEM];
        snprintf(word, sizeof word, "%.*s%ld", (int)stem, text, number);
        is_fine = add_text(row, word, values, error);
    }
    return is_fine;
}

static bool add_item(const struct setting *row, char *text, json_t *values, riffle_error *error)
{
    char *dots = strstr(text, "..");
    if (dots &&
        (row->shown.type == RIFFLE_SETTING_WHOLE || row->shown.type == RIFFLE_SETTING_INTEGER ||
         row->shown.type == RIFFLE_SETTING_NUMBER))
        return add_range(row, text, dots, values, error);
    return add_words(row, trimmed(text), values, error);
}

static bool add_items(const struct setting *row, const char *text, json_t *values,
                      riffle_error *error)
{
    const char *separator = strchr(text, ';') ? ";" : ",";
    const bool names_parts = row->has_named_parts && strchr(text, '=');
    if ((row->has_commas || names_parts) && *separator == ',' && strchr(text, ','))
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "a value of %s holds commas, so part the values with semicolons, within quotes",
            row->shown.name);
    char *copy = strdup(text), *rest = copy;
    bool is_fine = copy || rf_out_of_memory(error);
    /* A last semicolon lets a lone value hold commas. */
    while (is_fine && rest && (*rest || rest == copy))
        is_fine = add_item(row, strsep(&rest, separator), values, error);
    free(copy);
    return is_fine;
}

static bool add_every_value(const struct setting *row, json_t *values, riffle_error *error)
{
    if (row->shown.type == RIFFLE_SETTING_FLAG)
        return add_items(row, "false,true", values, error);
    bool is_fine = row->shown.type == RIFFLE_SETTING_CHOICE ||
                   rf_fail(error, RIFFLE_BAD_SETTING, "--vary %s needs its values: write %s=A,B,C",
                           row->shown.name, row->shown.name);
    for (int i = 0; is_fine && i < row->shown.choice_count; i++)
        is_fine = add_items(row, row->shown.choices[i], values, error);
    return is_fine;
}

json_t *rf_parse_values(const struct setting *row, const char *text, riffle_error *error)
{
    json_t *values = rf_made(json_array(), error);
    if (values &&
        (text ? add_items(row, text, values, error) : add_every_value(row, values, error)))
        return values;
    json_decref(values);
    return NULL;
}

size_t rf_count_points(json_t *varied)
{
    const char *name;
    json_t *values;
    size_t points = 1;
    json_object_foreach (varied, name, values)
        points *= json_array_size(values);
    return points;
}

json_t *rf_values_at(json_t *varied, size_t point)
{
    const char *name;
    json_t *values, *chosen = json_object();
    size_t stride = rf_count_points(varied);
    json_object_foreach (varied, name, values) {
        stride /= json_array_size(values);
        rf_set(&chosen, name,
               json_incref(json_array_get(values, point / stride % json_array_size(values))));
    }
    return chosen;
}
