/* Intervals, and how they are printed. */
#include "result/report/figures.h"
#include "support/studies.h"

TEST(critical_values_match_tables_of_students_t)
{
    assert_near(rf_critical_value(0.95, RIFFLE_MAX_PACKS), 1.959963985, 1e-9);
    assert_near(rf_critical_value(0.95, 101), 1.983972, 1e-6);
    assert_near(rf_critical_value(0.99, 101), 2.625891, 1e-6);
}

/* Each pack is one trial. */
static riffle_estimate share_of(int64_t events, int64_t packs)
{
    return rf_share_of_packs(&(struct sample){.packs = (uint64_t)packs, .confidence = 0.95},
                             events);
}

TEST(a_rare_event_gets_wilsons_interval)
{
    assert_near(share_of(0, 1000000).low, 0, 0);
    assert_near(share_of(0, 1000000).high, 3.8414e-6, 1e-9);
    assert_near(share_of(5, 1000000).low, 2.1357e-6, 1e-9);
    assert_near(share_of(5, 1000000).high, 11.7057e-6, 1e-9);
    assert_near(share_of(1000000, 1000000).low, 1 - 3.8414e-6, 1e-9);
}

TEST(one_event_in_the_longest_run_keeps_its_error)
{
    /* Half the packs have 8 games and half 10, and all but one game is a win. */
    const int64_t half = (int64_t)RIFFLE_MAX_PACKS / 2, games = 18 * half, squares = 164 * half;
    const int64_t tally[] = {games, games - 1, squares, squares - 8, squares - 15};
    struct sample sample = {tally, 2, RIFFLE_MAX_PACKS, 0.95};
    int64_t room[5];
    struct sample lost = rf_combine(&sample, 0, (const int[]){1, -1}, room);
    riffle_estimate share = rf_estimate_share(&lost, rf_mean(&lost, 1), rf_mean(&lost, 0));
    assert_near(share.se * (double)games, 1, 1e-9);
}

TEST(the_longest_run_loses_no_precision)
{
    const int64_t packs = (int64_t)RIFFLE_MAX_PACKS, half = packs / 2;
    const int64_t tally[] = {30 * half + 31 * half, 900 * half + 961 * half};
    struct sample sample = {tally, 1, RIFFLE_MAX_PACKS, 0.95};
    assert_near(rf_estimate_count(&sample, 0).se, 0.5e-7, 1e-20);
}

TEST(too_few_packs_give_no_error_bar_and_say_so)
{
    riffle_result *result =
        run_once(new_sim((riffle_blackjack_sim_options){0}), (riffle_run_options){.packs = 99});
    char *text = written(result, RIFFLE_TEXT), *json = written(result, RIFFLE_JSON);
    assert_true(isnan(estimate_of(result, "seats", 0, "win_rate").se));
    assert_contains(text, "Too few packs for an error bar");
    assert_null(strstr(text, "±"));
    assert_contains(json, "\"se\": null");
    free(text);
    free(json);
    riffle_result_free(result);
}

static void assert_printed(double mean, double reach, unsigned style, const char *wanted)
{
    struct metric metric = {.style = style};
    riffle_estimate estimate = {mean, reach / 2, mean - reach, mean + reach};
    assert_string_equal(rf_estimate_figure(estimate, metric, rf_decimals(reach, metric)).text,
                        wanted);
}

TEST(no_more_digits_are_printed_than_the_error_supports)
{
    assert_printed(0.4075312, 0.0000412, PERCENT, "40.753% ± 0.005");
    assert_printed(0.4075312, 0.0123, PERCENT, "40.8% ± 1.3");
    assert_printed(-58.5512, 7.2, 0, "-59 ± 8");
    assert_printed(-0.0001, 0.045, 0, "0.00 ± 0.05");
}
