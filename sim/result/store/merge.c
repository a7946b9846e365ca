/* Adding results of one study and seed into the result of a single run. */
#include "result/store/merge.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool add_parts(struct merger *merger, const riffle_result *result, const char *name,
                      riffle_error *error)
{
    for (size_t i = 0; i < result->range_count; i++) {
        /* The array doubles whenever its length is a power of two. */
        if ((merger->part_count & (merger->part_count - 1)) == 0) {
            struct named_range *grown =
                reallocarray(merger->parts, 2 * merger->part_count + 1, sizeof *grown);
            if (!grown)
                return rf_out_of_memory(error);
            merger->parts = grown;
        }
        merger->parts[merger->part_count++] = (struct named_range){result->ranges[i], name};
    }
    return true;
}

/* Each tally is possible for its packs, so while the packs are within the
 * limit nothing overflows. */
static bool add_result(struct merger *merger, const riffle_result *result, const char *name,
                       riffle_error *error)
{
    riffle_result *sum = merger->sum;
    if (result->packs.seed != sum->packs.seed)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "%.400s has the seed %" PRIu64 ", but %.400s has %" PRIu64, name,
                       result->packs.seed, merger->first_name, sum->packs.seed);
    if (result->packs.count > riffle_study_max_packs(merger->study) - sum->packs.count)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "with %.400s there are more packs than a run can have", name);
    sum->packs.count += result->packs.count;
    for (int i = 0; i < sum->tally_length; i++)
        sum->tally[i] += result->tally[i];
    sum->confidence = fmax(sum->confidence, result->confidence);
    sum->run.seconds += result->run.seconds;
    sum->run.threads =
        result->run.threads > sum->run.threads ? result->run.threads : sum->run.threads;
    sum->run.kernel = strcmp(sum->run.kernel, result->run.kernel) == 0 ? sum->run.kernel : "mixed";
    sum->run.shard_of = sum->run.shard_of.count ? sum->run.shard_of : result->run.shard_of;
    sum->run.partial = false;
    return true;
}

bool rf_merge_in(struct merger *merger, riffle_result *result, const char *name,
                 riffle_error *error)
{
    bool is_added = merger->results && is_exact(merger->sum)
                        ? rf_fail(error, RIFFLE_BAD_INPUT,
                                  "%.400s is %s, which has no packs to merge", merger->first_name,
                                  merger->sum->points ? "a table of results" : "a solver's result")
                        : add_parts(merger, result, name, error);
    if (merger->results++ == 0) {
        merger->sum = result;
        merger->first_name = name;
        return is_added;
    }
    is_added = is_added && add_result(merger, result, name, error);
    riffle_result_free(result);
    return is_added;
}

static int by_first_pack(const void *a, const void *b)
{
    uint64_t first = ((const struct named_range *)a)->range.first,
             second = ((const struct named_range *)b)->range.first;
    return (first > second) - (first < second);
}

static bool join_ranges(struct merger *merger, riffle_error *error)
{
    riffle_result *sum = merger->sum;
    const struct named_range *parts = merger->parts;
    qsort(merger->parts, merger->part_count, sizeof *parts, by_first_pack);
    free(sum->ranges);
    sum->range_count = 0;
    sum->ranges = rf_allocate(merger->part_count * sizeof *sum->ranges, error);
    for (size_t i = 0; sum->ranges && i < merger->part_count; i++) {
        struct range range = parts[i].range;
        uint64_t before = i ? last_of(parts[i - 1].range) : 0;
        if (i && range.first <= before)
            return rf_fail(error, RIFFLE_BAD_INPUT,
                           "%.400s and %.400s overlap: both have %ss %" PRIu64 " to %" PRIu64,
                           parts[i - 1].name, parts[i].name, sum->unit, range.first,
                           last_of(range) < before ? last_of(range) : before);
        if (i && range.first - 1 == before)
            sum->ranges[sum->range_count - 1].count += range.count;
        else
            sum->ranges[sum->range_count++] = range;
    }
    sum->packs.first = parts->range.first;
    return sum->ranges != NULL;
}

static bool refuse_gaps(const riffle_result *sum, riffle_error *error)
{
    enum { MOST_NAMED = 10 };
    char list[MOST_NAMED * 48] = "";
    for (size_t i = 1; i < sum->range_count && i <= MOST_NAMED; i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%" PRIu64 " to %" PRIu64,
                 i > 1 ? ", " : "", last_of(sum->ranges[i - 1]) + 1, sum->ranges[i].first - 1);
    return rf_fail(error, RIFFLE_BAD_INPUT,
                   "%zu gap%s: %ss %s%s are missing; supply them, or allow gaps (--allow-gaps)",
                   sum->range_count - 1, sum->range_count == 2 ? "" : "s", sum->unit, list,
                   sum->range_count - 1 > MOST_NAMED ? " and more" : "");
}

/* A missing first or last shard leaves no gap, so only the shards' own record can show it. */
static void note_missing_ends(riffle_result *sum)
{
    struct range whole = sum->run.shard_of;
    uint64_t first = sum->packs.first, last = last_of(sum->ranges[sum->range_count - 1]);
    if (whole.count && (first > whole.first || last < last_of(whole)))
        snprintf(sum->note, NOTE_SIZE,
                 "these are shards of %ss %" PRIu64 " to %" PRIu64 ", but reach only from %" PRIu64
                 " to %" PRIu64,
                 sum->unit, whole.first, last_of(whole), first, last);
    else
        sum->run.shard_of.count = 0;
}

riffle_result *rf_finish_merge(struct merger *merger, bool is_fine,
                               const riffle_merge_options *options, riffle_error *error)
{
    riffle_result *sum = merger->sum;
    if (is_fine && is_exact(sum))
        return sum;
    is_fine = is_fine && join_ranges(merger, error) &&
              (sum->range_count == 1 || options->allow_gaps || merger->results == 1 ||
               refuse_gaps(sum, error));
    if (is_fine) {
        sum->confidence = options->confidence > 0 ? options->confidence : sum->confidence;
        note_missing_ends(sum);
        is_fine = rf_report_tally(sum, merger->study, error);
    }
    free(merger->parts);
    riffle_study_free(merger->study);
    if (is_fine)
        return sum;
    riffle_result_free(sum);
    return NULL;
}

bool rf_copy_merge_options(riffle_merge_options *ours, const riffle_merge_options *theirs,
                           riffle_error *error)
{
    return rf_copy_options(ours, sizeof *ours, theirs, error) &&
           (ours->confidence == 0 || rf_check_confidence(ours->confidence, error)) &&
           (ours->path_count > 0 ||
            rf_fail(error, RIFFLE_BAD_SETTING, "name at least one result file"));
}

riffle_result *riffle_merge(const riffle_merge_options *options, riffle_error *error)
{
    riffle_merge_options given;
    if (!rf_copy_merge_options(&given, options, error))
        return NULL;
    struct merger merger = {0};
    bool is_fine = true;
    for (size_t i = 0; is_fine && i < given.path_count; i++) {
        riffle_result *result =
            rf_load_result(given.paths[i], &merger.study, given.paths[0], error);
        is_fine = result && rf_merge_in(&merger, result, given.paths[i], error);
    }
    return rf_finish_merge(&merger, is_fine, &given, error);
}

riffle_result *riffle_result_read(const char *json, size_t size, riffle_error *error)
{
    struct merger merger = {0};
    riffle_result *result = rf_read_result(json, size, &merger.study, "", error);
    return rf_finish_merge(&merger, result && rf_merge_in(&merger, result, "", error),
                           &(riffle_merge_options){0}, error);
}
