/* Counting against a separate simulation and published figures, and one study against another. */
#include "casino/indices/index_text.h"
#include "casino/setup/casino.h"
#include "figures/spread.h"
#include "stats/controls.h"
#include "support/shell.h"
#include "support/studies.h"

#include <stdio.h>

/* Hi-Lo, six decks and basic strategy, by 40 million shoes of a scalar program that shares no code
 * or generator with riffle. */
TEST(the_table_by_count_agrees_with_a_separate_simulation)
{
    static const struct {
        int count;
        double share, mean, mean_square;
    } ROWS[] = {{-6, 0.012413, -0.03453, 1.4064}, {-5, 0.021231, -0.02816, 1.3916},
                {-4, 0.039005, -0.02194, 1.3768}, {-3, 0.067454, -0.01633, 1.3628},
                {-2, 0.124217, -0.01104, 1.3495}, {-1, 0.189438, -0.00612, 1.3377},
                {0, 0.266088, -0.00185, 1.3264},  {1, 0.117821, 0.00379, 1.3123},
                {2, 0.064784, 0.00845, 1.3000},   {3, 0.036718, 0.01297, 1.2880},
                {4, 0.020855, 0.01730, 1.2765},   {5, 0.011835, 0.02077, 1.2660},
                {6, 0.006449, 0.02546, 1.2549}};
    riffle_result *result = run_once(study_of("casino sim", "count=hi-lo variance-reduction"),
                                     (riffle_run_options){.seed = 1, .packs = 1000000});
    const double their_rounds = 4e7 * estimate_of(result, NULL, 0, "rounds_per_shoe").mean;
    for (int i = 0, row = 0; i < COUNT_OF(ROWS); i++) {
        while (count_of(result, "by_count", row, "count") < ROWS[i].count)
            row++;
        riffle_estimate ev = estimate_of(result, "by_count", row, "ev");
        assert_near(ev.mean, ROWS[i].mean,
                    4 * sqrt(ev.se * ev.se + ROWS[i].mean_square / ROWS[i].share / their_rounds));
        assert_near(number_of(result, "by_count", row, "share"), ROWS[i].share, 0.0002);
        assert_near(number_of(result, "by_count", row, "variance") + ev.mean * ev.mean,
                    ROWS[i].mean_square, 0.005);
    }
    assert_near(number_of(result, "counting", 0, "betting_correlation"), 0.97, 0.005);
    riffle_result_free(result);
}

struct agreement {
    int plays, close, lean;
};

static void hold_to_published(const riffle_result *result, const char *set,
                              struct agreement *agreement)
{
    struct indices derived = {0}, published = {0};
    struct capture file;
    const char *text = rf_published_indices(set, strlen(set));
    assert_true(riffle_result_write_indices(result, open_capture(&file), NULL));
    close_capture(&file);
    assert_true(rf_read_indices(file.bytes, file.size, &derived, NULL));
    assert_true(rf_read_indices(text, strlen(text), &published, NULL));
    for (int decision = 0; decision < DECISIONS; decision++) {
        struct index ours = derived.at[decision], theirs = published.at[decision];
        bool is_found = theirs.is_set && ours.is_set && ours.answer == theirs.answer;
        agreement->plays += theirs.is_set;
        agreement->close += is_found && abs(ours.count - theirs.count) <= 1;
        agreement->lean += is_found ? ours.count - theirs.count : 0;
    }
    free(file.bytes);
}

TEST(the_published_indices_come_out_and_insurance_crosses_at_three)
{
    struct agreement agreement = {0};
    riffle_casino_options options = {.count = "hi-lo"};
    riffle_result *result = run_casino(riffle_casino_indices_new, options, 2e6);
    hold_to_published(result, "illustrious-18", &agreement);
    int row = 0;
    while (strcmp(riffle_result_text(result, "indices", (size_t)row, "hand"), "insurance") != 0)
        row++;
    assert_int_equal(count_of(result, "indices", row, "index"), 3);
    riffle_estimate insurance = estimate_of(result, "indices", row, "crossing");
    assert_near(insurance.mean, 3.0, 0.15);
    assert_true(insurance.se < 0.06);
    riffle_result_free(result);

    options.surrender = "late";
    result = run_casino(riffle_casino_indices_new, options, 1e6);
    hold_to_published(result, "fab-4", &agreement);
    riffle_result_free(result);
    print_message("%d of %d within a point, leaning %+d in all\n", agreement.close, agreement.plays,
                  agreement.lean);
    assert_int_equal(agreement.plays, 22);
    assert_in_range(agreement.close, 20, 22);
    assert_near(agreement.lean / 22.0, 0, 0.3);
}

/* From the Wizard of Odds, "Variance in Blackjack". riffle's lie to either side of them. */
TEST(two_hands_have_the_published_variance_and_covariance)
{
    static const struct {
        const char *words;
        double variance, covariance;
    } TABLES[] = {{"count=hi-lo bets=0:2x1 surrender=late resplit-aces", 1.303, 0.479},
                  {"count=hi-lo bets=0:2x1 no-das", 1.295, 0.478},
                  {"count=hi-lo bets=0:3x1 h17", 1.346, 0.499}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        riffle_result *result = run_once(with_luck_left_in(study_of("casino sim", TABLES[i].words)),
                                         (riffle_run_options){.seed = 1, .packs = 200000});
        assert_near(number_of(result, "hands", 0, "variance"), TABLES[i].variance, 0.011);
        assert_near(number_of(result, "hands", 0, "covariance"), TABLES[i].covariance, 0.008);
        riffle_result_free(result);
    }
}

/* Playing an index also changes the cards of later rounds, which is worth far less than the error.
 */
TEST(an_index_adds_under_a_ramp_what_playing_it_does)
{
    output_of(
        "table='--decks 2 --count hi-lo --bets 0:1,2:4,4:12 --variance-reduction --seed 1' &&"
        "riffle casino indices $table --shoes 120k --top 5 --save-indices five.csv --output i.json "
        "&&"
        "riffle casino sim $table --shoes 150k --vary indices=none,five.csv --format json |"
        "jq -e --slurpfile i i.json '.points[1].difference as $played | $i[0].indices[4].total |"
        " .se < 0.04 * .mean and ($played.mean - .mean | fabs) < 3 * (.se + $played.se)'");
}

/* The limits of the spread are passed by honest errors once in 2,000 sets of seeds. */
TEST(compared_counts_win_what_they_do_alone_and_have_the_errors_of_their_spread)
{
    enum { SEEDS = 40, SHOES = 4000 };
    riffle_study *study = study_of(
        "casino compare", "decks=2 count=ko count=hi-opt-2 side-count=ace spread=1-6 indices=none");
    struct spread_over_seeds score = {0}, difference = {0};
    riffle_result *result = NULL;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        riffle_result_free(result);
        result = run(study, (riffle_run_options){.seed = seed, .packs = SHOES});
        add_seed(&score, estimate_of(result, "counts", 1, "score"));
        add_seed(&difference, estimate_of(result, "counts", 1, "difference"));
    }
    print_message("%.2f and %.2f\n", spread_over_error(score), spread_over_error(difference));
    assert_near(spread_over_error(score), 1.02, 0.4);
    assert_near(spread_over_error(difference), 1.02, 0.4);

    /* In a longer run, a lone count would also lose the luck of where it wanders. */
    const riffle_run_options brief = {.seed = SEEDS, .packs = LEAST_PACKS_FOR_CONTROLS - 1};
    riffle_result_free(result);
    result = run(study, brief);
    char words[256];
    snprintf(words, sizeof words,
             "decks=2 count=hi-opt-2 side-count=ace variance-reduction bets=%s",
             riffle_result_text(result, "counts", 1, "ramp"));
    riffle_result *alone = run_once(study_of("casino sim", words), brief);
    const riffle_estimate won = estimate_of(alone, "bets", 0, "win_rate");
    assert_near(estimate_of(result, "counts", 1, "win_rate").mean, won.mean, 1e-12);
    assert_near(estimate_of(result, "counts", 1, "win_rate").se, won.se, 1e-12);
    /* A comparison keeps no sum with the luck left in, so its variance is about the other mean. */
    const double sd = number_of(alone, "bets", 0, "sd"),
                 raw = estimate_of(alone, "bets", 0, "raw_win_rate").mean,
                 variance = sd * sd + (raw * raw - won.mean * won.mean) / 100;
    assert_near(estimate_of(result, "counts", 1, "score").mean,
                1e4 * won.mean * won.mean / variance, 1e-9);
    riffle_result_free(alone);
    riffle_result_free(result);
    riffle_study_free(study);
}

TEST(top_indices_are_the_published_ones_and_are_stored_with_the_result)
{
    output_of(
        "riffle casino sim --count hi-lo --indices top:6 --bets 0:1,2:4,4:12 --shoes 1 --seed 1 "
        "--output t.json &&"
        "riffle merge t.json --format json | jq -e '.settings.index_plays | length == 6 and"
        " contains([\"insurance,A,insure,3\", \"H16,10,stand,0\", \"H15,10,stand,4\"])'");
}
