/* Casino Black Jack, with six decks and basic strategy. An item is a shoe, of 43 rounds at a table
 * of one. */
#include "casino/solve/solver.h"
#include "plain/plain.h"
#include "studies.h"

#include <math.h>

static const struct casino_rules RULES = {
    6, 1, 4, 234, 3, 2, .peeks = true, .doubles_after_split = true};
static const double WITH_CUT_CARD = -0.00427, FROM_FRESH_SHOE = -0.004059224;

static struct plain_chart basic_strategy(void)
{
    struct casino_solution solution = {0};
    struct plain_chart chart = {0};
    rf_solve_casino(&RULES, NULL, &solution, NULL);
    for (int up = ACE; up <= TEN; up++) {
        for (int cell = 0; cell < 2 * BEST_TOTAL; cell++) {
            enum play play = solution.chart.play[cell % 2][cell / 2][up];
            chart.hits[cell % 2][cell / 2][up] = play_draws(play);
            chart.doubles[cell % 2][cell / 2][up] = action_of(play, true, false) == DOUBLES;
        }
        for (int pair = ACE; pair <= TEN; pair++)
            chart.splits[pair][up] =
                solution.chart.play[PAIR][pair == ACE ? 11 : pair][up] == SPLIT;
    }
    return chart;
}

static void play_plainly(struct bench *bench, bool counts)
{
    enum { SHOES = 10000 };
    const struct plain_chart chart = basic_strategy();
    struct plain_winnings by_count[41] = {0};
    uint64_t random = 1;
    double rounds = 0, net = 0;
    while (bench_next_batch(bench))
        plain_casino(&random, &chart, SHOES, counts, by_count);
    for (int bucket = 0; bucket < COUNT_OF(by_count); bucket++) {
        rounds += (double)by_count[bucket].rounds;
        net += (double)by_count[bucket].halves / 2;
    }
    CHECK(bench, fabs(net / rounds - WITH_CUT_CARD) < 6 / sqrt(rounds));
    bench_count(bench, SHOES, 0);
}

static void simulate(struct bench *bench, int variant, const char *const *words, uint64_t shoes,
                     double ev)
{
    riffle_result *result = time_study(bench, variant, study_from("casino sim", words), shoes, 1);
    CHECK(bench, is_close(result, NULL, "ev", ev, 0.0003));
    riffle_result_free(result);
}

static void flat_bets(struct bench *bench, int variant)
{
    (void)variant;
    play_plainly(bench, false);
}
BASELINE(casino_sim, flat_bets)

/* The baseline counts, but plays no indices. */
static void casino_counting(struct bench *bench, int variant)
{
    if (variant == PLAIN)
        play_plainly(bench, true);
    else
        simulate(bench, variant,
                 (const char *[]){RAW, "count", "hi-lo", "indices", "illustrious-18", NULL}, 200000,
                 -0.0035);
}
JOB(casino_counting)

static void casino_luck(struct bench *bench, int variant)
{
    simulate(bench, variant, (const char *[]){NULL}, 30000, WITH_CUT_CARD);
}
JOB(casino_luck, .has_no_baseline = true)

/* It should take under twice as long as casino_deep_counting, which plays only the last. */
static void casino_nine_cuts(struct bench *bench, int variant)
{
    const char *words[] = {RAW, "count", "hi-lo", "vary", "penetration=0.5..0.9:0.05", NULL};
    riffle_result *result = time_study(bench, variant, study_from("casino sim", words), 30000, 1);
    CHECK(bench,
          result && is_close(riffle_result_point(result, 5), NULL, "ev", WITH_CUT_CARD, 0.0003));
    riffle_result_free(result);
}
JOB(casino_nine_cuts, .has_no_baseline = true)

static void casino_deep_counting(struct bench *bench, int variant)
{
    simulate(bench, variant, (const char *[]){RAW, "count", "hi-lo", "penetration", "0.9", NULL},
             30000, WITH_CUT_CARD);
}
JOB(casino_deep_counting, .has_no_baseline = true)

static void casino_fresh_shoes(struct bench *bench, int variant)
{
    simulate(bench, variant, (const char *[]){RAW, "penetration", "0", NULL}, 1000000,
             FROM_FRESH_SHOE);
}
JOB(casino_fresh_shoes, .has_no_baseline = true)

static void casino_full_table(struct bench *bench, int variant)
{
    simulate(bench, variant, (const char *[]){RAW, "players", "7", NULL}, 30000, WITH_CUT_CARD);
}
JOB(casino_full_table, .has_no_baseline = true)

/* Each of these should take under twice as long as casino_luck. */
static void casino_spanish_21(struct bench *bench, int variant)
{
    simulate(bench, variant, (const char *[]){"game", "spanish-21", NULL}, 30000, -0.0039);
}
JOB(casino_spanish_21, .has_no_baseline = true)

static void casino_side_bet(struct bench *bench, int variant)
{
    simulate(bench, variant,
             (const char *[]){"side-bet", "lucky-lucky", "side-tags", "6-8=1,T=-1,2=1", NULL},
             30000, WITH_CUT_CARD);
}
JOB(casino_side_bet, .has_no_baseline = true)

static void casino_indices(struct bench *bench, int variant)
{
    const char *words[] = {RAW, "count", "hi-lo", NULL};
    riffle_result *result =
        time_study(bench, variant, study_from("casino indices", words), 10000, 1);
    int64_t rounds = 0;
    CHECK(bench, result && riffle_result_count(result, NULL, 0, "rounds", &rounds) &&
                     labs(rounds - 431200) < 1000);
    riffle_result_free(result);
}
JOB(casino_indices, .has_no_kernel = true)

static void casino_solve(struct bench *bench, int variant)
{
    (void)variant;
    struct casino_solution solution = {0};
    while (bench_next_batch(bench))
        rf_solve_casino(&RULES, NULL, &solution, NULL);
    CHECK(bench, fabs(solution.by_chart - FROM_FRESH_SHOE) < 1e-8);
    bench_count(bench, 1, 0);
}
JOB(casino_solve, .has_no_kernel = true)

/* What a simulation of basic strategy does before its first shoe. */
static void casino_basic(struct bench *bench, int variant)
{
    (void)variant;
    struct casino_solution solution = {0};
    struct chart chart = {0};
    rf_solve_casino(&RULES, NULL, &solution, NULL);
    while (bench_next_batch(bench))
        rf_basic_strategy(&RULES, &chart, NULL);
    CHECK(bench, memcmp(&chart, &solution.chart, sizeof chart) == 0);
    bench_count(bench, 1, 0);
}
JOB(casino_basic, .has_no_kernel = true)
