/* The design effect of an index play, against rows of single shoes. */
#include "casino/indices/crossing.h"
#include "casino/setup/casino.h"
#include "support/shell.h"
#include "support/studies.h"

enum { SHOES = 400 };

/* A run of one shoe gives that shoe's row, from its sums by count alone. */
SLOW_TEST(the_design_effect_is_that_of_per_shoe_rows)
{
    static struct tried_decisions decisions;
    riffle_casino_options options = {
        sizeof options,  (const char *[]){"stick:17"}, 1, .decks = 2, .players = 5,
        .count = "hi-lo"};
    riffle_study *study = with_luck_left_in(riffle_casino_indices_new(&options, NULL));
    const struct casino *casino = (const struct casino *)study;
    rf_list_tried_decisions(&casino->rules, &decisions);
    const int slot = decisions.slot[decision_number(INSURANCE)],
              counts = casino->counting.system.counts;
    double times[SHOES] = {0}, gains[SHOES] = {0}, influence[SHOES], all = 0, singles = 0,
           shoes = 0;
    for (int shoe = 0; shoe < SHOES; shoe++) {
        riffle_result *one = run(study, (riffle_run_options){.first = (uint64_t)shoe, .packs = 1});
        for (int at = 1 + slot * counts * TRIAL_SUMS, i = 0; i < counts; i++, at += TRIAL_SUMS) {
            times[shoe] += (double)one->tally[at + TIMES];
            gains[shoe] += (double)one->tally[at + GAINS];
            singles += (double)one->tally[at + GAIN_SQUARES];
        }
        all += times[shoe];
        riffle_result_free(one);
    }
    const double mean = ratio_of_rows(gains, times, SHOES, influence);
    for (int shoe = 0; shoe < SHOES; shoe++)
        shoes += pow(influence[shoe] * all, 2);
    const int by_shoe = study->shape.first_format_length + slot * SHOE_SUMS;
    riffle_result *whole = run_once(study, (riffle_run_options){.packs = SHOES});
    const double effect = rf_design_effect(&whole->tally[by_shoe]);
    assert_near(effect, shoes / (singles - all * mean * mean), 1e-9);
    assert_near(effect, 5, 1);
    riffle_result_free(whole);
}

/* Insuring moves no card, so two runs on the same shoes differ by just what it adds. */
static double insurance_by_trials_over_by_runs(const char *options, int shoes)
{
    return strtod(
        shell(
            "run() { riffle casino \"$@\" --count hi-lo --strategy stick:17 --seed 1 --format json"
            " --no-variance-reduction --shoes %d %s; }; run indices >found.json && run sim "
            ">without.json &&"
            "jq -r '.indices[] | select(.hand == \"insurance\") | "
            "\"insurance,A,insure,\\(.index)\"'"
            " found.json >plays.csv && run sim --indices plays.csv >with.json &&"
            "jq -s '(.[0].indices[] | select(.hand == \"insurance\") | .win_rate.mean) /"
            " (.[1].bets.win_rate.mean - .[2].bets.win_rate.mean)' found.json with.json "
            "without.json",
            shoes, options)
            .out,
        NULL);
}

SLOW_TEST(a_play_adds_under_a_ramp_what_it_adds_to_a_run_with_that_ramp)
{
    assert_near(insurance_by_trials_over_by_runs("--bets 0:1,2:8", 20000), 1, 1e-6);
    assert_near(insurance_by_trials_over_by_runs("--bets 0:1,1:2x3,3:3x8", 20000), 1, 1e-6);
    assert_near(insurance_by_trials_over_by_runs("--bets 0:0,1:2x3 --players 3", 20000), 1, 1e-6);
}

TEST(an_old_result_of_several_seats_gets_intervals_that_are_wide_enough)
{
    struct ran ran =
        shell("riffle merge \"$SOURCE/tests/release/v0.1/seven-seats.json\" --format json |"
              "jq '.indices[] | select(.hand == \"insurance\") | .crossing.se'");
    assert_near(strtod(ran.out, NULL), 0.6, 0.15);
    assert_contains(ran.err, "no sums by shoe");
}

/* Gains of 40x + x², where x is the count less a half, with a little noise. */
TEST(fine_sums_are_fitted_with_their_bend)
{
    static struct count_system system = {.card_step = 1};
    int64_t sums[MAX_COUNTS][TRIAL_SUMS] = {0};
    assert_true(rf_parse_tags("hi-lo", system.tag, NULL));
    rf_prepare_count(&system, &(struct casino_rules){.decks = 6});
    for (int count = -6; count <= 6; count++) {
        const int64_t times = 100000,
                      gains = (int64_t)((count - 0.5) * (40 + count - 0.5) * (double)times);
        memcpy(sums[count - system.least],
               (int64_t[]){times, times * count * LEVELS_A_COUNT, gains,
                           gains * gains / times + times},
               sizeof *sums);
    }
    struct crossing line, parabola;
    assert_true(rf_find_crossing(&system, (const int64_t(*)[TRIAL_SUMS])sums, 1, false, &line));
    assert_true(rf_find_crossing(&system, (const int64_t(*)[TRIAL_SUMS])sums, 1, true, &parabola));
    assert_true(line.level < 0.3);
    assert_near(parabola.level, 0.5, 0.001);
}
