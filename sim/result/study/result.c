/* Making results. */
#include "result/study/result.h"

#include "settings/c_locale.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

riffle_result *rf_new_result(const riffle_study *study, riffle_error *error)
{
    const struct study_kind *kind = study->kind;
    const struct tally_shape *shape = &study->shape;
    riffle_result *result = rf_allocate(sizeof *result, error);
    if (!result)
        return NULL;
    result->name = kind->name;
    const char *space = strchr(kind->name, ' ');
    result->command = space ? space + 1 : kind->name;
    snprintf(result->game, sizeof result->game, "%.*s", space ? (int)(space - kind->name) : 0,
             kind->name);
    result->unit = kind->unit ? kind->unit : "pack";
    result->settings = json_incref(study->stored);
    result->tally_length = shape->length;
    if (is_solver(kind) ||
        ((result->tally_axes = rf_made(rf_describe_tally(shape), error)) &&
         (result->tally = rf_allocate((size_t)shape->length * sizeof *result->tally, error))))
        return result;
    riffle_result_free(result);
    return NULL;
}

riffle_result *rf_solved(riffle_study *study, riffle_error *error)
{
    riffle_result *result = study ? rf_new_result(study, error) : NULL;
    const bool is_whole = result && rf_report_tally(result, study, error);
    if (is_whole)
        memcpy(result->note, study->note, NOTE_SIZE);
    else
        riffle_result_free(result);
    riffle_study_free(study);
    return is_whole ? result : NULL;
}

static void free_points(riffle_result *result)
{
    for (size_t i = 0; i < result->points; i++) {
        json_decref(result->point[i].values);
        riffle_result_free(result->point[i].result);
    }
    free(result->point);
}

bool rf_make_room_for_points(riffle_result *result, size_t count, riffle_error *error)
{
    free_points(result);
    result->point = rf_allocate(count * sizeof *result->point, error);
    result->points = result->point ? count : 0;
    return result->point != NULL;
}

bool rf_report_tally(riffle_result *result, const riffle_study *study, riffle_error *error)
{
    struct sample sample = {
        .tally = result->tally, .packs = result->packs.count, .confidence = result->confidence};
    rf_clear_report(&result->report);
    locale_t callers = rf_use_c_locale();
    bool is_reported = true;
    if (study->kind->report_points)
        is_reported = study->kind->report_points(study, result, error);
    else
        study->kind->report(study, &sample, &result->report);
    rf_restore_locale(callers);
    return is_reported && (!result->report.out_of_memory || rf_out_of_memory(error));
}

riffle_result *rf_result_under(const riffle_study *study, const riffle_result *original,
                               riffle_error *error)
{
    riffle_result *copy = rf_new_result(study, error);
    size_t size = original->range_count * sizeof *original->ranges;
    if (copy && (!size || (copy->ranges = rf_allocate(size, error)))) {
        for (; copy->range_count < original->range_count; copy->range_count++)
            copy->ranges[copy->range_count] = original->ranges[copy->range_count];
        for (int i = 0; i < copy->tally_length; i++)
            copy->tally[i] = original->tally[i];
        copy->packs = original->packs;
        copy->confidence = original->confidence;
        copy->run = original->run;
        memcpy(copy->note, original->note, NOTE_SIZE);
        if (rf_report_tally(copy, study, error))
            return copy;
    }
    riffle_result_free(copy);
    return NULL;
}

void riffle_result_free(riffle_result *result)
{
    if (!result)
        return;
    rf_clear_report(&result->report);
    free_points(result);
    json_decref(result->settings);
    json_decref(result->tally_axes);
    free(result->ranges);
    free(result->tally);
    free(result);
}

const riffle_result *riffle_result_point(const riffle_result *result, size_t index)
{
    return index < result->points ? result->point[index].result : NULL;
}

const char *riffle_result_note(const riffle_result *result)
{
    return *result->note ? result->note : result->report.note;
}

const char *riffle_result_advice(const riffle_result *result)
{
    (void)result;
    return NULL;
}

uint64_t riffle_result_packs(const riffle_result *result)
{
    return result->packs.count;
}

bool riffle_result_is_partial(const riffle_result *result)
{
    return result->run.partial;
}
