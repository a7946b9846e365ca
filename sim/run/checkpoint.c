/* Reading, checking and saving a checkpoint, whether it is of a result or of a set-up. */
#include "run/checkpoint.h"

#include "format/file.h"
#include "format/writers.h"
#include "result/store/saved.h"
#include "settings/input_file.h"
#include "settings/numbers.h"
#include "settings/stored_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_INPUT, __VA_ARGS__)

static const char THIS_RUN[] = "this run";

bool rf_lock_checkpoint(struct lock *lock, const char *path, riffle_error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return rf_fail(error, RIFFLE_IO_FAILED,
                       "%.512s cannot be a checkpoint: it is not a plain file", path);
    return riffle_file_check(path, error) && rf_lock_for_run(lock, path, error);
}

double rf_seconds_between_saves(const riffle_run_options *run)
{
    const double usual = 3;
    return run->checkpoint_seconds > 0 ? run->checkpoint_seconds : usual;
}

bool rf_saved_seed(const json_t *top, uint64_t *seed)
{
    const char *text = json_string_value(json_object_get(top, "seed"));
    return text && rf_parse_count(text, seed);
}

static bool check_seed(const json_t *top, const riffle_run_options *run, riffle_error *error)
{
    uint64_t seed;
    return run->prefer_saved_seed || !rf_saved_seed(top, &seed) || seed == run->seed ||
           REFUSE("its seed is %" PRIu64 ", not %" PRIu64, seed, run->seed);
}

/* A shard's first pack is known only once the runner has taken the shard. */
static bool can_resume(const riffle_result *saved, const riffle_run_options *run,
                       riffle_error *error)
{
    if (is_exact(saved))
        return REFUSE("it has no packs that a run could go on from");
    if (saved->range_count > 1)
        return REFUSE("it has gaps, so no run can go on from it");
    if (!run->shards && saved->packs.first != run->first)
        return REFUSE("it starts at %s %" PRIu64 ", not %" PRIu64, saved->unit, saved->packs.first,
                      run->first);
    return saved->packs.count <= run->packs ||
           REFUSE("it already has %" PRIu64 " %ss, more than the %" PRIu64
                  " asked for; merge shows it",
                  saved->packs.count, saved->unit, run->packs);
}

static json_t *checksum_of_set_up(const json_t *top)
{
    static const char *const NAMES[] = {"game", "command", "settings", "seed", SET_UP_KEY, NULL};
    return rf_checksum_of(top, NAMES, ALL_DIGITS);
}

static bool is_whole_set_up(const json_t *top, riffle_error *error)
{
    json_t *wanted = rf_made(checksum_of_set_up(top), error);
    const bool is_whole = wanted && (json_equal(wanted, json_object_get(top, "checksum")) ||
                                     REFUSE("it is damaged: its checksum does not match"));
    json_decref(wanted);
    return is_whole;
}

/* Leaves `*saved` NULL for a set-up. `*study` is as for rf_read_result. */
static bool read_top(json_t *top, const char *command, const riffle_run_options *run,
                     riffle_study **study, riffle_result **saved, riffle_error *error)
{
    if (!rf_check_command(top, command, THIS_RUN, error))
        return false;
    if (json_object_get(top, SET_UP_KEY))
        return is_whole_set_up(top, error) && check_seed(top, run, error);
    *saved = rf_result_from_json(top, study, THIS_RUN, error);
    return *saved && check_seed(top, run, error) && can_resume(*saved, run, error);
}

bool rf_read_checkpoint(const char *command, const riffle_run_options *run, json_t **top,
                        riffle_error *error)
{
    *top = NULL;
    if (access(run->checkpoint, F_OK) != 0)
        return true;
    riffle_study *study = NULL;
    riffle_result *saved = NULL;
    *top = rf_load_json(run->checkpoint, error);
    const bool is_sound = *top && (read_top(*top, command, run, &study, &saved, error) ||
                                   rf_blame_file(run->checkpoint, error));
    riffle_result_free(saved);
    riffle_study_free(study);
    return is_sound;
}

/* Only what both have derived so far can be compared. */
static bool agree_so_far(json_t *saved, json_t *ours, riffle_error *error)
{
    json_t *first = json_deep_copy(saved), *second = json_deep_copy(ours);
    FOR_EACH_SETTING (row) {
        const struct setting_name key = rf_key_of(row);
        if (row->is_derived &&
            !(json_object_get(first, key.text) && json_object_get(second, key.text))) {
            json_object_del(first, key.text);
            json_object_del(second, key.text);
        }
    }
    bool agree = rf_made(first, error) && rf_made(second, error) &&
                 rf_have_same_outcomes(first, second, THIS_RUN, error);
    FOR_EACH_HOOK (row, may_resume)
        agree = agree && row->hooks->may_resume(saved, ours, error);
    json_decref(first);
    json_decref(second);
    return agree;
}

static bool refuse_size(json_t *saved, uint64_t points, riffle_error *error)
{
    json_t *ours = rf_made(rf_sweep_of_nulls(points), error);
    if (ours)
        rf_have_same_outcomes(saved, ours, THIS_RUN, error);
    json_decref(ours);
    return false;
}

bool rf_check_stage(const json_t *top, const struct stage *stage, riffle_error *error)
{
    json_t *saved = json_object_get(top, "settings");
    if (!saved || stage->work)
        return !saved || agree_so_far(saved, stage->settings, error);
    if (json_array_size(rf_points_in(saved)) != stage->total)
        return refuse_size(saved, stage->total, error);
    json_t *point = json_array_get(rf_points_in(saved), stage->done - 1);
    char whose[64];
    snprintf(whose, sizeof whose, "%s at point %" PRIu64, THIS_RUN, stage->done);
    return !json_is_object(point) || rf_have_same_outcomes(point, stage->settings, whose, error);
}

static bool check_set_up(const json_t *top, json_t *stored, riffle_error *error)
{
    const json_t *points = rf_points_in(stored);
    bool agrees = points || agree_so_far(json_object_get(top, "settings"), stored, error);
    for (size_t i = 0; agrees && i < json_array_size(points); i++)
        agrees = rf_check_stage(
            top, &(struct stage){.done = i + 1, json_array_size(points), json_array_get(points, i)},
            error);
    return agrees;
}

bool rf_resume_result(const riffle_study *study, const riffle_run_options *run,
                      bool has_checked_stages, riffle_result *result, riffle_error *error)
{
    if (access(run->checkpoint, F_OK) != 0)
        return true;
    riffle_result *saved = NULL;
    json_t *top = rf_load_json(run->checkpoint, error);
    const bool resumes =
        top && ((read_top(top, study->kind->name, run, (riffle_study **)&study, &saved, error) &&
                 (saved || (has_checked_stages && rf_points_in(study->stored)) ||
                  check_set_up(top, study->stored, error))) ||
                rf_blame_file(run->checkpoint, error));
    if (resumes)
        rf_saved_seed(top, &result->packs.seed);
    if (resumes && saved) {
        result->packs = saved->packs;
        result->run.seconds = saved->run.seconds;
        memcpy(result->tally, saved->tally, (size_t)saved->tally_length * sizeof *saved->tally);
    }
    riffle_result_free(saved);
    json_decref(top);
    return resumes;
}

bool rf_save_result(const riffle_result *result, const char *path, riffle_error *error)
{
    riffle_file *file = rf_new_locked_file(path, error);
    return riffle_file_close(
        file, file && riffle_result_write(result, RIFFLE_JSON, riffle_file_writer(file), error),
        error);
}

static bool write_json(const json_t *top, riffle_writer writer, riffle_error *error)
{
    struct output output;
    if (!rf_open_output(&output, writer, error))
        return false;
    const bool is_put = rf_put_json(top, JSON_COMPACT, &output) || rf_out_of_memory(error);
    return rf_finish_output(&output, is_put ? error : NULL) && is_put;
}

bool rf_save_set_up(const char *command, json_t *settings, json_t *work,
                    const riffle_run_options *run, riffle_error *error)
{
    const char *verb = strchr(command, ' ') + 1;
    json_t *top =
        json_pack("{si ss# ss sO so so}", "format_version", FORMAT_VERSION, "game", command,
                  (int)(verb - 1 - command), "command", verb, "settings", settings, "seed",
                  run->prefer_saved_seed ? json_null() : json_sprintf("%" PRIu64, run->seed),
                  SET_UP_KEY, work ? json_incref(work) : json_object());
    rf_set(&top, "checksum", checksum_of_set_up(top));
    riffle_file *file = rf_made(top, error) ? rf_new_locked_file(run->checkpoint, error) : NULL;
    const bool is_saved =
        riffle_file_close(file, file && write_json(top, riffle_file_writer(file), error), error);
    json_decref(top);
    return is_saved;
}
