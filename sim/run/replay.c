/* Telling how packs are played. */
#include "run/rows.h"
#include "run/workers.h"
#include "settings/c_locale.h"

bool riffle_replay(const riffle_study *study, const riffle_run_options *options,
                   riffle_writer writer, riffle_error *error)
{
    const struct study_kind *kind = study->kind;
    riffle_run_options run;
    enum kernel kernel;
    struct output output;
    if (kind->rows)
        return rf_replay_rows(study, options, writer, error);
    if (!kind->replay)
        return rf_fail(error, RIFFLE_BAD_SETTING, "%s cannot replay its packs",
                       kind->report_points ? "a sweep" : kind->name);
    if (kind->add && riffle_get_whole(study->settings, "explain") &&
        (riffle_is_set(study->settings, "format") || riffle_is_set(study->settings, "precision") ||
         riffle_is_set(study->settings, "checkpoint")))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--explain replays %ss as text, so it cannot go with another format, "
                       "--precision or --checkpoint",
                       kind->unit ? kind->unit : "pack");
    if (!rf_read_range(options, &run, &kernel, error) || !rf_open_output(&output, writer, error))
        return false;
    void *worker = kind->open_worker(study, (struct execution){kernel, run.stop, NULL}, error);
    locale_t callers = rf_use_c_locale();
    const bool is_told =
        worker &&
        kind->replay(study, worker, (struct packs){run.seed, run.first, run.packs}, &output, error);
    rf_restore_locale(callers);
    if (worker)
        kind->close_worker(worker);
    return rf_finish_output(&output, error) && is_told;
}
