/* What a study's set-up takes from its checkpoint, and what it leaves there. */
#include "settings/resumed.h"

#include "settings/stored.h"
#include "settings/stored_file.h"

#include <sys/stat.h>

bool rf_peek_at_checkpoint(const struct keeper *keeper, const char *path, json_t **top,
                           riffle_error *error)
{
    struct stat status;
    riffle_error why = {0};
    *top = keeper ? json_incref(keeper->checkpoint)
           : path && stat(path, &status) == 0 && S_ISREG(status.st_mode) ? rf_load_json(path, &why)
                                                                         : NULL;
    if (!keeper && json_object_get(*top, SET_UP_KEY)) {
        json_decref(*top);
        *top = NULL;
    }
    return why.cause != RIFFLE_NO_MEMORY || rf_fail(error, why.cause, "%s", why.message);
}

json_t *rf_sweep_of_nulls(uint64_t points)
{
    json_t *nulls = json_array();
    while (points--)
        rf_append(&nulls, json_null());
    return json_pack("{s{so}}", SWEEP_KEY, "points", nulls);
}

/* A set-up has no tally yet, so it fixes no default: a long run may still need a lean one. */
riffle_settings *rf_resume_settings(riffle_settings *settings, const json_t *checkpoint,
                                    size_t point)
{
    json_t *stored = json_object_get(checkpoint, "settings");
    stored = rf_points_in(stored) ? json_array_get(rf_points_in(stored), point) : stored;
    if (settings && json_is_object(stored) &&
        (json_object_get(checkpoint, SET_UP_KEY) || rf_inherit_defaults(settings, stored, NULL))) {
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

bool rf_is_as_resumed(const riffle_settings *settings, const char *name)
{
    const json_t *now = rf_value(settings, name), *then = rf_resumed_value(settings, name);
    return settings->resumed.settings && (now == then || json_equal(now, then));
}

json_t *rf_resumed_work(const riffle_settings *settings)
{
    return settings->keeper ? json_object_get(settings->keeper->checkpoint, SET_UP_KEY) : NULL;
}

bool rf_keep_stage(const riffle_settings *settings, const struct stage *stage, riffle_error *error)
{
    return !settings->keeper || settings->keeper->keep(settings->keeper, stage, error);
}
