/* The caller's own functions and texts, which settings may name. */
#include "core/error.h"
#include "settings/settings.h"

#include <stdlib.h>
#include <string.h>

static bool add_sources(riffle_settings *settings, const riffle_source sources[], size_t count,
                        riffle_error *error)
{
    riffle_source *grown =
        reallocarray(settings->sources, settings->source_count + count, sizeof *grown);
    if (!grown)
        return rf_out_of_memory(error);
    memcpy(grown + settings->source_count, sources, count * sizeof *grown);
    settings->sources = grown;
    settings->source_count += count;
    return true;
}

bool riffle_add_source(riffle_settings *settings, const riffle_source *source, riffle_error *error)
{
    riffle_source given;
    if (!rf_copy_options(&given, sizeof given, source, error))
        return false;
    if (!settings || !given.name || !given.text == !given.answer)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a source needs settings, a name, and either a text or a function");
    return add_sources(settings, &given, 1, error);
}

bool rf_share_sources(riffle_settings *settings, const riffle_settings *other, riffle_error *error)
{
    return !other->source_count ||
           add_sources(settings, other->sources, other->source_count, error);
}

const riffle_source *rf_source_named(const riffle_settings *settings, const char *name)
{
    for (size_t i = 0; name && i < settings->source_count; i++)
        if (strcmp(name, settings->sources[i].name) == 0)
            return &settings->sources[i];
    return NULL;
}
