/* Reading results side by side, where those of one study are merged. */
#include "result/store/merge.h"
#include "result/sweep/join.h"
#include "settings/stored.h"
#include "settings/vary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct gathering {
    size_t count;
    double confidence; /* the highest */
    struct merger merger[MAX_POINTS];
    uint64_t identity[MAX_POINTS];
};

static bool is_of(const struct merger *merger, const riffle_study *study)
{
    return merger->study && strcmp(merger->study->kind->name, study->kind->name) == 0 &&
           rf_have_same_outcomes(merger->study->stored, study->stored, "", NULL);
}

static bool gather(struct gathering *all, const char *path, riffle_error *error)
{
    riffle_study *study = NULL;
    riffle_result *result = rf_load_result(path, &study, "", error);
    const uint64_t identity = study ? rf_hash_identity(study->stored) : 0;
    size_t at = 0;
    while (at < all->count &&
           !(study && all->identity[at] == identity && is_of(&all->merger[at], study)))
        at++;
    const bool is_new = result && at == all->count && at < MAX_POINTS;
    if (is_new) {
        all->merger[at].study = study;
        all->identity[all->count++] = identity;
    } else {
        riffle_study_free(study);
    }
    if (result && at < MAX_POINTS) {
        all->confidence = fmax(all->confidence, result->confidence);
        return rf_merge_in(&all->merger[at], result, path, error);
    }
    if (result)
        rf_fail(error, RIFFLE_BAD_INPUT, "at most 1,000 results can stand side by side");
    riffle_result_free(result);
    return false;
}

static riffle_result *join_all(struct gathering *all, bool is_fine,
                               const riffle_merge_options *options, riffle_error *error)
{
    if (all->count == 1)
        return rf_finish_merge(all->merger, is_fine, options, error);
    riffle_result *joined = is_fine ? rf_start_joining(error) : NULL;
    is_fine = joined != NULL;
    for (size_t i = 0; i < all->count; i++)
        is_fine = rf_join(joined, rf_finish_merge(&all->merger[i], is_fine, options, error), error);
    return rf_finish_joining(joined, is_fine, error);
}

riffle_result *riffle_gather(const riffle_merge_options *options, riffle_error *error)
{
    riffle_merge_options given;
    struct gathering *all =
        rf_copy_merge_options(&given, options, error) ? rf_allocate(sizeof *all, error) : NULL;
    if (!all)
        return NULL;
    bool is_fine = true;
    for (size_t i = 0; is_fine && i < given.path_count; i++)
        is_fine = gather(all, given.paths[i], error);
    given.confidence = given.confidence > 0 ? given.confidence : all->confidence;
    riffle_result *result = join_all(all, is_fine, &given, error);
    free(all);
    return result;
}
