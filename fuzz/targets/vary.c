/* Any text as --vary's, and ranges near their limits: what is taken has just the values meant. */
#include "settings/vary.h"
#include "settings/settings.h"
#include "settings/value.h"
#include "typed.h"

static void require_sound_values(json_t *varied)
{
    const char *name;
    json_t *values;
    REQUIRE(json_object_size(varied) <= MAX_VARIED && rf_count_points(varied) <= MAX_POINTS);
    json_object_foreach (varied, name, values) {
        const struct setting *row = rf_setting_named("casino sim", name);
        REQUIRE(row && row->shown.decides_outcomes && json_array_size(values));
        json_t *last = json_array_get(values, json_array_size(values) - 1),
               *point = rf_values_at(varied, rf_count_points(varied) - 1),
               *checked = rf_checked_value(row, last, NULL);
        REQUIRE(json_equal(json_object_get(point, name), last));
        REQUIRE(checked || row->shown.type == RIFFLE_SETTING_LIST);
        json_decref(checked);
        json_decref(point);
    }
}

static void read_lines(riffle_settings *settings, char *rest)
{
    for (const char *line; (line = strsep(&rest, "\n"));) {
        riffle_error error = {0};
        const uint64_t before = riffle_get_whole(settings, "vary");
        const bool is_set = riffle_set(settings, "vary", line, &error);
        REQUIRE(riffle_get_whole(settings, "vary") == before + is_set);
        REQUIRE(is_set || (error.cause == RIFFLE_BAD_SETTING && *error.message));
    }
    require_sound_values(rf_value(settings, "vary"));
}

/* A cut is whole, and a penetration is typed in thousandths. */
static void read_range(riffle_settings *settings, struct picker *picker)
{
    const bool is_whole = pick(picker, 2), has_step = pick(picker, 4);
    const int most = is_whole ? 416 : 1000, scale = is_whole ? 1 : 1000;
    const int first = pick_near(picker, 0, most, 8), last = pick_near(picker, 0, most, 8),
              step = !has_step          ? 1
                     : pick(picker, 32) ? pick_near(picker, 20, 99, 1)
                                        : pick(picker, 3);
    struct typed text = {""};
    type(&text, "%s=%g%s..%g", is_whole ? "cut" : "penetration", (double)first / scale,
         PICK(picker, "", " "), (double)last / scale);
    if (has_step)
        type(&text, ":%g", (double)step / scale);
    const bool is_range = first >= 0 && first <= last && last <= most && step > 0 &&
                          (has_step || is_whole) && (last - first) / step < MAX_POINTS;
    REQUIRE_FOR(text.text, riffle_set(settings, "vary", text.text, NULL) == is_range);
    const json_t *values =
        json_object_get(rf_value(settings, "vary"), is_whole ? "cut" : "penetration");
    size_t count = 0;
    for (int wanted = first; is_range && wanted <= last; wanted += step)
        REQUIRE_FOR(text.text,
                    json_number_value(json_array_get(values, count++)) == (double)wanted / scale);
    REQUIRE_FOR(text.text, count == json_array_size(values));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    riffle_settings *settings = riffle_settings_new("casino sim", NULL);
    struct picker picker = start_picking(data, size);
    char *text = copy_as_string(data, size);
    if (strchr(text, '=') || !strchr(text, '#'))
        read_lines(settings, text);
    else
        read_range(settings, &picker);
    free(text);
    riffle_settings_free(settings);
    return 0;
}
