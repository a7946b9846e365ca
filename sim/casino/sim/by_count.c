/* The expectation at each count. */
#include "casino/sim/by_count.h"

#include "casino/sim/tally.h"

#include <math.h>

void rf_report_by_count(const struct casino *casino, const struct sample *whole, double all_rounds,
                        bool is_for_pages, struct report *report)
{
    static const struct table_form TABLE = {
        "by_count", 1, "By the count before the deal; JSON and CSV have the rarer counts too",
        .is_uneven = true, .is_curve = true};
    static const struct table_form FOR_PAGES = {
        "by_count",          1, "By the count before the deal", .is_uneven = true, .is_curve = true,
        .is_for_pages = true};
    /* A rare count's rounds come several to a shoe. */
    enum { LEAST_ROUNDS = 3 * LEAST_PACKS_FOR_ERROR };
    const double bet = units_a_bet(&casino->rules), rare = 0.0005;
    const struct sample shoes = part_for(casino, whole, SHOE_MOMENTS, 0), *sample = &shoes;
    for (int bucket = 0; bucket < counts_of(casino); bucket++) {
        int at = variables_at(casino, 0, bucket);
        double rounds = (double)sample->tally[at + ROUNDS];
        if (rounds == 0)
            continue;
        const struct measure ev = rf_expectation(casino, sample, at);
        const double raw = rf_raw_expectation(casino, sample, at).value;
        double squares = (double)part_for(casino, whole, SQUARES_BY_COUNT, 0).tally[bucket];
        rf_add_row(report, is_for_pages ? &FOR_PAGES : &TABLE);
        rf_mark_minor(report, rounds < rare * all_rounds);
        rf_add_count(report, METRIC("count", "count"), casino->counting.system.least + bucket);
        if (most_more_hands(&casino->seats.studied))
            rf_add_count(report, METRIC("hands", "hands"),
                         1 + casino->seats.studied.more_hands[bucket]);
        rf_add_count(report, METRIC("rounds"), sample->tally[at + ROUNDS]);
        rf_add_number(report, METRIC("share", "share", PERCENT | FINER), rounds / all_rounds);
        rf_add_number(report, METRIC("variance", "variance", FINER),
                      fmax(squares / rounds / bet / bet - raw * raw, 0));
        rf_add_estimate(report,
                        METRIC("ev", "expectation", PERCENT | AS_INTERVAL,
                               "Expectation by the count before the deal"),
                        rounds < LEAST_ROUNDS ||
                                rounds * rounds <
                                    LEAST_SHOES * (double)sample->tally[moments_product_index(
                                                      sample->variables, at + ROUNDS, at + ROUNDS)]
                            ? rf_with_error(sample, ev.value, NAN)
                            : rf_estimate(sample, ev));
    }
}
