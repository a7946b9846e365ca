/* Several strategies on the same shoes. */
#include "casino/compare/compare_counts.h"
#include "casino/setup/set_up.h"
#include "casino/sim/play.h"
#include "result/report/ranking.h"

#include <math.h>
#include <string.h>

/* The least variance ratio of any difference from the first strategy. */
static double least_gain(const struct casino *casino, const struct rivals *rivals,
                         const struct sample *sample)
{
    double least = NAN;
    for (int i = 1; i < rivals->count; i++) {
        const struct measure raw =
            rf_minus(rf_raw_expectation(casino, sample, variables_at(casino, i, 0)),
                     rf_raw_expectation(casino, sample, variables_at(casino, 0, 0)));
        const double ratio = rf_estimate(sample, raw).se / rf_difference(rivals, sample, i, 0).se;
        least = rivals->twin[i] ? fmin(least, ratio * ratio) : least;
    }
    return least;
}

static void report_comparison(const riffle_study *study, const struct sample *whole,
                              struct report *report)
{
    static const struct table_form STRATEGIES = {"strategies", .key_cells = 1};
    const struct casino *casino = (const struct casino *)study;
    const struct named_strategy *named = casino->strategies.of;
    struct sample sample = part_for(casino, whole, SHOE_MOMENTS, 0);
    struct rivals rivals = {casino->strategies.count,
                            .step = least_change(casino) / rf_mean(&sample, ROUNDS).value,
                            "expectation", PERCENT};
    rf_title_casino(casino, report);
    for (int i = 0; i < rivals.count; i++) {
        rivals.name[i] = named[i].name;
        rivals.merit[i] = rf_expectation(casino, &sample, variables_at(casino, i, 0));
        while (named[rivals.twin[i]].is_perfect != named[i].is_perfect ||
               memcmp(&named[rivals.twin[i]].chart, &named[i].chart, sizeof named->chart) != 0)
            rivals.twin[i]++;
    }
    for (int i = 0; i < rivals.count; i++) {
        struct round_stats its = rf_round_stats(casino, whole, i, NULL);
        rf_add_row(report, &STRATEGIES);
        rf_add_text(report, METRIC("strategy", "strategy"), named[i].name);
        rf_add_count(report, METRIC("rank", "rank"), rf_rank_of(&rivals, i));
        rf_add_count(report, METRIC("rounds"), its.rounds);
        rf_add_estimate(report, METRIC("ev", "expectation", PERCENT), its.mean);
        rf_report_raw(casino, its, report);
        rf_add_number(report, METRIC("sd", "sd a round", FINER), sqrt(its.variance));
        rf_add_estimate(report,
                        METRIC("difference", "less the first", PERCENT | AS_INTERVAL,
                               "Expectation, less that of the first strategy"),
                        rf_difference(&rivals, &sample, i, 0));
    }
    rf_report_pairs(&rivals, &sample, report);
    rf_tell_gain(casino, least_gain(casino, &rivals, &sample), report);
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    const int count = (int)riffle_get_whole(settings, "strategy");
    if (riffle_is_set(settings, "count")) {
        study->kind = &RF_CASINO_COMPARE_COUNTS;
        return study->kind->set_up(study, settings, error);
    }
    if (count < 2 || count > MOST_COMPARED)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "a comparison takes 2 to %d strategies, not %d; or as many counts, each with --count",
            MOST_COMPARED, count);
    if (!rf_set_up_table(study, error))
        return false;
    rf_shape_winnings((struct casino *)study);
    return true;
}

const struct study_kind RF_CASINO_COMPARE = {"casino compare", WINNINGS_STUDY,
                                             .usual_packs = 2000000, .set_up = set_up,
                                             .report = report_comparison};
