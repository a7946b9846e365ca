/* A study's identity: those of its settings that decide outcomes. */
#include "settings/identity.h"

#include <stdio.h>
#include <string.h>

/* A file counts by what it held, not by its path, and what the solver derives does not count. */
static json_t *identity_of(json_t *settings)
{
    json_t *identity = json_deep_copy(settings), *chart;
    size_t i;
    json_array_foreach (json_object_get(identity, "charts"), i, chart)
        if (json_is_array(chart))
            json_array_set_new(json_object_get(identity, "strategies"), i, json_string("a chart"));
    json_object_del(identity, "indices");
    json_object_del(identity, "effects_of_removal");
    return identity;
}

uint64_t rf_hash_identity(json_t *settings)
{
    json_t *identity = identity_of(settings);
    uint64_t hash = rf_hash_json(identity, ALL_DIGITS);
    json_decref(identity);
    return hash;
}

struct excerpt {
    char text[100];
};

static int add_to_excerpt(const char *bytes, size_t size, void *context)
{
    struct excerpt *excerpt = context;
    size_t used = strlen(excerpt->text);
    snprintf(excerpt->text + used, sizeof excerpt->text - used, "%.*s", (int)size, bytes);
    return 0;
}

static struct excerpt excerpt_of(const json_t *value)
{
    struct excerpt excerpt = {""};
    if (!rf_dump_json(value, JSON_COMPACT, SHOWN_DIGITS, add_to_excerpt, &excerpt))
        return (struct excerpt){"missing"};
    return excerpt;
}

/* In lists, and in a chart's list of rows, it names the first item that differs. */
static bool refuse(const char *name, const json_t *value, const json_t *wanted, const char *theirs,
                   riffle_error *error)
{
    if (!json_is_array(value) || !json_is_array(wanted))
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "its settings differ from those of %.200s: %s %s, not %s", theirs, name,
                       excerpt_of(value).text, excerpt_of(wanted).text);
    size_t i = 0;
    while (json_equal(json_array_get(value, i), json_array_get(wanted, i)))
        i++;
    char item[64];
    snprintf(item, sizeof item, "%.*s has", (int)strcspn(name, " "), name);
    if (json_is_array(json_array_get(value, i)))
        snprintf(item, sizeof item, "chart %zu has the row", i + 1);
    return refuse(strncmp(name, "chart ", 6) == 0 ? name : item, json_array_get(value, i),
                  json_array_get(wanted, i), theirs, error);
}

bool rf_have_same_outcomes(json_t *settings, json_t *wanted, const char *theirs,
                           riffle_error *error)
{
    json_t *its = identity_of(settings), *ours = identity_of(wanted), *value;
    bool is_same = json_equal(its, ours) ||
                   rf_fail(error, RIFFLE_BAD_INPUT, "it has settings that %.200s has not", theirs);
    const char *name;
    json_object_foreach (ours, name, value) {
        char subject[64];
        snprintf(subject, sizeof subject, "%s is", name);
        if (!json_equal(json_object_get(its, name), value)) {
            refuse(subject, json_object_get(its, name), value, theirs, error);
            break;
        }
    }
    json_decref(its);
    json_decref(ours);
    return is_same;
}
