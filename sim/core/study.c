/* Making and freeing studies. */
#include "core/study.h"

#include <stdlib.h>

riffle_study *rf_new_study(const struct study_kind *kind, riffle_error *error)
{
    riffle_study *study = rf_allocate(kind->size, error);
    if (study)
        study->kind = kind;
    return study;
}

riffle_study *rf_finish_study(riffle_study *study, json_t *settings, int tally_length,
                              riffle_error *error)
{
    study->settings = settings;
    study->tally_length = tally_length;
    if (settings)
        return study;
    riffle_study_free(study);
    rf_out_of_memory(error);
    return NULL;
}

void riffle_study_free(riffle_study *study)
{
    if (study)
        json_decref(study->settings);
    free(study);
}
