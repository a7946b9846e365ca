/* The numbers that the Gongzhu studies report. */
#include "reference/judges/samples.h"
#include "settings/stored.h"
#include "support/studies.h"

static riffle_study *new_gongzhu(bool compares, riffle_gongzhu_options options)
{
    options.size = sizeof options;
    riffle_study *study =
        (compares ? riffle_gongzhu_compare_new : riffle_gongzhu_sim_new)(&options, NULL);
    assert_non_null(study);
    return study;
}

/* From 40 million deals of a separate simulation. Four standard errors: 1 false alarm in 3,000. */
TEST(random_play_matches_the_known_figures)
{
    riffle_result *result = run_once(new_gongzhu(false, (riffle_gongzhu_options){0}),
                                     (riffle_run_options){.seed = 3, .packs = 1000000});
    for (int seat = 0; seat < 4; seat++)
        assert_near(estimate_of(result, "seats", seat, "score").mean, -58.55,
                    4 * estimate_of(result, "seats", seat, "score").se);
    assert_near(estimate_of(result, NULL, 0, "all_hearts").mean, 0.0172,
                4 * estimate_of(result, NULL, 0, "all_hearts").se + 0.00005);
    riffle_result_free(result);
}

enum { PACKS = 1001 };

static riffle_cards play_highest(void *context, const riffle_gongzhu_view *view)
{
    (void)context;
    return highest(view->legal);
}

static riffle_cards ask_highest(void *context, const riffle_gongzhu_view *view, riffle_error *error)
{
    (void)error;
    return play_highest(context, view);
}

/* The first team's scores, and whether it took the pig, with `first` in the given seats. */
static double team_score(uint64_t number, int side, int team, double *pig)
{
    struct player players[4] = {0};
    players[side] = players[side + 2] = (struct player){OUTSIDE_PLAYER, .choose = ask_highest};
    riffle_gongzhu_table table;
    assert_true(rf_play_deal(KERNEL_PORTABLE, (riffle_gongzhu_rules){.teams = true}, players,
                             rf_seeded_deal(0, number), &table, NULL));
    *pig = ((table.won[team] | table.won[team + 2]) & THE_PIG) != 0;
    return riffle_pile_score(pile_of(table.won[team]), 0) +
           riffle_pile_score(pile_of(table.won[team + 2]), 0);
}

TEST(a_callbacks_results_and_their_errors_equal_per_pack_rows)
{
    static double ones[PACKS], scores[PACKS], pigs[PACKS], margins[PACKS], influence[PACKS];
    int64_t in_bin = 0;
    for (uint64_t i = 0; i < PACKS; i++) {
        ones[i] = 1;
        margins[i] = (team_score(i, 0, 0, &pigs[i]) - team_score(i, 0, 1, &pigs[i]) +
                      team_score(i, 1, 1, &pigs[i]) - team_score(i, 1, 0, &pigs[i])) /
                     2;
        scores[i] = team_score(i, 0, 1, &pigs[i]);
        in_bin += scores[i] >= -100 && scores[i] < -50;
    }
    riffle_gongzhu_options options = {
        .strategies = (const char *[]){"mine", "random", "mine", "random"},
        .strategy_count = 4,
        .players = &(riffle_gongzhu_player){"mine", .choose = play_highest},
        .player_count = 1,
        .teams = true};
    riffle_result *sim =
        run_once(new_gongzhu(false, options), (riffle_run_options){.packs = PACKS});
    options.strategy_count = 2;
    riffle_result *compare =
        run_once(new_gongzhu(true, options), (riffle_run_options){.packs = PACKS});
    assert_from_rows(estimate_of(sim, "teams", 1, "score"),
                     ratio_of_rows(scores, ones, PACKS, influence), influence, PACKS);
    assert_from_rows(estimate_of(sim, "teams", 1, "pig"),
                     ratio_of_rows(pigs, ones, PACKS, influence), influence, PACKS);
    assert_from_rows(estimate_of(compare, NULL, 0, "difference"),
                     ratio_of_rows(margins, ones, PACKS, influence), influence, PACKS);
    assert_int_equal(count_of(sim, "team_scores", 34 + 11, "from"), -100);
    assert_int_equal(count_of(sim, "team_scores", 34 + 11, "deals"), in_bin);
    riffle_result_free(sim);
    riffle_result_free(compare);
}

static riffle_cards play_from_end(void *is_high, const riffle_gongzhu_view *view)
{
    return *(bool *)is_high ? highest(view->legal) : lowest(view->legal);
}

static riffle_study *study_of_agent(bool *is_high)
{
    return new_gongzhu(false,
                       (riffle_gongzhu_options){
                           .strategies = (const char *[]){"mine"},
                           .strategy_count = 1,
                           .players = &(riffle_gongzhu_player){"mine", play_from_end, is_high},
                           .player_count = 1});
}

TEST(a_callback_is_known_by_its_answers)
{
    bool is_high = true;
    riffle_error error;
    riffle_study *first = study_of_agent(&is_high), *again = study_of_agent(&is_high);
    is_high = false;
    riffle_study *edited = study_of_agent(&is_high);
    assert_true(rf_have_same_outcomes(first->stored, again->stored, "", &error));
    assert_false(rf_have_same_outcomes(first->stored, edited->stored, "", &error));
    assert_contains(error.message, "mine gives other answers");
    riffle_study_free(first);
    riffle_study_free(again);
    riffle_study_free(edited);
}

SLOW_TEST(results_are_identical_across_threads_and_kernels_and_better_players_win)
{
    static const char *const PAIRS[][2] = {{"heuristic", "random"}, {"search:37", "heuristic"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        riffle_study *study = new_gongzhu(true, (riffle_gongzhu_options){.strategies = PAIRS[i],
                                                                         .strategy_count = 2,
                                                                         .scoring = "scrofazero"});
        riffle_run_options options = {.seed = 4, .packs = i ? 100 : 5000, .threads = 3};
        riffle_result *spread = run(study, options);
        options.threads = 2;
        options.kernel = "portable";
        riffle_result *other = run_once(study, options);
        assert_memory_equal(spread->tally, other->tally,
                            (size_t)other->tally_length * sizeof *other->tally);
        assert_true(estimate_of(spread, NULL, 0, "difference").low > (i ? 0 : 200));
        riffle_result_free(spread);
        riffle_result_free(other);
    }
}
