/* The charts that are found for a seat, on packs that had no part in finding them. */
#include "support/shell.h"
#include "support/test.h"

#define SEAT "--players 5 --seat 3 --objective margin "

static void solve_once(void)
{
    output_of("[ -e found.csv ] || riffle blackjack solve " SEAT "--chart found.csv");
}

TEST(it_beats_every_threshold_and_both_charts_for_a_lone_player)
{
    solve_once();
    output_of("riffle blackjack compare " SEAT "--seed 1 --packs 2M --format json found.csv"
              " stick:12..20 stick:16/18 stick:17/18 stick:17/19 stick:18/19 best:alone "
              "best:alone:margin |"
              "jq -e '.strategies[1:] | length == 15 and all(.difference.high < 0)'");
}

/* Each group's intervals hold together at 99.9%, so a best chart fails once in a hundred seeds at
 * most. The poor chart shows that a gain would be seen. */
TEST(no_change_of_one_cell_gains)
{
    solve_once();
    const char *gains = output_of(
        "riffle blackjack solve --objective margin --chart lone.csv >/dev/null;"
        "gains() { rm -f changed-*; for row in $(grep -oE '^[HS]([4-9]|1.|20),' $1); do"
        " awk -F, -v OFS=, -v row=$row -v up=$2 '$1 \",\" == row {$up = $up == \"H\" ? \"S\" : "
        "\"H\"} 1'"
        " $1 >changed-$row.csv; done;"
        " riffle blackjack compare " SEAT "--seed 2 --packs 2M --confidence 0.999 --format json"
        " $1 changed-* | jq -j '.strategies[1:] | if length == 26 then any(.difference.low > 0)"
        " else error end, \" \"'; };"
        "for up in 2 3 4 5 6 7 8 9 10 11; do gains found.csv $up; done; gains lone.csv 2");
    assert_string_equal(gains, "false false false false false false false false false false true ");
}

/* On any kernel and threads. */
TEST(the_name_stands_for_the_chart_that_solve_finds)
{
    solve_once();
    assert_string_equal(
        output_of(
            "riffle blackjack sim --packs 1 --players 5 --threads 3 --format json --strategy"
            " stick:17 --strategy stick:17 --strategy best:margin --strategy stick:17"
            " --strategy stick:17 | jq -r '.settings.charts[2][:28][]' >named;"
            "tail -n +2 found.csv | head -28 | cmp - named && grep -E '^(H1[5-8]|S1[7-9])' named"),
        "H15,H,H,H,H,H,H,H,H,H,H\nH16,H,H,H,S,H,H,H,H,H,H\nH17,S,S,S,S,S,S,H,H,H,H\n"
        "H18,S,S,S,S,S,S,S,S,S,S\nS17,H,H,H,H,H,H,H,H,H,H\nS18,S,S,S,S,S,S,S,H,H,H\n"
        "S19,S,S,S,S,S,S,S,S,S,S\n");
}

TEST(both_objectives_can_share_a_table_and_the_others_can_play_their_best)
{
    output_of("run='--players 2 --seed 1 --packs 1 --format json';"
              "riffle blackjack sim $run --strategy best --strategy best:margin >both.json &&"
              "riffle blackjack compare $run best:alone best:alone:margin --seat 1 --others"
              " best:margin | jq -e --slurpfile both both.json '.settings | .charts[1] as $lone |"
              " $both[0].settings.charts as [$wins, $margin] |"
              " $margin != $lone and $margin != $wins and .others_chart != $lone'");
}
