/* --vary and results side by side, as a user meets them. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle casino sim --seed 1 --strategy stick:17 --decks 1 --no-variance-reduction "
#define SAME "same() { jq -e 'del(.run)' \"$1\" >.a && jq 'del(.run)' \"$2\" | cmp - .a; };"

/* Prints each point's values as options. */
#define OPTIONS                                                                                    \
    "jq -r '.points[].values | to_entries | map(select(.value != false) | \"--\" + .key +"         \
    " if .value == true then \"\" else \" \\(.value)\" end) | join(\" \")'"

SLOW_TEST(each_point_is_the_result_of_that_point_alone)
{
    static const char *const SWEEPS[][2] = {
        {"blackjack sim --seed 1 --packs 9001", "players=2,1 --vary detail"},
        {"blackjack solve", "objective"},
        {"gongzhu sim --seed 1 --packs 20", "strategy=random,search:2 --vary teams=yes"},
        {"casino sim --seed 1 --shoes 601 --decks 1 --no-variance-reduction",
         "penetration=0.5,0,1 --vary players=1,7"},
        {"casino sim --seed 1 --shoes 601 --decks 2 --count hi-lo --indices illustrious-18",
         "'bets=1:1,2:4;0:0,3:9' --vary cut=70,68"},
        {"casino sim --seed 1 --shoes 601 --strategy stick:17 --variance-reduction", "cut=9,200"},
        {"casino sim --seed 1 --shoes 99 --decks 1 --no-variance-reduction --bets 1:1,2:4",
         "count=hi-lo,zen --vary strategy=stick:16..17"},
        {"casino solve --decks 1 --up 10", "'hand=10,6;8,8'"}};
    for (int i = 0; i < COUNT_OF(SWEEPS); i++) {
        struct ran ran = shell(
            "run='riffle %s --format json'; $run --vary %s >sweep &&"
            " jq -ec '.points[] | del(.values, .difference)' sweep >points && " OPTIONS
            " sweep | while read -r its; do $run $its | jq -c 'del(.run)'; done | cmp - points",
            SWEEPS[i][0], SWEEPS[i][1]);
        if (ran.status)
            fail_msg("%s: %s%s", SWEEPS[i][1], ran.out, ran.err);
    }
}

TEST(more_cuts_than_one_pass_serves_are_each_played_as_alone)
{
    output_of("run='riffle casino sim --seed 1 --shoes 50 --no-variance-reduction --strategy "
              "stick:17 --format json';"
              "$run --vary cut=0..312:4 | jq -ec '.points[63, 64, 78].tallies' >points &&"
              "for cut in 252 256 312; do $run --cut $cut | jq -c .tallies; done | cmp - points");
}

TEST(values_are_listed_or_ranged_and_the_last_setting_changes_fastest)
{
    assert_string_equal(
        output_of(SIM "--shoes 1 --vary 'penetration=10%..0.3:0.1, 1' --vary no_das --format json |"
                      "jq -jc '.points[0, 1, 4, 7].values | .penetration += 0'"),
        "{\"penetration\":0.1,\"no-das\":false}{\"penetration\":0.1,\"no-das\":true}"
        "{\"penetration\":0.3,\"no-das\":false}{\"penetration\":1,\"no-das\":true}");
}

TEST(none_leaves_a_list_empty)
{
    assert_string_equal(
        output_of(
            SIM
            "--shoes 1 --count hi-lo --decks 6 --vary --indices=none,illustrious-18 --format json |"
            "jq -c '[.points[].settings.index_plays | length]'"),
        "[0,18]\n");
}

TEST(a_wrong_sweep_is_refused_with_its_cause_before_any_play)
{
    static const char *const WRONG[][2] = {
        {"--vary cut=10,53", "with cut 53: the cut cannot come after 53 cards"},
        {"--vary surrender --vary no-peek", "with surrender late, no-peek true: late surrender"},
        {"--vary decks=2,4", "--decks is both given and varied"},
        {"--vary player=1,2", "did you mean players?"},
        {"--vary das=true,false", "write no-das, not das"},
        {"--vary seed=1,2", "seed cannot be varied"},
        {"--vary players", "needs its values"},
        {"--vary players=1,,2", "--players is empty"},
        {"--vary players=1..8", "from 1 to 7"},
        {"--vary players=5..1", "rises by a whole step"},
        {"--vary players=1..3,2", "has players 2 twice"},
        {"--vary penetration=0.5..0.9", "by a step that it names"},
        {"--vary h17 --vary h17", "varied twice"},
        {"--vary h17 --vary no-das --vary players=1,2", "one setting or two"},
        {"--vary penetration=0..1:0.001", "at most 1,000 points"},
        {"--vary penetration=0..1:1e-300", "at most 1,000 points"},
        {"--vary penetration=0..1:0.002 --vary h17", "at most 1,000 points"},
        {"--count ko --vary bets=1:1,2:4", "part the values with semicolons"},
        {"--vary h17 --explain", "a sweep cannot replay"}};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        char command[200];
        snprintf(command, sizeof command, SIM "--shoes 1e9 %s", WRONG[i][0]);
        assert_refused(command, 2, WRONG[i][1]);
    }
    assert_refused("riffle blackjack solve --vary objective --chart a.csv", 2, "saves one chart");
    assert_refused("echo 16,S,S,S,S,S,H,H,H,H,H >a.csv;"
                   "riffle blackjack sim --vary strategy=best,a.csv --output a.csv",
                   2, "would replace a file");
}

TEST(shards_checkpoints_kernels_and_threads_give_the_same_bits)
{
    output_of(SAME "run='" SIM "--vary cut=30,20 --vary h17 --shoes'; rm -f saved.json;"
                   "$run 1001 --threads 1 --output 1.json &&"
                   "$run 1001 --shard 0/2 --kernel portable --output a.json &&"
                   "$run 1001 --shard 1/2 --threads 3 --output b.json &&"
                   "riffle merge b.json a.json --output 2.json && same 1.json 2.json &&"
                   "$run 333 --checkpoint saved.json && $run 1001 --checkpoint saved.json &&"
                   "same 1.json saved.json");
    assert_refused(SIM "--vary cut=30,21 --vary h17 --checkpoint saved.json", 1,
                   "at point 3: cut is 20, not 21");
    assert_refused(SIM "--checkpoint saved.json", 1, "it is a sweep, but this run is not");
    assert_refused("jq '.points |= reverse' 1.json >x; riffle merge x", 1, "checksum");
    assert_refused("jq '.points[3].tallies[0] = \"-1\"' 1.json >x; riffle merge x", 1,
                   "cannot be true");
    assert_refused("jq '.settings.sweep.vary.cut = [1]' 1.json >x; riffle merge x", 1, "damaged");
    assert_contains(output_of("jq '.points[1]' 1.json >x; riffle merge x"), "hits soft 17");
}

TEST(a_precision_is_for_every_point_and_every_difference)
{
    output_of("riffle blackjack sim --seed 1 --vary players=1,5 --precision 0.002 --format json |"
              "jq -e '.run.precision_reached and ([.points[] | .difference, .seats[].win_rate |"
              " .high - .mean] | max | . <= 0.002 and . > 0.0019)'");
}

TEST(the_text_says_what_a_rule_costs)
{
    const char *text = output_of("riffle casino solve --decks 1 --vary h17");
    assert_contains(text, "With h17 true, the expectation is 0.188043% lower than with h17 false.");
    assert_contains(text, "true     -0.043977%       -0.188043%");
}

TEST(csv_has_the_table_of_points_and_each_points_own)
{
    const char *csv = output_of("riffle blackjack sim --packs 1k --vary players=1..2 --format csv");
    assert_contains(csv, "\nsettings,1,vary=players,1,,,\n");
    assert_contains(csv, "\npoints,1,difference,0,0,0,0\n");
    assert_contains(csv, "\npoints.seats,2 | 2,win_rate,0.");
}

SLOW_TEST(bets_prices_each_point_of_a_sweep_or_of_several_results)
{
    output_of(
        "run='" SIM "--count hi-lo --shoes 2k'; price='riffle casino bets --spread 1-4';"
        "$run --vary cut=20,40 --output sweep.json && $run --cut 20 --output 20.json &&"
        "$run --cut 40 --shard 0/2 --output a.json && $run --cut 40 --shard 1/2 --output b.json &&"
        "$price 20.json --output 1.json && $price a.json b.json --output 2.json &&"
        "$price sweep.json --output 3.json && $price b.json 20.json a.json --output 4.json &&"
        "riffle merge 4.json --format json | cmp - 4.json && jq -se '"
        " (.[:2] | map(.bets)) as $alone | [.[2].points[].bets] == $alone and"
        " [.[3].points[1, 0].bets] == $alone and [.[3].points[].values] == [{cut: 40}, {cut: 20}]"
        " and (.[3].points[1].difference | .high - .mean) - ([$alone[].score | .high - .mean] | "
        "add) > -1e-9' [1-4].json");
    assert_refused(SIM "--shoes 1 --output flat.json; riffle casino bets 20.json flat.json", 1,
                   "count none");
    assert_refused(SIM "--shoes 1 --count ko --vary 'bets=1:1;1:1,2:2' --output x.json; riffle "
                       "casino bets x.json --spread 1-2",
                   2, "points are ramps");
    assert_refused("riffle casino bets 20.json a.json", 0, "shards of shoes 0 to 1999");
    assert_refused("riffle merge 4.json 4.json", 1, "is a table of results");
    assert_refused(
        "riffle blackjack sim --packs 1 --output x.json; riffle casino bets 20.json x.json", 1,
        "a result of blackjack sim cannot stand beside one of casino sim");
}

TEST(a_page_of_results_that_differ_opens_with_them_side_by_side)
{
    const char *page =
        output_of("for p in 3 1 2; do riffle blackjack sim --packs 1k --seed $p --players $p"
                  " --output p$p.json; done; riffle report p3.json p1.json p2.json |"
                  " grep -oE '<h1>[^.:]*:?|<figcaption>Seat[^<]*|<polyline|<nav>' | cut -c1-32");
    assert_string_equal(page, "<h1>Seat 1&#39;s win rate runs f\n<figcaption>Seat 1&#39;s win rat\n"
                              "<polyline\n<nav>\n<h1>players 3:\n<h1>players 1:\n<h1>players 2:\n");
}

TEST(results_with_different_headlines_are_not_compared)
{
    assert_string_equal(
        output_of(
            "run='" SIM
            "--count ko --shoes 200 --output'; $run flat.json; $run ramp.json --bets 1:1,2:2;"
            "for order in 'flat.json ramp.json' 'ramp.json flat.json'; do riffle report $order |"
            " grep -oE '<section>|<h1>bets [^ ]*'; done"),
        "<h1>bets none:\n<h1>bets 1:1,2:2:\n<h1>bets 1:1,2:2:\n<h1>bets none:\n");
}

TEST(a_number_is_plotted_as_lines_and_a_choice_as_intervals)
{
    assert_string_equal(
        output_of("for vary in 'cut=9,20,30' 'h17 --vary cut=9,20,30' 'double --vary h17'; do " SIM
                  "--shoes 200 --format svg --vary $vary >picture;"
                  " echo $(grep -c '<polyline' picture) $(grep -c '<circle' picture); done"),
        "1 3\n2 6\n0 8\n");
}
