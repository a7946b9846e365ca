/* Charts, compare and solve, as a user runs them. */
#include "support/shell.h"
#include "support/test.h"

#define COMPARE "riffle blackjack compare --seed 1 --packs 20k "

TEST(the_saved_chart_plays_as_best_and_its_cells_are_in_the_result)
{
    output_of("riffle blackjack solve --chart b.csv &&" COMPARE "best b.csv --format json | jq -e '"
              ".pairs[0].difference == {mean: 0, se: 0, low: 0, high: 0} and .pairs[0].verdict == "
              "\"not distinguishable\""
              " and .settings.charts[0] == .settings.charts[1] and (.settings.charts[1][0] | "
              "startswith(\"H4,H,H\"))'");
}

TEST(a_sweep_leads_in_words_and_is_drawn)
{
    const char *text = output_of(COMPARE "stick:17..20");
    assert_contains(text, "stick:17 has the best win rate: it leads stick:18 by");
    assert_contains(text, "●");
    assert_contains(output_of(COMPARE "stick:15 stick:14 --packs 1k"), "not distinguishable");
    assert_null(strstr(output_of(COMPARE "stick:17 stick:21 --packs 99"), "distinguishable"));
}

TEST(solve_says_what_it_is_exact_for_and_colours_only_a_terminal)
{
    const char *text = output_of("riffle blackjack solve --strategy stick:17");
    assert_contains(text, "exact for the first game from a full pack at a table of one");
    assert_contains(text, "40.882366%");
    assert_null(strchr(text, '\033'));
    assert_contains(
        output_of("NO_COLOR= TERM=xterm script -qec 'riffle blackjack solve' /dev/null"),
        "\033[30;43m S");
    assert_null(strchr(
        output_of("NO_COLOR=1 TERM=xterm script -qec 'riffle blackjack solve' /dev/null"), '\033'));
}

TEST(casino_plays_are_noted_once)
{
    struct ran ran = shell("echo 11,D,D,D,D,D,D,D,D,D,H >d.csv; " COMPARE
                           "d.csv ./d.csv 2>&1 | grep -c fallback");
    assert_string_equal(ran.out, "1\n");
}

TEST(a_charts_name_stays_text)
{
    assert_contains(
        output_of(
            "echo 16,S,S,S,S,S,H,H,H,H,H | tee '=a,\"b' >\"$(printf 'x\\033\\377')\"; " COMPARE
            "=a* x* --format csv"),
        "pairs,\"'=a,\"\"b | x??\",difference,");
}

TEST(wrong_strategies_are_refused_with_the_cause)
{
    assert_refused("riffle blackjack solve --chart same --output same", 2, "a file of its own");
    assert_refused("echo 16,S,S,S,S,S,H,H,H,H,H >my.csv; riffle blackjack solve --strategy my.csv "
                   "--chart my.csv",
                   2, "a file of its own");
    assert_refused(COMPARE "stick:17", 2, "two strategies or more");
    assert_refused(COMPARE "stick:20..12", 2, "not a sweep");
    assert_refused(COMPARE "stick:1..21 stick:1..21", 2, "at most 32");
    assert_refused(COMPARE "stick:17 bset", 2, "'bset' is not a strategy");
    assert_refused(COMPARE "stick:17 gone.csv", 1, "cannot read gone.csv");
    assert_refused(COMPARE "stick:17 /dev/zero", 1, "over the limit");
    assert_refused("echo 16,S >bad.csv; " COMPARE "stick:17 bad.csv", 1,
                   "bad.csv:1:1: this row has 1 play");
    assert_refused(COMPARE "stick:16..17 --seat 2", 2, "no seat 2");
    assert_refused(COMPARE "stick:16..17 --precision 1e-5", 0, "it would take about");
}

TEST(a_chart_may_give_each_play_as_a_hand_versus_a_card)
{
    output_of("for up in 2 3 4 5 6 7 8 9 10 A; do echo 16 vs $up S; done >versus.txt;"
              "echo 16,S,S,S,S,S,S,S,S,S,S >row.csv; riffle blackjack compare versus.txt row.csv"
              " --packs 1 --format json | jq -e '.settings.charts | .[0] == .[1]'");
}
