/* What is chosen before a study is priced: its ramp and its index plays. */
#include "support/shell.h"
#include "support/studies.h"

#include <stdio.h>

static riffle_result *priced(const riffle_result *simulated, const char *words)
{
    riffle_settings *settings = settings_of_words("casino bets", words);
    riffle_result *result = riffle_price(settings, simulated, NULL);
    assert_non_null(result);
    riffle_settings_free(settings);
    return result;
}

/* The runs are short and keep their luck, so a ramp that was chosen on them would be flattered by
 * more than a standard error. An honest mean of 40 passes half of one once in 600 sets of seeds. */
TEST(a_yes_is_true_and_the_choice_flatters_nothing)
{
    enum { SEEDS = 40 };
    riffle_study *study = study_of("casino sim", "decks=1 count=hi-lo no-variance-reduction");
    riffle_result *truth = run_once(study_of("casino sim", "decks=1 count=hi-lo"),
                                    (riffle_run_options){.seed = 99, .packs = 1000000});
    double flattery = 0;
    int yeses = 0, wrong = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        riffle_result *result = run(study, (riffle_run_options){.seed = seed, .packs = 40000}),
                      *found = priced(result, "spread=1-20 bankroll=1000");
        char words[512];
        snprintf(words, sizeof words, "bankroll=1000 bets=%s",
                 riffle_result_text(found, "bets", 0, "ramp"));
        riffle_result *real = priced(truth, words);
        const riffle_estimate win = estimate_of(found, "bets", 0, "win_rate");
        const bool is_yes =
            strcmp(riffle_result_text(found, "risk_limit", 0, "is_met"), "yes") == 0;
        flattery += (win.mean - estimate_of(real, "bets", 0, "win_rate").mean) / win.se / SEEDS;
        yeses += is_yes;
        wrong += is_yes && estimate_of(real, "bets", 0, "risk_of_ruin").mean > 0.05;
        riffle_result_free(real);
        riffle_result_free(found);
        riffle_result_free(result);
    }
    print_message("%d of %d yeses are wrong, and the win is %+.2f errors high\n", wrong, yeses,
                  flattery);
    assert_in_range(yeses, SEEDS * 3 / 4, SEEDS);
    assert_in_range(wrong, 0, SEEDS / 20);
    assert_near(flattery, 0, 0.5);
    riffle_result_free(truth);
    riffle_study_free(study);
}

TEST(published_plays_that_lose_are_left_out_and_named)
{
    static const char *const TABLES[][2] = {
        {"--no-peek", "H10,A,double,4 H10,10,double,4 H11,A,double,1"},
        {"--surrender early", "H14,10,surrender,3 H15,A,surrender,1 H15,10,surrender,0"},
        {"--surrender es10", "H14,10,surrender,3 H15,10,surrender,0"}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        char named[128];
        const struct ran ran = shell(
            "riffle casino sim --count hi-lo --indices both %s --shoes 1 --seed 1 --format json"
            " | jq -e '.settings.index_plays - (\"%s\" / \" \") == .settings.index_plays'",
            TABLES[i][0], TABLES[i][1]);
        snprintf(named, sizeof named, "are left out: %s", TABLES[i][1]);
        assert_int_equal(ran.status, 0);
        assert_contains(ran.err, named);
    }
}

TEST(counts_are_compared_with_their_own_plays_which_are_shown)
{
    output_of("riffle casino compare --decks 1 --count hi-lo --count ko --shoes 100 --seed 1"
              " --output c.json && jq -e '(.settings.plays_by_count | map(length)) == [18, 18] and"
              " (.plays | map(.ko | numbers) | length) == 18' c.json");
    assert_contains(output_of("riffle merge c.json"), "\ninsurance   A    insure");
}

static bool count_looks(void *looks)
{
    ++*(_Atomic int *)looks;
    return false;
}

/* A pilot looks at the stop after each of its batches, and the set-up looks once at its end. */
TEST(a_resumed_run_derives_nothing_again)
{
    static const char *const RUNS[][2] = {
        {"casino sim", "decks=1 count=zen indices=top:3 checkpoint=top.json"},
        {"casino sim", "no-peek count=hi-lo indices=both checkpoint=published.json"},
        {"casino compare", "decks=1 count=ko count=zen indices=top:3 checkpoint=counts.json"}};
    output_of("true");
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        for (int is_resumed = 0; is_resumed < 2; is_resumed++) {
            _Atomic int looks = 0;
            riffle_settings *settings = settings_of_words(RUNS[i][0], RUNS[i][1]);
            riffle_set_stop(settings, (riffle_stop){count_looks, &looks});
            riffle_study *study = riffle_study_new(settings, NULL);
            assert_non_null(study);
            const int studies = i == 2 ? 3 : 1;
            assert_int_equal(looks <= studies, is_resumed);
            riffle_result_free(run_once(
                study,
                (riffle_run_options){.packs = 10 + (uint64_t)is_resumed,
                                     .checkpoint = riffle_get_text(settings, "checkpoint", 0)}));
            riffle_settings_free(settings);
        }
    }
}

/* Such a program names its checkpoint only when it runs the study. */
TEST(an_options_struct_resumes_a_checkpoint_that_had_other_defaults)
{
    output_of("cp \"$SOURCE/tests/release/b0891ae/runs/casino-sim.json\" old.json");
    riffle_casino_options options = {sizeof options, .h17 = true};
    riffle_result *result =
        run_once(riffle_casino_sim_new(&options, NULL),
                 (riffle_run_options){.seed = 7, .packs = 1000, .checkpoint = "old.json"});
    assert_false(riffle_result_estimate(result, NULL, 0, "raw_ev", &(riffle_estimate){0}));
    assert_int_equal(riffle_result_packs(result), 1000);
    riffle_result_free(result);
}
