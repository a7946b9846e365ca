/* A counter's options, at six decks. An item is a shoe, or a search for a ramp. */
#include "casino/bets/best_ramp.h"
#include "studies.h"

#include <math.h>

enum { SHOES = 30000 };

static void check(struct bench *bench, int variant, riffle_study *study, const char *table,
                  const char *name, double wanted, double slack)
{
    riffle_result *result = time_study(bench, variant, study, SHOES, 1);
    CHECK(bench, is_close(result, table, name, wanted, slack));
    riffle_result_free(result);
}

static void counter_back_counting(struct bench *bench, int variant)
{
    const char *words[] = {"count",
                           "hi-lo",
                           "indices",
                           "illustrious-18",
                           "bets",
                           "1:2,2:2x4,4:2x8",
                           "wong-in",
                           "1",
                           "wong-out",
                           "-1",
                           "table-change",
                           "6",
                           RAW,
                           NULL};
    check(bench, variant, study_from("casino sim", words), NULL, "rounds_per_shoe", 12.74, 0.05);
}
JOB(counter_back_counting, .has_no_baseline = true)

static void counter_charlie(struct bench *bench, int variant)
{
    check(bench, variant, study_from("casino sim", (const char *[]){RAW, "charlie", "5", NULL}),
          NULL, "ev", 0.0074, 0.0005);
}
JOB(counter_charlie, .has_no_baseline = true)

static void counter_two_counts(struct bench *bench, int variant)
{
    const char *words[] = {"count", "hi-lo", "count", "zen", "indices", "none", NULL};
    check(bench, variant, study_from("casino compare", words), "counts", "score", 12.3, 0.5);
}
JOB(counter_two_counts, .has_no_baseline = true)

/* Counts that are spread like Hi-Lo's, and 200 sizes of bet. */
static void counter_ramp_within_risk(struct bench *bench, int variant)
{
    (void)variant;
    const double tolerance = 3000;
    struct by_count sums = {.counts = 41};
    for (int bucket = 0; bucket < sums.counts; bucket++) {
        const double count = bucket - 20, share = 0.25 * exp(-fabs(count) / 2);
        sums.net[bucket] = share * 0.005 * (count - 0.7);
        sums.squares[bucket] = share * 1.33;
    }
    struct ramp ramp = {0};
    enum ramp_verdict verdict = NONE_IS_SAFE_ENOUGH;
    while (bench_next_batch(bench))
        rf_ramp_within_risk(&sums, (struct spread){1, .most = 200}, tolerance, &ramp, &verdict,
                            NULL);
    const struct corner found = rf_point_of(&sums, &ramp);
    CHECK(bench, verdict == WINS_MOST &&
                     fabs((found.squares / found.net - found.net) / tolerance - 0.995) <= 0.005);
    bench_count(bench, 1, 0);
}
JOB(counter_ramp_within_risk, .has_no_kernel = true)
