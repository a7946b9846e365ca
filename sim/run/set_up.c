/* Making a study for one run, which watches its set-up and keeps that work in its checkpoint. */
#include "run/set_up.h"

#include "run/checkpoint.h"
#include "run/workers.h"
#include "settings/input_file.h"
#include "settings/stored.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

struct set_up {
    struct keeper keeper;
    riffle_run_options run; /* with a checkpoint only on the rank that keeps it */
    const char *command;
    char path[PATH_MAX];
    struct lock lock;
    double start, next_save;
    json_t *settings, *work; /* as they would be saved */
    bool has_news;
};

static bool save(struct set_up *set_up, riffle_error *error)
{
    const bool is_saved =
        rf_save_set_up(set_up->command, set_up->settings, set_up->work, &set_up->run, error);
    set_up->has_news = false;
    set_up->next_save = rf_now() + rf_seconds_between_saves(&set_up->run);
    return is_saved;
}

static bool add_point(struct set_up *set_up, const struct stage *stage, riffle_error *error)
{
    if (!set_up->settings)
        set_up->settings = rf_sweep_of_nulls(stage->total);
    return json_array_set(rf_points_in(set_up->settings), stage->done - 1, stage->settings) == 0 ||
           rf_out_of_memory(error);
}

/* A checkpoint is never put back to an earlier stage. One that has packs is past them all. */
static bool is_saved_already(const json_t *top, const struct stage *stage)
{
    const json_t *work = json_object_get(top, SET_UP_KEY),
                 *points = rf_points_in(json_object_get(top, "settings"));
    return top &&
           (!work || (stage->work ? json_equal(stage->work, work)
                                  : json_is_object(json_array_get(points, stage->done - 1))));
}

static bool note_stage(struct set_up *set_up, const struct stage *stage, riffle_error *error)
{
    const json_t *top = set_up->keeper.checkpoint;
    if (!rf_check_stage(top, stage, error))
        return rf_blame_file(set_up->path, error);
    if (stage->work) {
        json_decref(set_up->settings);
        json_decref(set_up->work);
        set_up->settings = json_incref(stage->settings);
        set_up->work = json_incref(stage->work);
    } else if (!add_point(set_up, stage, error)) {
        return false;
    }
    set_up->has_news = !is_saved_already(top, stage);
    return !set_up->has_news || rf_now() < set_up->next_save || save(set_up, error);
}

static bool keep(struct keeper *keeper, const struct stage *stage, riffle_error *error)
{
    struct set_up *set_up = (struct set_up *)keeper;
    const riffle_run_options *run = &set_up->run;
    const riffle_progress progress = {stage->done, stage->total, rf_now() - set_up->start,
                                      .set_up_unit = stage->unit};
    /* A caller may begin to catch signals here, so this comes before the first save. */
    const bool goes_on = !run->watch || run->watch(run->context, &progress);
    return (!run->checkpoint || note_stage(set_up, stage, error)) &&
           (goes_on || rf_fail(error, RIFFLE_STOPPED, "stopped before the first pack"));
}

static void drop_stages(struct set_up *set_up)
{
    json_decref(set_up->keeper.checkpoint);
    json_decref(set_up->settings);
    json_decref(set_up->work);
    set_up->keeper.checkpoint = set_up->settings = set_up->work = NULL;
}

static void close_keeper(struct keeper *keeper)
{
    struct set_up *set_up = (struct set_up *)keeper;
    drop_stages(set_up);
    rf_unlock(&set_up->lock);
    free(set_up);
}

/* Only the study knows its usual number of packs, so until then any number will do. */
static bool read_options(struct set_up *set_up, const riffle_settings *settings,
                         const riffle_run_options *options, riffle_error *error)
{
    riffle_run_options *run = &set_up->run;
    if (!rf_copy_options(run, sizeof *run, options, error))
        return false;
    run->size = sizeof *run;
    if (!riffle_run_options_of(settings, NULL, run, error))
        return false;
    if (!riffle_is_set(settings, "packs"))
        run->packs = UINT64_MAX;
    set_up->keeper.allows_partial = run->keep_partial && !run->checkpoint && !run->cluster;
    return true;
}

/* Every rank reads it, so that none works out again what it holds. Only rank 0 must be able to. */
static bool open_checkpoint(struct set_up *set_up, riffle_error *error)
{
    riffle_run_options *run = &set_up->run;
    json_t **top = &set_up->keeper.checkpoint;
    if (!run->checkpoint)
        return true;
    if (run->cluster && run->cluster->rank) {
        struct stat status;
        if (stat(run->checkpoint, &status) == 0 && S_ISREG(status.st_mode) &&
            !rf_read_checkpoint(set_up->command, run, top, NULL))
            drop_stages(set_up);
        run->checkpoint = NULL;
        return true;
    }
    if (!rf_lock_checkpoint(&set_up->lock, run->checkpoint, error) ||
        !rf_read_checkpoint(set_up->command, run, top, error))
        return false;
    snprintf(set_up->path, sizeof set_up->path, "%s", run->checkpoint);
    run->prefer_saved_seed &= !rf_saved_seed(*top, &run->seed);
    /* A set-up needs none of its sums, which may take most of the memory. */
    json_object_del(*top, "tallies");
    json_object_del(*top, "points");
    return true;
}

riffle_study *riffle_study_for_run(const riffle_settings *settings,
                                   const riffle_run_options *options, riffle_error *callers_error)
{
    riffle_error error = {0};
    struct set_up *set_up = rf_allocate(sizeof *set_up, callers_error);
    if (!set_up)
        return NULL;
    set_up->keeper = (struct keeper){.keep = keep, .close = close_keeper};
    set_up->command = settings->command.text;
    riffle_settings *kept =
        read_options(set_up, settings, options, &error) && open_checkpoint(set_up, &error)
            ? rf_copy_settings(settings, &error)
            : NULL;
    riffle_study *study = NULL;
    if (kept) {
        set_up->start = rf_now();
        set_up->next_save = set_up->start + rf_seconds_between_saves(&set_up->run);
        kept->keeper = &set_up->keeper;
        kept->stop = set_up->run.stop.is_asked ? set_up->run.stop : kept->stop;
        study = riffle_study_new(kept, &error);
    }
    riffle_settings_free(kept);
    if (!study && error.cause == RIFFLE_STOPPED && set_up->has_news)
        save(set_up, &error);
    drop_stages(set_up);
    if (study)
        study->keeper = &set_up->keeper;
    else
        close_keeper(&set_up->keeper);
    if (!study && callers_error)
        *callers_error = error;
    return study;
}

bool rf_holds_checkpoint(const riffle_study *study, const char *path)
{
    const struct set_up *set_up = (const struct set_up *)study->keeper;
    return set_up && set_up->lock.is_held && riffle_is_same_file(set_up->path, path);
}
