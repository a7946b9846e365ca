/* Making and freeing studies and their settings. */
#include "core/study.h"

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

static void drop_if(int failed, json_t **whole)
{
    if (failed) {
        json_decref(*whole);
        *whole = NULL;
    }
}

void rf_append(json_t **array, json_t *value)
{
    drop_if(json_array_append_new(*array, value), array);
}

void rf_set(json_t **object, const char *name, json_t *value)
{
    drop_if(json_object_set_new(*object, name, value), object);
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

bool rf_unpack(json_t *json, riffle_error *error, const char *format, ...)
{
    json_error_t why;
    va_list arguments;
    va_start(arguments, format);
    int failed = json_vunpack_ex(json, &why, 0, format, arguments);
    va_end(arguments);
    return !failed ||
           rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged, or no result of a run: %s", why.text);
}

static int hash_bytes(const char *bytes, size_t size, void *context)
{
    uint64_t *hash = context;
    for (size_t i = 0; i < size; i++)
        *hash = (*hash ^ (uint8_t)bytes[i]) * 0x100000001B3;
    return 0;
}

uint64_t rf_hash_json(const json_t *json)
{
    uint64_t hash = 0xCBF29CE484222325;
    json_dump_callback(json, hash_bytes, &hash, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    return hash;
}
