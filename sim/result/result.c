/* Making results. */
#include "result/result.h"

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
    result->command = strchr(kind->name, ' ') + 1;
    snprintf(result->game, sizeof result->game, "%.*s", (int)strcspn(kind->name, " "), kind->name);
    result->unit = kind->unit ? kind->unit : "pack";
    result->settings = json_incref(study->stored);
    result->tally_length = shape->length;
    result->format_version = shape->length > shape->first_format_length ? 2 : 1;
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

riffle_result *riffle_solve(const riffle_settings *settings, riffle_error *error)
{
    for (const struct study_kind *const *kind = RF_STUDY_KINDS; *kind; kind++)
        if (is_solver(*kind) && strcmp(settings->command.text, (*kind)->name) == 0)
            return rf_solved(rf_new_study(rf_copy_settings(settings, error), error), error);
    rf_fail(error, RIFFLE_BAD_SETTING, "%s is not a solver", settings->command.text);
    return NULL;
}

bool rf_report_tally(riffle_result *result, const riffle_study *study, riffle_error *error)
{
    struct sample sample = {
        .tally = result->tally, .packs = result->packs.count, .confidence = result->confidence};
    rf_clear_report(&result->report);
    locale_t callers = rf_use_c_locale();
    study->kind->report(study, &sample, &result->report);
    rf_restore_locale(callers);
    return !result->report.out_of_memory || rf_out_of_memory(error);
}

riffle_result *rf_result_under(const riffle_study *study, const riffle_result *original,
                               riffle_error *error)
{
    riffle_result *copy = rf_new_result(study, error);
    size_t size = original->range_count * sizeof *original->ranges;
    if (copy && (!size || (copy->ranges = rf_allocate(size, error)))) {
        for (; copy->range_count < original->range_count; copy->range_count++)
            copy->ranges[copy->range_count] = original->ranges[copy->range_count];
        memcpy(copy->tally, original->tally, (size_t)copy->tally_length * sizeof *copy->tally);
        copy->packs = original->packs;
        copy->confidence = original->confidence;
        copy->run = original->run;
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
    json_decref(result->settings);
    json_decref(result->tally_axes);
    free(result->ranges);
    free(result->tally);
    free(result);
}

const char *riffle_result_note(const riffle_result *result)
{
    return *result->note ? result->note : result->report.note;
}

uint64_t riffle_result_packs(const riffle_result *result)
{
    return result->packs.count;
}

bool riffle_result_is_partial(const riffle_result *result)
{
    return result->run.partial;
}
