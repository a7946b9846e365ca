/* What a study takes from its checkpoint. */
#include "settings/resumed.h"

#include "settings/input_file.h"
#include "settings/stored.h"

#include <stdlib.h>
#include <sys/stat.h>

json_t *rf_peek_at_checkpoint(const char *path)
{
    struct stat status;
    size_t size;
    char *text = path && stat(path, &status) == 0 && S_ISREG(status.st_mode)
                     ? rf_read_file(path, MAX_RESULT_BYTES, &size, NULL)
                     : NULL;
    json_t *top = text ? rf_parse_json(text, size, &(json_error_t){0}) : NULL;
    free(text);
    return top;
}

riffle_settings *rf_resume_settings(riffle_settings *settings, const json_t *checkpoint,
                                    size_t point)
{
    json_t *stored = json_object_get(checkpoint, "settings"),
           *points = json_object_get(json_object_get(stored, SWEEP_KEY), "points");
    stored = points ? json_array_get(points, point) : stored;
    if (settings && stored && rf_inherit_defaults(settings, stored, NULL)) {
        settings->resumed.settings = json_incref(stored);
        settings->resumed.packs =
            (uint64_t)json_integer_value(json_object_get(checkpoint, "packs"));
    }
    return settings;
}

json_t *rf_resumed_value(const riffle_settings *settings, const char *name)
{
    const struct setting *row = rf_setting_named(settings->command.text, name);
    return row ? json_object_get(settings->resumed.settings, rf_key_of(row).text) : NULL;
}
