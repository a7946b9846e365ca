/* Long runs of Black Jack against exact figures, and how often their intervals are right. */
#include "support/studies.h"

/* Four standard errors: a false alarm for 1 seed in 16,000. */
static bool agrees(riffle_estimate estimate, double figure, double its_se)
{
    return fabs(estimate.mean - figure) < 4 * hypot(estimate.se, its_se);
}

static riffle_result *simulate(const char *strategy, int max_games)
{
    return run_once(new_sim((riffle_blackjack_sim_options){
                        .strategies = &strategy, .strategy_count = 1, .max_games = max_games}),
                    (riffle_run_options){.seed = 5, .packs = 4000000});
}

/* From two separate exact enumerations of a first game at a table of one. */
TEST(first_games_agree_with_the_exact_chances)
{
    riffle_result *at_17 = simulate("stick:17", 1), *at_15 = simulate("stick:15", 1);
    assert_true(agrees(estimate_of(at_17, "seats", 0, "win_rate"), 0.4088236578, 0));
    assert_true(agrees(estimate_of(at_17, "seats", 0, "loss_rate"), 0.4889154379, 0));
    assert_true(agrees(estimate_of(at_15, "seats", 0, "win_rate"), 0.4195125752, 0));
    assert_true(agrees(estimate_of(at_15, "seats", 0, "loss_rate"), 0.4939077689, 0));
    riffle_result_free(at_17);
    riffle_result_free(at_15);
}

/* From 60 million packs of a separate scalar simulation with another generator. */
TEST(whole_packs_agree_with_a_separate_simulation_and_not_with_first_games)
{
    riffle_result *result = simulate("stick:17", 0);
    assert_true(agrees(estimate_of(result, NULL, 0, "games_per_pack"), 8.9713, 0.0001));
    assert_true(agrees(estimate_of(result, "seats", 0, "win_rate"), 0.40753, 0.00002));
    assert_false(agrees(estimate_of(result, "seats", 0, "win_rate"), 0.4088236578, 0));
    riffle_result_free(result);
}

static double exact(const char *strategy, const char *name)
{
    riffle_blackjack_solve_options options = {sizeof options, .strategy = strategy};
    riffle_result *result = riffle_blackjack_solve(&options, NULL);
    double number = 0;
    assert_true(riffle_result_number(result, NULL, 0, name, &number));
    riffle_result_free(result);
    return number;
}

/* Four standard errors: a false alarm for 1 seed in 2,000 over the eight. */
TEST(simulation_matches_the_solver_for_charts_and_thresholds)
{
    static const char *const NAMES[] = {"best", "best:margin", "stick:13/19", "stick:20"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        riffle_result *result =
            run_once(new_sim((riffle_blackjack_sim_options){
                         .strategies = &NAMES[i], .strategy_count = 1, .max_games = 1}),
                     (riffle_run_options){.seed = 7, .packs = 2000000});
        riffle_estimate wins = estimate_of(result, "seats", 0, "win_rate"),
                        losses = estimate_of(result, "seats", 0, "loss_rate");
        assert_near(wins.mean, exact(NAMES[i], "win"), 4 * wins.se);
        assert_near(losses.mean, exact(NAMES[i], "loss"), 4 * losses.se);
        riffle_result_free(result);
    }
}

static int times_covered(const riffle_study *study, riffle_run_options options, const char *table,
                         const char *name, double truth)
{
    int covered = 0;
    for (options.seed = 1; options.seed <= 1000; options.seed++) {
        riffle_result *result = run(study, options);
        riffle_estimate estimate = estimate_of(result, table, 0, name);
        covered += estimate.low <= truth && truth <= estimate.high;
        riffle_result_free(result);
    }
    return covered;
}

/* An honest interval falls outside 930 to 970 for 1 set of seeds in 300. */
TEST(intervals_cover_the_truth_95_times_in_100)
{
    riffle_study *sim = new_sim((riffle_blackjack_sim_options){.max_games = 1});
    double truth = exact("stick:17", "win");
    riffle_run_options fixed = {.packs = 1000, .threads = 1},
                       precise = {.packs = 99999, .threads = 1, .precision = 0.02};
    assert_in_range(times_covered(sim, fixed, "seats", "win_rate", truth), 930, 970);
    assert_in_range(times_covered(sim, precise, "seats", "win_rate", truth), 930, 970);
    assert_in_range(times_covered(sim, fixed, "seats", "win_rate", truth + 0.01), 0, 929);
    riffle_study_free(sim);

    /* Whole packs have no exact answer, so a run 4,000 times as long stands in for it. */
    riffle_study *compare = new_compare((riffle_blackjack_compare_options){
        .strategies = (const char *[]){"stick:15", "stick:17"}, .strategy_count = 2});
    riffle_result *long_run = run(compare, (riffle_run_options){.packs = 4000000});
    truth = estimate_of(long_run, "pairs", 0, "difference").mean;
    precise.precision = 0.008;
    assert_in_range(times_covered(compare, fixed, "pairs", "difference", truth), 930, 970);
    assert_in_range(times_covered(compare, precise, "pairs", "difference", truth), 930, 970);
    riffle_result_free(long_run);
    riffle_study_free(compare);
}

/* Three players get exactly four games from all but 1 pack in 200, so short runs see no spread. */
TEST(a_count_that_hardly_varies_still_gets_an_honest_interval)
{
    riffle_study *study = new_sim((riffle_blackjack_sim_options){.players = 3});
    riffle_result *result = run(study, (riffle_run_options){.packs = 1000000});
    double truth = estimate_of(result, NULL, 0, "games_per_pack").mean;
    riffle_result_free(result);
    int covered = 0;
    for (uint64_t seed = 1; seed <= 400; seed++) {
        result = run(study, (riffle_run_options){.seed = seed, .packs = 100});
        riffle_estimate games = estimate_of(result, NULL, 0, "games_per_pack");
        covered += games.low <= truth && truth <= games.high;
        riffle_result_free(result);
    }
    assert_in_range(covered, 380, 400);
    riffle_study_free(study);
}
