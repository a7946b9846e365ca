/* Making any study from its settings. */
#include "result/study.h"

#include "settings/c_locale.h"
#include "settings/stored.h"

#include <stdlib.h>
#include <string.h>

const char *riffle_study_name(size_t index)
{
    const struct study_kind *const *kind = RF_STUDY_KINDS;
    while (*kind && index--)
        kind++;
    return *kind ? (*kind)->name : NULL;
}

static const struct study_kind *kind_named(const char *command, riffle_error *error)
{
    for (const struct study_kind *const *kind = RF_STUDY_KINDS; *kind; kind++)
        if (strcmp(command, (*kind)->name) == 0)
            return *kind;
    rf_fail(error, RIFFLE_BAD_SETTING, "'%s' is no study that this version knows", command);
    return NULL;
}

riffle_study *rf_new_study(riffle_settings *settings, riffle_error *error)
{
    const struct study_kind *kind = settings ? kind_named(settings->command.text, error) : NULL;
    riffle_study *study = kind ? rf_allocate(kind->size, error) : NULL;
    if (!study) {
        riffle_settings_free(settings);
        return NULL;
    }
    *study =
        (riffle_study){kind, settings, .chunk = kind->chunk,
                       kind->max_packs ? kind->max_packs : RIFFLE_MAX_PACKS, kind->usual_packs};
    locale_t callers = rf_use_c_locale();
    const bool is_set = rf_check_needs(settings, error) && kind->set_up(study, settings, error);
    rf_restore_locale(callers);
    rf_shape_tally(&study->shape);
    if (is_set && (!kind->report || (study->stored = rf_made(rf_store_settings(settings), error))))
        return study;
    riffle_study_free(study);
    return NULL;
}

riffle_study *riffle_study_new(const riffle_settings *settings, riffle_error *error)
{
    const struct study_kind *kind = kind_named(settings->command.text, error);
    if (kind && !kind->usual_packs)
        rf_fail(error, RIFFLE_BAD_SETTING, "%s plays no packs: call riffle_%s", kind->name,
                is_solver(kind) ? "solve" : "price");
    return kind && kind->usual_packs ? rf_new_study(rf_copy_settings(settings, error), error)
                                     : NULL;
}

riffle_study *rf_load_study(const char *command, json_t *stored, riffle_error *error)
{
    const struct study_kind *kind = kind_named(command, error);
    if (kind && (!kind->report || !json_is_object(stored))) {
        rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: it has no settings of a result");
        return NULL;
    }
    riffle_study *study =
        kind ? rf_new_study(rf_load_settings(command, stored, error), error) : NULL;
    /* Whatever the study passed over, or spelt in another way, was not written by riffle. */
    if (study && rf_settings_are_among(stored, study->stored, "any real study", error))
        return study;
    riffle_study_free(study);
    /* A wrong setting in a file is no fault of usage. */
    if (error && error->cause == RIFFLE_BAD_SETTING)
        error->cause = RIFFLE_BAD_INPUT;
    return NULL;
}

uint64_t riffle_study_max_packs(const riffle_study *study)
{
    return study->max_packs;
}

const char *riffle_study_note(const riffle_study *study)
{
    return *study->note ? study->note : NULL;
}

void riffle_study_free(riffle_study *study)
{
    if (!study)
        return;
    riffle_settings_free(study->settings);
    json_decref(study->stored);
    free(study);
}
