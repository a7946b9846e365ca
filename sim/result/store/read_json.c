/* Reads a result file. Nothing in it is trusted: only the settings, ranges and tallies are used,
 * and only once they are shown to be possible. */
#include "result/store/saved.h"
#include "result/sweep/join.h"
#include "result/sweep/paired.h"
#include "result/sweep/sweep.h"
#include "settings/input_file.h"
#include "settings/resumed.h"
#include "settings/stored.h"
#include "settings/stored_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DAMAGED(error, ...) rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: " __VA_ARGS__)

json_t *rf_checksum_of(const json_t *top, const char *const names[], int digits)
{
    json_t *parts = json_array();
    for (; *names; names++) {
        json_t *part = json_object_get(top, *names);
        rf_append(&parts, part ? json_incref(part) : json_null());
    }
    const json_t *points = json_object_get(top, "points");
    for (size_t i = 0; i < json_array_size(points); i++)
        rf_append(&parts, json_incref(json_object_get(json_array_get(points, i), "tallies")));
    const uint64_t hash = parts ? rf_hash_json(parts, digits) : 0;
    json_decref(parts);
    return hash ? json_sprintf("%016" PRIx64, hash) : NULL;
}

json_t *rf_checksum(const json_t *top, int digits)
{
    static const char *const NAMES[] = {"game",   "command", "settings", "seed",
                                        "ranges", "tallies", NULL};
    return rf_checksum_of(top, NAMES, digits);
}

static bool has_checksum(const json_t *top, int digits)
{
    json_t *wanted = rf_checksum(top, digits);
    bool is_equal = json_equal(json_object_get(top, "checksum"), wanted);
    json_decref(wanted);
    return is_equal;
}

static bool read_decimal(const char *text, uint64_t *value)
{
    errno = 0;
    *value = text ? strtoull(text, NULL, 10) : 0;
    return text && *text && !text[strspn(text, "0123456789")] && !errno;
}

static bool read_range(json_t *json, struct range *range)
{
    return read_decimal(json_string_value(json_object_get(json, "first")), &range->first) &&
           read_decimal(json_string_value(json_object_get(json, "packs")), &range->count) &&
           range->count && range->count - 1 <= UINT64_MAX - range->first;
}

static bool read_ranges(const json_t *ranges, uint64_t most, riffle_result *result,
                        riffle_error *error)
{
    size_t count = json_array_size(ranges);
    if (!count)
        return DAMAGED(error, "it has no range of packs");
    result->ranges = rf_allocate(count * sizeof *result->ranges, error);
    for (struct range *range = result->ranges; range && result->range_count < count; range++) {
        if (!read_range(json_array_get(ranges, result->range_count++), range) ||
            (range > result->ranges &&
             (range->first <= last_of(range[-1]) || range->first - 1 == last_of(range[-1]))))
            return DAMAGED(error, "its ranges of packs are not in order");
        if (range->count > most - result->packs.count)
            return DAMAGED(error, "it has more packs than a run can");
        result->packs.count += range->count;
        result->packs.first = result->ranges->first;
    }
    return result->ranges != NULL;
}

/* Format 2 adds sums at the end, which stay zero for the packs of format 1. */
static bool read_tallies(const json_t *tallies, int length, const riffle_study *study,
                         riffle_result *result, riffle_error *error)
{
    if (json_array_size(tallies) != (size_t)length)
        return DAMAGED(error, "it has %zu tallies, not %d", json_array_size(tallies), length);
    for (int i = 0; i < length; i++) {
        const char *text = json_string_value(json_array_get(tallies, (size_t)i));
        bool is_negative = text && *text == '-';
        uint64_t size;
        if (!read_decimal(is_negative ? text + 1 : text, &size) || size > INT64_MAX)
            return DAMAGED(error, "tally %d is not a whole number of 64 bits", i);
        result->tally[i] = is_negative ? -(int64_t)size : (int64_t)size;
    }
    return study->kind->is_possible(
               study, &(struct sample){result->tally, .packs = result->packs.count}) ||
           DAMAGED(error, "its tallies cannot be true of %" PRIu64 " %ss", result->packs.count,
                   result->unit);
}

/* Nothing depends on this part, so whatever it lacks is left zero. */
static void read_run(const json_t *run, riffle_result *result)
{
    const char *kernel = json_string_value(json_object_get(run, "kernel"));
    json_int_t threads = json_integer_value(json_object_get(run, "threads"));
    double seconds = json_number_value(json_object_get(run, "seconds"));
    const riffle_setting *kernels = &rf_setting_named(NULL, "kernel")->shown;
    const int known =
        rf_choose("", kernel ? kernel : "", kernels->choices, kernels->choice_count, NULL);
    result->run.kernel = known < 0 ? "mixed" : kernels->choices[known];
    result->run.threads = threads > 0 && threads <= RIFFLE_MAX_THREADS ? (int)threads : 0;
    result->run.seconds = seconds > 0 && seconds < 1e15 ? seconds : 0;
    result->run.partial = json_is_true(json_object_get(run, "partial"));
    if (!read_range(json_object_get(run, "shard_of"), &result->run.shard_of))
        result->run.shard_of.count = 0;
}

/* With zeros for a block that is absent. */
static void append_tallies(json_t **all, const json_t *tallies, const struct tally_shape *shape)
{
    for (size_t at = 0; at < json_array_size(tallies); at++)
        rf_append(all, json_incref(json_array_get(tallies, at)));
    const bool is_absent =
        shape && json_array_size(tallies) == (size_t)(shape->length - shape->may_be_absent);
    for (int i = 0; is_absent && i < shape->may_be_absent; i++)
        rf_append(all, json_string("0"));
}

/* A sweep's own tallies are followed by those of each point. */
static json_t *all_tallies(const json_t *top, const json_t *own, const riffle_study *study,
                           bool is_format_1, riffle_error *error)
{
    const json_t *points = json_object_get(top, "points");
    const struct sweep *sweep = study->kind->report_points ? (const struct sweep *)study : NULL;
    json_t *all = json_array();
    append_tallies(&all, own, is_format_1 ? NULL : &study->shape);
    for (size_t i = 0; i < json_array_size(points); i++)
        append_tallies(&all, json_object_get(json_array_get(points, i), "tallies"),
                       sweep && i < (size_t)sweep->points ? &sweep->point[i]->shape : NULL);
    return rf_made(all, error);
}

static bool read_run_of(json_t *top, const riffle_study *study, riffle_result *result,
                        riffle_error *error)
{
    const char *seed;
    json_int_t packs;
    json_t *ranges, *tallies, *checksum;
    if (!rf_unpack(top, error, "{ss sI so sF so so}", "seed", &seed, "packs", &packs, "ranges",
                   &ranges, "confidence", &result->confidence, "tallies", &tallies, "checksum",
                   &checksum) ||
        !read_ranges(ranges, riffle_study_max_packs(study), result, error))
        return false;
    if (!read_decimal(seed, &result->packs.seed) ||
        !rf_check_confidence(result->confidence, NULL) || (uint64_t)packs != result->packs.count)
        return DAMAGED(error, "its seed, its confidence or its number of packs is wrong");
    const bool is_shorter =
        json_integer_value(json_object_get(top, "format_version")) < FORMAT_VERSION;
    const int length = is_shorter && !study->kind->report_points ? study->shape.first_format_length
                                                                 : study->shape.length;
    tallies = all_tallies(top, tallies, study, is_shorter, error);
    const bool is_read = tallies && read_tallies(tallies, length, study, result, error);
    json_decref(tallies);
    if (!is_read)
        return false;
    read_run(json_object_get(top, "run"), result);
    /* Version 0.1 on Jansson 2.14.1 or later hashed a real's shortest text, which for the reals in
     * settings is that of 15 digits. */
    return has_checksum(top, ALL_DIGITS) || has_checksum(top, SHOWN_DIGITS) ||
           DAMAGED(error, "its checksum does not match");
}

static riffle_result *read_top(json_t *top, riffle_study **study, const char *theirs,
                               riffle_error *error);

static riffle_result *read_point(json_t *point, riffle_error *error)
{
    riffle_study *study = NULL;
    riffle_result *result =
        json_object_get(point, "points") ? NULL : read_top(point, &study, "", error);
    if (json_object_get(point, "points"))
        DAMAGED(error, "one of its points has points");
    if (result && study && !rf_report_tally(result, study, error)) {
        riffle_result_free(result);
        result = NULL;
    }
    riffle_study_free(study);
    return result;
}

static riffle_result *read_joined(const json_t *points, const char *theirs, riffle_error *error)
{
    riffle_result *joined = rf_start_joining(error);
    bool is_fine =
        joined &&
        (!theirs || rf_fail(error, RIFFLE_BAD_INPUT,
                            "it sets several results side by side, but %.200s is of one", theirs));
    for (size_t i = 0; is_fine && i < json_array_size(points); i++)
        is_fine = rf_join(joined, read_point(json_array_get(points, i), error), error);
    return rf_finish_joining(joined, is_fine, error);
}

static struct setting_name command_in(const json_t *top)
{
    return rf_command_name(json_string_value(json_object_get(top, "game")),
                           json_string_value(json_object_get(top, "command")));
}

bool rf_check_command(json_t *top, const char *command, const char *theirs, riffle_error *error)
{
    const char *game, *verb;
    json_t *settings;
    json_int_t version = json_integer_value(json_object_get(top, "format_version"));
    if (version < 1 || version > FORMAT_VERSION)
        return rf_fail(error, RIFFLE_BAD_INPUT, "%s",
                       version > FORMAT_VERSION ? "its format is from a later version of riffle"
                                                : "it is not a result from riffle");
    rf_watch_memory();
    if (!rf_unpack(top, error, "{ss ss so}", "game", &game, "command", &verb, "settings",
                   &settings))
        return rf_blame_memory(error);
    return !command || strcmp(command_in(top).text, command) == 0 ||
           rf_fail(error, RIFFLE_BAD_INPUT, "it is from %s, but %.200s is %s", command_in(top).text,
                   theirs, command);
}

static bool had_same_values(const riffle_study *a, const riffle_study *b, const char *theirs,
                            riffle_error *error)
{
    return !a->left_out || !b->left_out || a->left_out == b->left_out ||
           rf_fail(error, RIFFLE_BAD_INPUT,
                   "a player has changed between it and %.200s: its variables have other values",
                   theirs);
}

static riffle_result *read_top(json_t *top, riffle_study **study, const char *theirs,
                               riffle_error *error)
{
    json_t *settings = json_object_get(top, "settings");
    const bool is_joined =
        json_array_size(json_object_get(top, "points")) && !json_object_get(settings, SWEEP_KEY);
    if (!rf_check_command(top, *study && !is_joined ? (*study)->kind->name : NULL, theirs, error))
        return NULL;
    if (json_object_get(top, SET_UP_KEY)) {
        rf_fail(error, RIFFLE_BAD_INPUT,
                "it has no result yet, since its run has not reached the first pack; the command "
                "that wrote it goes on from there");
        return NULL;
    }
    if (is_joined)
        return read_joined(json_object_get(top, "points"), *study ? theirs : NULL, error);
    riffle_study *own = rf_load_study(command_in(top).text, settings, error);
    if (!own || is_solver(own->kind))
        return rf_solved(own, error);
    own->left_out = rf_hash_left_out(settings);
    const bool is_same =
        !*study || (rf_have_same_outcomes(own->stored, (*study)->stored, theirs, error) &&
                    had_same_values(own, *study, theirs, error));
    if (*study)
        riffle_study_free(own);
    else
        *study = own;
    riffle_result *result = is_same ? rf_new_result(*study, error) : NULL;
    if (result && read_run_of(top, *study, result, error))
        return result;
    riffle_result_free(result);
    return NULL;
}

riffle_result *rf_result_from_json(json_t *top, riffle_study **study, const char *theirs,
                                   riffle_error *error)
{
    rf_watch_memory();
    riffle_result *result = read_top(top, study, theirs, error);
    if (!result)
        rf_blame_memory(error);
    return result;
}

riffle_result *rf_read_result(const char *text, size_t size, riffle_study **study,
                              const char *theirs, riffle_error *error)
{
    json_t *top = rf_parse_stored(text, size, error);
    riffle_result *result = top ? rf_result_from_json(top, study, theirs, error) : NULL;
    json_decref(top);
    return result;
}

riffle_result *rf_load_result(const char *path, riffle_study **study, const char *theirs,
                              riffle_error *error)
{
    json_t *top = rf_load_json(path, error);
    riffle_result *result = top ? rf_result_from_json(top, study, theirs, error) : NULL;
    if (top && !result)
        rf_blame_file(path, error);
    json_decref(top);
    return result;
}
