/* Several strategies on the same shoes. */
#include "casino/tally.h"
#include "result/ranking.h"
#include "studies.h"

#include <math.h>
#include <string.h>

static void report_comparison(const riffle_study *study, const struct sample *whole,
                              struct report *report)
{
    static const struct table_form STRATEGIES = {"strategies", .key_cells = 1};
    const struct casino *casino = (const struct casino *)study;
    const struct named_strategy *named = casino->strategies.of;
    struct sample sample = rf_moments_at(whole, 0, variables_of(casino));
    struct rivals rivals = {casino->strategies.count, .step = 1 / rf_mean(&sample, ROUNDS).value,
                            "expectation", PERCENT};
    rf_title_casino(casino, report);
    for (int i = 0; i < rivals.count; i++) {
        rivals.name[i] = named[i].name;
        rivals.merit[i] = rf_scaled(rf_over(rf_mean(&sample, i * SHOE_VARIABLES + UNITS),
                                            rf_mean(&sample, i * SHOE_VARIABLES + ROUNDS)),
                                    1.0 / units_a_bet(&casino->rules));
        while (memcmp(&named[rivals.twin[i]].chart, &named[i].chart, sizeof named->chart) != 0)
            rivals.twin[i]++;
    }
    for (int i = 0; i < rivals.count; i++) {
        struct round_stats its = rf_round_stats(casino, whole, i, NULL);
        rf_add_row(report, &STRATEGIES);
        rf_add_text(report, METRIC("strategy", "strategy"), named[i].name);
        rf_add_count(report, METRIC("rank", "rank"), rf_rank_of(&rivals, i));
        rf_add_count(report, METRIC("rounds"), its.rounds);
        rf_add_estimate(report, METRIC("ev", "expectation", PERCENT), its.mean);
        rf_add_number(report, METRIC("sd", "sd a round", FINER), sqrt(its.variance));
        rf_add_estimate(report,
                        METRIC("difference", "less the first", PERCENT | AS_INTERVAL,
                               "Expectation, less that of the first strategy"),
                        rf_difference(&rivals, &sample, i, 0));
    }
    rf_report_pairs(&rivals, &sample, report);
}

const struct study_kind RF_CASINO_COMPARE = {WINNINGS_STUDY, .command = "compare",
                                             .report = report_comparison};

riffle_study *riffle_casino_compare_new(const riffle_casino_options *options, riffle_error *error)
{
    return rf_new_winnings_study(&RF_CASINO_COMPARE, options, error);
}
