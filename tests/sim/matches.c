/* Gongzhu's matches, against the plain reference. */
#include "gongzhu/players/exposure.h"
#include "reference/judges/picked_settings.h"
#include "reference/judges/samples.h"
#include "support/studies.h"

enum { MATCHES = 600, SEED = 7, FIRST = 5 };

static struct reference_match play_plainly(uint64_t number, unsigned heuristic_seats, bool teams,
                                           bool exposes)
{
    struct reference_match match = {SEED, number, teams, heuristic_seats,
                                    .exposure =
                                        exposes ? (const int8_t *)&RF_HEURISTIC_EXPOSURE : NULL};
    while (!match.is_over)
        reference_next_deal(&match);
    return match;
}

static riffle_result *run_matches(riffle_settings *settings, bool exposes, enum kernel kernel)
{
    set_to(settings, "match", "true");
    set_to(settings, "scoring", "common");
    set_to(settings, "expose", exposes ? "true" : "false");
    riffle_study *study = riffle_study_new(settings, NULL);
    riffle_settings_free(settings);
    return run_once(
        study, (riffle_run_options){.seed = SEED, FIRST, MATCHES, .kernel = rf_kernel_id(kernel)});
}

TEST(every_kernel_plays_the_references_matches_and_their_error_is_the_spread_of_those)
{
    int ties = 0;
    for (int variant = 0; variant < 4; variant += (int)case_step()) {
        const unsigned seats = (unsigned[]){0, 9, 4, 15}[variant];
        const bool teams = variant % 2, exposes = variant / 2;
        double wins[4] = {0}, totals[4] = {0}, deals = 0, squares = 0;
        for (uint64_t number = FIRST; number < FIRST + MATCHES; number++) {
            const struct reference_match match = play_plainly(number, seats, teams, exposes);
            for (int seat = 0; seat < 4; seat++) {
                wins[seat] += match.share[seat] / MATCHES;
                totals[seat] += (double)match.total[seat] / MATCHES;
                ties += match.share[seat] > 0 && match.share[seat] < 1;
            }
            deals += (double)match.deals / MATCHES;
            squares += match.share[0] * match.share[0] / MATCHES;
        }
        FOR_EACH_KERNEL (kernel) {
            riffle_settings *settings = riffle_settings_new("gongzhu sim", NULL);
            for (int seat = 0; seat < 4; seat++)
                set_to(settings, "strategy", seats >> seat & 1 ? "heuristic" : "random");
            set_to(settings, "teams", teams ? "true" : "false");
            riffle_result *result = run_matches(settings, exposes, kernel);
            for (int seat = 0; seat < 4; seat++) {
                assert_near(estimate_of(result, "seats", seat, "match_wins").mean, wins[seat],
                            1e-9);
                assert_near(estimate_of(result, "seats", seat, "total").mean, totals[seat], 1e-9);
            }
            assert_near(estimate_of(result, "seats", 0, "match_wins").se,
                        sqrt((squares - *wins * *wins) / (MATCHES - 1)), 1e-9);
            assert_near(estimate_of(result, NULL, 0, "deals_per_match").mean, deals, 1e-9);
            riffle_result_free(result);
        }
    }
    assert_true(ties > 0);
}

TEST(a_comparison_plays_each_match_from_both_sides)
{
    double wins = 0, deals = 0;
    for (uint64_t i = 0; i < UINT64_C(2) * MATCHES; i++) {
        const struct reference_match match =
            play_plainly(FIRST + i / 2, i % 2 ? 10 : 5, true, false);
        wins += match.share[i % 2] / (2 * MATCHES);
        deals += (double)match.deals / (2 * MATCHES);
    }
    riffle_settings *settings = riffle_settings_new("gongzhu compare", NULL);
    set_to(settings, "strategy", "heuristic");
    set_to(settings, "strategy", "random");
    riffle_result *result = run_matches(settings, false, KERNEL_PORTABLE);
    assert_near(estimate_of(result, "strategies", 0, "match_wins").mean, wins, 1e-9);
    assert_near(estimate_of(result, NULL, 0, "deals_per_match").mean, deals, 1e-9);
    riffle_result_free(result);
}
