/* Settings of every kind for a table, as a user would give them. */
#include "reference/judges/picked_settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void set_to(riffle_settings *settings, const char *name, const char *format, ...)
{
    char value[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    riffle_error error;
    if (!riffle_set(settings, name, value, &error)) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
}

void set_house_rules(riffle_settings *settings, const struct casino_rules *rules)
{
    FOR_EACH_SETTING (row) {
        const char *field = (const char *)rules + row->rule - 1;
        int whole;
        if (!rf_takes(settings->command.text, row))
            continue;
        if (row->rule && row->shown.type == RIFFLE_SETTING_FLAG) {
            set_to(settings, row->shown.name, *field != rf_is_negated(row) ? "true" : "false");
        } else if (row->rule) {
            memcpy(&whole, field, sizeof whole);
            if (row->shown.choices)
                set_to(settings, row->shown.name, "%s", row->shown.choices[whole]);
            else if (whole)
                set_to(settings, row->shown.name, "%d", whole);
        }
    }
    set_to(settings, "pays", "%d:%d", rules->pays, rules->per);
    set_to(settings, "cut", "%d", rules->cut);
}

static bool answer_from_chart(void *context, const riffle_case *asked, char *reply, size_t room)
{
    const struct chart *chart = context;
    const uint8_t *row = asked->pair ? chart->play[PAIR][asked->pair == ACE ? 11 : asked->pair]
                                     : chart->play[asked->soft][asked->total];
    snprintf(reply, room, "%s", PLAY_CODES[row[asked->up]]);
    return true;
}

void set_chart(riffle_settings *settings, const char *name, const struct chart *chart)
{
    const riffle_source source = {sizeof source, name, .answer = answer_from_chart, (void *)chart};
    if (!riffle_add_source(settings, &source, NULL))
        abort();
    set_to(settings, name, "%s", name);
}

struct chart pick_contest_chart(struct chooser chooser)
{
    struct chart chart = rf_threshold_chart(1 + choose(chooser, 21), 1 + choose(chooser, 21));
    for (int changes = choose(chooser, 20); changes; changes--)
        chart.play[choose(chooser, 2)][12 + choose(chooser, 9)][ACE + choose(chooser, TEN)] ^=
            HIT ^ STAND;
    return chart;
}
