/* Making and freeing studies and their settings. */
#include "result/study.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *rf_new_study(const struct study_kind *kind, riffle_error *error)
{
    riffle_study *study = rf_allocate(kind->size, error);
    if (study)
        *study = (riffle_study){kind, .chunk = kind->chunk,
                                kind->max_packs ? kind->max_packs : RIFFLE_MAX_PACKS};
    return study;
}

riffle_study *rf_finish_study(riffle_study *study, bool is_set, riffle_error *error)
{
    if (is_set && (study->settings || rf_out_of_memory(error)))
        return study;
    riffle_study_free(study);
    return NULL;
}

uint64_t riffle_study_max_packs(const riffle_study *study)
{
    return study->max_packs;
}

const char *riffle_study_note(const riffle_study *study)
{
    return study->note && *study->note ? study->note : NULL;
}

void riffle_study_free(riffle_study *study)
{
    if (study)
        json_decref(study->settings);
    free(study);
}

double rf_as_saved(double number)
{
    return round(number * 1e9) / 1e9 + 0.0;
}

void rf_add_note(char note[NOTE_SIZE], const char *remark)
{
    size_t used = strlen(note);
    if (!strstr(note, remark))
        snprintf(note + used, NOTE_SIZE - used, "%s%s", used ? "; " : "", remark);
}
