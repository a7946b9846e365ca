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

TEST(best_says_that_it_is_for_a_table_of_one)
{
    assert_refused(COMPARE "best stick:17 --players 2", 0, "solved for a table of one");
    assert_string_equal(shell(COMPARE "best stick:17").err, "");
}

TEST(a_strategy_is_measured_at_a_table_with_error_bars)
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
    assert_refused("riffle blackjack solve --strategy best:table", 2, "needs a table");
    assert_refused("riffle blackjack solve --players 2 --seat 1 --others best:table", 2,
                   "cannot be their strategy");
    assert_refused(
        "riffle blackjack sim --players 2 --strategy best:table --strategy best:table:margin", 2,
        "cannot share a table");
}
