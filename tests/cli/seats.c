/* A seat among others, as a user meets it. tests/figures judges the charts that are found for one.
 */
#include "support/shell.h"
#include "support/test.h"

#define COMPARE "riffle blackjack compare --seed 1 --packs 1k "

TEST(the_others_play_as_they_would_in_a_simulation_and_are_stored)
{
    output_of("echo 16,S,S,S,S,S,S,S,S,S,S >o.csv;" COMPARE
              "stick:15 stick:16 --players 3 --seat 2 --others o.csv --output c.json &&"
              "riffle blackjack sim --seed 1 --packs 1k --players 3 --strategy o.csv --strategy"
              " stick:16 --strategy o.csv --output s.json && rm o.csv &&"
              "riffle merge c.json --format json | jq -e --slurpfile sim s.json"
              " '.strategies[1].win_rate == $sim[0].seats[1].win_rate'");
}

TEST(a_lone_players_chart_is_the_best_for_one_and_keeps_its_name_in_company)
{
    output_of(COMPARE
              "best:margin stick:17 --format json >one.json &&" COMPARE
              "best:alone:margin stick:17 --players 5 --format json |"
              "jq -e --slurpfile one one.json '.settings.charts == $one[0].settings.charts'");
}

SLOW_TEST(a_strategy_is_measured_at_a_table_with_error_bars)
{
    output_of("riffle blackjack solve --players 3 --strategy stick:17 --format json | jq -e"
              " '.method == \"simulation\" and (.win_rate | (.mean - 0.40883 | fabs) < 4 * .se and"
              " .se < 0.0002) and .gain.high < -0.02'");
}

TEST(a_table_that_cannot_be_solved_is_refused)
{
    assert_refused("riffle blackjack solve --seat 2", 2, "--seat needs --players");
    assert_refused("riffle blackjack solve --players 2 --seat 3", 2, "there is no seat 3");
    assert_refused("riffle blackjack solve --players 2 --others best", 2, "--others needs --seat");
}
