/* A run's options, from settings. */
#include "result/study/study.h"
#include "settings/numbers.h"

#include <string.h>

static uint64_t packs_to_play(const riffle_settings *settings, const riffle_study *study)
{
    const uint64_t after_first = UINT64_MAX - riffle_get_whole(settings, "first");
    if (riffle_is_set(settings, "packs"))
        return riffle_get_whole(settings, "packs");
    if (!study || riffle_get_whole(settings, "explain"))
        return 1;
    if (study->has_last_pack && riffle_get_whole(settings, "first") < study->max_packs)
        return study->max_packs - riffle_get_whole(settings, "first");
    if (!riffle_is_set(settings, "precision"))
        return study->usual_packs;
    return after_first < study->max_packs ? after_first + 1 : study->max_packs;
}

bool riffle_run_options_of(const riffle_settings *settings, const riffle_study *study,
                           riffle_run_options *options, riffle_error *error)
{
    riffle_run_options run;
    if (!rf_copy_options(&run, sizeof run, options, error) || !rf_check_needs(settings, error))
        return false;
    run.seed = riffle_get_whole(settings, "seed");
    run.prefer_saved_seed = !riffle_is_set(settings, "seed");
    run.first = riffle_get_whole(settings, "first");
    run.packs = packs_to_play(settings, study);
    run.threads = (int)riffle_get_whole(settings, "threads");
    run.kernel = riffle_get_text(settings, "kernel", 0);
    run.confidence = riffle_get_number(settings, "confidence");
    run.precision = riffle_get_number(settings, "precision");
    run.checkpoint = riffle_get_text(settings, "checkpoint", 0);
    run.checkpoint_seconds = riffle_get_number(settings, "save-every");
    run.shard = run.shards = 0;
    if (riffle_is_set(settings, "shard"))
        rf_parse_part(riffle_get_text(settings, "shard", 0), &run.shard, &run.shards);
    if (run.prefer_saved_seed && !riffle_fresh_seed(&run.seed, error))
        return false;
    memcpy(options, &run, run.size);
    return true;
}
