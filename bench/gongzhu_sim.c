/* Playing Gongzhu. An item is a deal. The baseline always plays at random. */
#include "plain/plain.h"
#include "studies.h"

#include <math.h>

static void play_plainly(struct bench *bench, int variant)
{
    (void)variant;
    enum { DEALS = 10000 };
    uint64_t random = 1;
    double total = 0, deals = 0;
    for (; bench_next_batch(bench); deals += DEALS)
        total += (double)plain_random_deals(&random, DEALS);
    CHECK(bench, fabs(total / deals / 4 + 58.55) < 2);
    bench_count(bench, DEALS, 0);
}
BASELINE(gongzhu_sim, play_plainly)

/* The mean scores are from long runs. */
static void play(struct bench *bench, int variant, const char *strategy, uint64_t packs,
                 int threads, double score)
{
    if (variant == PLAIN) {
        play_plainly(bench, variant);
        return;
    }
    riffle_gongzhu_options options = {sizeof options, &strategy, .strategy_count = 1};
    riffle_result *result =
        time_study(bench, variant, riffle_gongzhu_sim_new(&options, NULL), packs, threads);
    CHECK(bench, is_close(result, "seats", "score", score, 1));
    riffle_result_free(result);
}

static void gongzhu_spread(struct bench *bench, int variant)
{
    play(bench, variant, "random", 1000000, (int)bench_argument(bench), -58.55);
}
JOB(gongzhu_spread, "threads", {1, 2}, .real_time = true, .has_no_baseline = true)

static void gongzhu_heuristic(struct bench *bench, int variant)
{
    play(bench, variant, "heuristic", 30000, 1, -53.5);
}
JOB(gongzhu_heuristic)

static void gongzhu_search(struct bench *bench, int variant)
{
    play(bench, variant, "search:16", 100, 1, -28);
}
JOB(gongzhu_search, .has_no_kernel = true)

static void gongzhu_exposed(struct bench *bench, int variant)
{
    const char *words[] = {"strategy", "heuristic", "scoring", "common", "expose", "true", NULL};
    riffle_result *result = time_study(bench, variant, study_from("gongzhu sim", words), 30000, 1);
    CHECK(bench, is_close(result, "seats", "score", -32.6, 1));
    riffle_result_free(result);
}
JOB(gongzhu_exposed, .has_no_baseline = true)

static void gongzhu_matches(struct bench *bench, int variant)
{
    const char *words[] = {"match", "true", "strategy", "heuristic", NULL};
    riffle_result *result = time_study(bench, variant, study_from("gongzhu sim", words), 10000, 1);
    CHECK(bench, is_close(result, "seats", "match_wins", 0.25, 0));
    riffle_result_free(result);
}
JOB(gongzhu_matches, .has_no_baseline = true)

/* An item is a sample: 64 deals are weighed, and three cards are played out on one. */
static void gongzhu_advice(struct bench *bench, int variant)
{
    const char *words[] = {"hand", "S3,S9,S13,H4,H9,HK,D3,D7,D9,C2,C5,CK", "played",
                           "S2,S4,S5,S1,S6", NULL};
    riffle_result *result = time_study(bench, variant, study_from("gongzhu advise", words), 500, 1);
    CHECK(bench, is_close(result, "cards", "value", -90.4, 1));
    riffle_result_free(result);
}
JOB(gongzhu_advice, .has_no_baseline = true)
