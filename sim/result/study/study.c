/* Making any study from its settings. */
#include "result/study/study.h"

#include "core/stop.h"
#include "settings/c_locale.h"
#include "settings/resumed.h"
#include "settings/stored.h"

#include <stdlib.h>
#include <string.h>

const char *riffle_study_name(size_t index)
{
    const struct study_kind *const *kind = RF_STUDY_KINDS;
    while (*kind && index--)
        kind++;
    /* The last have functions of their own: the one that is of no game, and the environments. */
    return *kind && !(*kind)->env && strchr((*kind)->name, ' ') ? (*kind)->name : NULL;
}

const struct study_kind *rf_study_kind_named(const char *command, riffle_error *error)
{
    for (const struct study_kind *const *kind = RF_STUDY_KINDS; *kind; kind++)
        if (strcmp(command, (*kind)->name) == 0)
            return *kind;
    rf_fail(error, RIFFLE_BAD_SETTING, "'%s' is no study that this version knows", command);
    return NULL;
}

riffle_use riffle_study_use(const char *command)
{
    const struct study_kind *kind = rf_study_kind_named(command ? command : "", NULL);
    return !kind || kind->env  ? RIFFLE_NO_STUDY
           : is_solver(kind)   ? RIFFLE_SOLVE
           : kind->priced_from ? RIFFLE_PRICE
           : kind->add         ? RIFFLE_RUN
                               : RIFFLE_REPLAY;
}

static riffle_study *blank_study(riffle_settings *settings, riffle_error *error)
{
    const struct study_kind *kind =
        settings ? rf_study_kind_named(settings->command.text, error) : NULL;
    riffle_study *study = kind ? rf_allocate(kind->size, error) : NULL;
    if (!study) {
        riffle_settings_free(settings);
        return NULL;
    }
    *study =
        (riffle_study){kind, settings, .chunk = kind->chunk,
                       kind->max_packs ? kind->max_packs : RIFFLE_MAX_PACKS, kind->usual_packs};
    return study;
}

riffle_study *rf_new_point(riffle_settings *settings, const riffle_study *earlier,
                           riffle_error *error)
{
    riffle_study *study = blank_study(settings, error);
    if (!study)
        return NULL;
    const struct study_kind *kind = study->kind;
    study->earlier = earlier;
    locale_t callers = rf_use_c_locale();
    bool is_set = rf_check_needs(settings, error) && kind->set_up(study, settings, error);
    /* What it worked out in part must not be used. */
    if (must_stop(settings->stop) && !study->is_partial)
        is_set = rf_fail(error, RIFFLE_STOPPED, "stopped before the first pack");
    rf_restore_locale(callers);
    rf_shape_tally(&study->shape);
    if (is_set && (!kind->report || (study->stored = rf_made(rf_store_settings(settings), error))))
        return study;
    riffle_study_free(study);
    return NULL;
}

riffle_study *rf_new_study(riffle_settings *settings, riffle_error *error)
{
    if (!settings || settings->is_stored)
        return rf_new_point(settings, NULL, error);
    json_t *checkpoint;
    riffle_study *study =
        rf_peek_at_checkpoint(settings->keeper, riffle_get_text(settings, "checkpoint", 0),
                              &checkpoint, error)
            ? rf_new_point(rf_resume_settings(rf_copy_settings(settings, error), checkpoint, 0),
                           NULL, error)
            : NULL;
    json_decref(checkpoint);
    if (study)
        study->typed = settings;
    else
        riffle_settings_free(settings);
    return study;
}

int rf_count_sums(riffle_settings *settings, riffle_error *error)
{
    riffle_study *study = blank_study(settings, error);
    if (!study)
        return 0;
    locale_t callers = rf_use_c_locale();
    if (rf_check_needs(settings, error) && study->kind->shape(study, settings, error))
        rf_shape_tally(&study->shape);
    rf_restore_locale(callers);
    const int sums = study->shape.length;
    riffle_study_free(study);
    return sums;
}

void *rf_open_plain_worker(const riffle_study *study, struct execution execution,
                           riffle_error *error)
{
    enum kernel *worker = rf_allocate(study->kind->worker_size, error);
    if (worker)
        *worker = execution.kernel;
    return worker;
}

bool rf_add_alone(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                  riffle_error *error)
{
    return study->kind->add_points(&(struct point_sums){study, worker, tally, NULL}, 1, packs,
                                   error);
}

uint64_t rf_packs_that_fit(uint64_t packs, int64_t most)
{
    while (packs > (uint64_t)(INT64_MAX / (most * most)))
        packs /= 10;
    return packs;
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
    if (study->kind->tear_down)
        study->kind->tear_down(study);
    riffle_settings_free(study->settings);
    riffle_settings_free(study->typed);
    json_decref(study->stored);
    if (study->keeper)
        study->keeper->close(study->keeper);
    free(study);
}
