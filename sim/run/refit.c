/* Making a study again for a run that its settings did not foresee. */
#include "run/refit.h"

#include "settings/resumed.h"
#include "settings/stored.h"

static bool differs_from_checkpoint(const riffle_study *study, const char *path)
{
    json_t *top = NULL;
    if (!riffle_is_set(study->typed, "checkpoint"))
        rf_peek_at_checkpoint(NULL, path, &top, NULL);
    json_t *stored = json_object_get(top, "settings");
    const bool differs = stored && !rf_have_same_outcomes(stored, study->stored, "", NULL);
    json_decref(top);
    return differs;
}

riffle_study *rf_refit_study(const riffle_study *study, const riffle_run_options *run)
{
    if (!study->typed || !study->kind->add)
        return NULL;
    const bool is_too_long = study->could_be_lean && run->packs > study->max_packs;
    riffle_settings *settings = is_too_long || differs_from_checkpoint(study, run->checkpoint)
                                    ? rf_copy_settings(study->typed, NULL)
                                    : NULL;
    if (!settings)
        return NULL;
    settings->keeper = NULL;
    settings->is_lean |= is_too_long;
    riffle_study *refitted =
        !run->checkpoint || riffle_set(settings, "checkpoint", run->checkpoint, NULL)
            ? riffle_study_new(settings, NULL)
            : NULL;
    riffle_settings_free(settings);
    return refitted;
}
