/* Making a sweep from settings or from a result, and reporting it. */
#include "result/sweep/sweep.h"

#include "result/sweep/paired.h"
#include "result/sweep/points.h"
#include "settings/resumed.h"
#include "settings/stored.h"
#include "settings/value.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void free_points(riffle_study *study)
{
    struct sweep *sweep = (struct sweep *)study;
    for (int i = 0; i < sweep->points; i++)
        riffle_study_free(sweep->point[i]);
}

static bool report_points(const riffle_study *study, riffle_result *result, riffle_error *error)
{
    const struct sweep *sweep = (const struct sweep *)study;
    const struct sample whole = {result->tally, .packs = result->packs.count, result->confidence};
    json_t *varied = json_object_get(json_object_get(study->stored, SWEEP_KEY), "vary");
    if (!rf_make_room_for_points(result, (size_t)sweep->points, error))
        return false;
    for (int i = 0; i < sweep->points; i++) {
        struct point *point = &result->point[i];
        riffle_result part = *result;
        part.tally = result->tally ? result->tally + sweep->start[i] : NULL;
        if (!(point->values = rf_made(rf_values_at(varied, (size_t)i), error)) ||
            !(point->result = rf_result_under(sweep->point[i], &part, error)))
            return false;
        point->is_paired = i && rf_paired_error(sweep, &whole, i, &point->error_bar);
    }
    rf_report_points(result->point, result->points, &result->report);
    return result->report.rows || result->report.out_of_memory ||
           rf_fail(error, RIFFLE_BAD_INPUT, "its points have no figure in common");
}

/* It is of its points' kind, but for how it is played and reported. */
static struct sweep *start_sweep(riffle_error *error)
{
    struct sweep *sweep = rf_allocate(sizeof *sweep, error);
    if (sweep) {
        sweep->kind.tear_down = free_points;
        sweep->base.kind = &sweep->kind;
    }
    return sweep;
}

/* Takes over the label, which is the sweep's stored form without its points. */
static bool finish_sweep(struct sweep *sweep, json_t *label, riffle_error *error)
{
    riffle_study *study = &sweep->base;
    json_t *points = json_array();
    sweep->kind = *sweep->point[0]->kind;
    sweep->kind.tear_down = free_points;
    sweep->kind.report_points = report_points;
    sweep->kind.replay = NULL;
    study->stored = json_copy(sweep->point[0]->stored);
    for (int i = 0; i < sweep->points; i++) {
        rf_keep_common(study->stored, sweep->point[i]->stored);
        rf_append(&points, json_incref(sweep->point[i]->stored));
        rf_add_note(study->note, sweep->point[i]->note);
    }
    rf_set(&label, "points", points);
    rf_set(&study->stored, SWEEP_KEY, label);
    return rf_made(study->stored, error) &&
           (is_solver(study->kind) || rf_pair_points(sweep, error));
}

static riffle_study *sweep_if(bool is_fine, struct sweep *sweep)
{
    riffle_study *study = sweep ? &sweep->base : NULL;
    if (!is_fine)
        riffle_study_free(study);
    return is_fine ? study : NULL;
}

/* The other points use them. */
static void unset_what_needs(riffle_settings *point, const char *name)
{
    FOR_EACH_SETTING (row)
        if (row->needs && strcmp(row->needs, name) == 0 && rf_takes(point->command.text, row))
            rf_unset(point, row->shown.name);
}

/* A list has one item at each point, or with "none" stays empty if it may. */
static riffle_settings *settings_at(const riffle_settings *settings, json_t *values,
                                    riffle_error *error)
{
    const char *name;
    json_t *value;
    riffle_settings *point = rf_copy_settings(settings, error);
    if (!point)
        return NULL;
    rf_unset(point, "vary");
    json_object_foreach (values, name, value) {
        const struct setting *row = rf_setting_named(settings->command.text, name);
        const bool is_list = row->shown.type == RIFFLE_SETTING_LIST;
        if (rf_is_none(row, value)) {
            unset_what_needs(point, name);
            continue;
        }
        if (!is_list)
            rf_resolve(point, name, json_incref(value));
        else if (strcasecmp(json_string_value(value), "none") != 0 || row->shown.usual)
            rf_resolve(point, name, json_pack("[O]", value));
    }
    return rf_settings_if(rf_made(point->given, error), point);
}

/* With `sums`, it only adds those that the points would keep. */
static bool add_points(struct sweep *sweep, const riffle_settings *settings,
                       const json_t *checkpoint, int64_t *sums, riffle_error *error)
{
    json_t *varied = rf_value(settings, "vary");
    bool is_fine = true;
    for (size_t i = 0; is_fine && i < rf_count_points(varied); i++) {
        json_t *values = rf_made(rf_values_at(varied, i), error);
        if (!values)
            return false;
        riffle_settings *its =
            rf_resume_settings(settings_at(settings, values, error), checkpoint, i);
        if (sums) {
            const int its_sums = rf_count_sums(its, error);
            *sums += its_sums;
            is_fine = its_sums > 0;
        } else {
            sweep->point[i] = rf_new_point(its, i ? sweep->point[i - 1] : NULL, error);
            sweep->points += is_fine = sweep->point[i] != NULL;
        }
        if (!is_fine)
            rf_blame_point(values, error);
        json_decref(values);
        if (is_fine && !sums)
            is_fine = rf_keep_stage(settings,
                                    &(struct stage){"point", i + 1, rf_count_points(varied),
                                                    .settings = sweep->point[i]->stored},
                                    error);
    }
    return is_fine;
}

/* Setting the points up may take hours, so their size is checked first. */
static bool make_it_fit(riffle_settings *settings, const json_t *checkpoint, riffle_error *error)
{
    const int points = (int)rf_count_points(rf_value(settings, "vary"));
    enum { MOST_POINTS_UNLESS_LEAN = 200 }; /* whose tables take over a gigabyte */
    int64_t sums = 0;
    settings->is_lean |= points > MOST_POINTS_UNLESS_LEAN;
    if (!add_points(NULL, settings, checkpoint, &sums, error))
        return false;
    if (settings->is_lean || rf_check_sums(points, sums, NULL))
        return rf_check_sums(points, sums, error);
    settings->is_lean = true;
    return make_it_fit(settings, checkpoint, error);
}

static riffle_study *study_or_sweep(const riffle_settings *settings, riffle_error *error)
{
    const char *name;
    json_t *varied = rf_value(settings, "vary"), *values;
    if (!json_is_object(varied))
        return rf_new_study(rf_copy_settings(settings, error), error);
    json_object_foreach (varied, name, values) {
        if (riffle_is_set(settings, name)) {
            rf_fail(error, RIFFLE_BAD_SETTING, "--%s is both given and varied: leave one out",
                    name);
            return NULL;
        }
    }
    struct sweep *sweep = start_sweep(error);
    riffle_settings *typed = sweep ? sweep->base.typed = rf_copy_settings(settings, error) : NULL;
    if (!typed)
        return sweep_if(false, sweep);
    json_t *checkpoint;
    const bool is_fine =
        rf_peek_at_checkpoint(typed->keeper, riffle_get_text(typed, "checkpoint", 0), &checkpoint,
                              error) &&
        (typed->files || (typed->files = rf_made(json_object(), error))) &&
        (!rf_study_kind_named(typed->command.text, NULL)->shape ||
         make_it_fit(typed, checkpoint, error)) &&
        add_points(sweep, typed, checkpoint, NULL, error);
    json_decref(checkpoint);
    return sweep_if(is_fine && finish_sweep(sweep,
                                            json_pack("{so so}", "vary", rf_as_label(varied),
                                                      "given", rf_store_given(settings)),
                                            error),
                    sweep);
}

riffle_study *riffle_study_new(const riffle_settings *settings, riffle_error *error)
{
    const struct study_kind *kind = rf_study_kind_named(settings->command.text, error);
    if (kind && !kind->usual_packs)
        rf_fail(error, RIFFLE_BAD_SETTING, "%s plays no packs: call riffle_%s", kind->name,
                is_solver(kind) ? "solve" : "price");
    return kind && kind->usual_packs ? study_or_sweep(settings, error) : NULL;
}

riffle_result *riffle_solve(const riffle_settings *settings, riffle_error *error)
{
    const struct study_kind *kind = rf_study_kind_named(settings->command.text, NULL);
    if (kind && is_solver(kind))
        return rf_solved(study_or_sweep(settings, error), error);
    rf_fail(error, RIFFLE_BAD_SETTING, "%s is not a solver", settings->command.text);
    return NULL;
}

riffle_study *rf_remake_sweep(json_t *stored_sweep, make_point_fn *make_point, const void *context,
                              riffle_error *error)
{
    const json_t *points = json_object_get(stored_sweep, "points");
    struct sweep *sweep = start_sweep(error);
    bool is_fine = sweep != NULL;
    while (is_fine && (size_t)sweep->points < json_array_size(points)) {
        riffle_study *point =
            make_point(context, json_array_get(points, (size_t)sweep->points), error);
        sweep->point[sweep->points] = point;
        sweep->points += is_fine = point != NULL;
    }
    return sweep_if(
        is_fine &&
            finish_sweep(sweep,
                         json_pack("{so so}", "vary",
                                   rf_as_label(json_object_get(stored_sweep, "vary")), "given",
                                   rf_as_label(json_object_get(stored_sweep, "given"))),
                         error),
        sweep);
}

/* Whatever the study passed over, or spelt in another way, was not written by riffle. */
static riffle_study *if_as_stored(riffle_study *study, json_t *stored, riffle_error *error)
{
    if (study && rf_settings_are_among(stored, study->stored, "any real study", error))
        return study;
    riffle_study_free(study);
    return NULL;
}

static riffle_study *load_point(const void *command, json_t *stored, riffle_error *error)
{
    if (!json_is_object(stored)) {
        rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: it has no settings of a result");
        return NULL;
    }
    return if_as_stored(rf_new_study(rf_load_settings(command, stored, error), error), stored,
                        error);
}

static bool are_values_of(const char *command, const char *name, const json_t *values)
{
    const struct setting *row = rf_setting_named(command, name);
    bool are_values = row && strcmp(name, row->shown.name) == 0 && json_array_size(values);
    for (size_t i = 0; are_values && i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        are_values = json_is_string(value) || json_is_number(value) || json_is_boolean(value);
    }
    return are_values;
}

static bool is_sweep_of(const char *command, json_t *sweep)
{
    const char *name;
    json_t *varied = json_object_get(sweep, "vary"), *given = json_object_get(sweep, "given"),
           *values;
    const size_t points = json_array_size(json_object_get(sweep, "points"));
    riffle_settings *typed = rf_load_settings(command, given, NULL);
    bool is_sound = typed && json_is_object(given) && rf_setting_named(command, "vary") &&
                    json_object_size(varied) && json_object_size(varied) <= MAX_VARIED;
    riffle_settings_free(typed);
    json_object_foreach (varied, name, values)
        is_sound &= are_values_of(command, name, values);
    return is_sound && points <= MAX_POINTS && points == rf_count_points(varied);
}

riffle_study *rf_load_study(const char *command, json_t *stored, riffle_error *error)
{
    const struct study_kind *kind = rf_study_kind_named(command, error);
    json_t *sweep = json_object_get(stored, SWEEP_KEY);
    riffle_study *study = NULL;
    if (kind && !sweep)
        study = load_point(command, kind->report ? stored : NULL, error);
    else if (kind && is_sweep_of(command, sweep))
        study = if_as_stored(rf_remake_sweep(sweep, load_point, command, error), stored, error);
    else if (kind)
        rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: its sweep does not list its points");
    /* A wrong setting in a file is no fault of usage. */
    if (!study && error && error->cause == RIFFLE_BAD_SETTING)
        error->cause = RIFFLE_BAD_INPUT;
    return study;
}
