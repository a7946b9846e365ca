/* play writes rows, deal prints shoes, and solve says what a chart's cells cost. */
#include "support/shell.h"
#include "support/test.h"

TEST(the_rows_are_the_same_on_any_kernel_and_in_shards)
{
    output_of("play() { riffle casino play --strategy stick:17 --players 3 --seed 1 --shoes 300 "
              "\"$@\"; };"
              "play >whole && play --kernel portable | cmp - whole &&"
              " { play --shard 0/2; play --shard 1/2 | sed 1d; } | cmp - whole");
}

TEST(they_have_the_columns_of_the_manual_and_a_file_is_json_by_its_name)
{
    assert_string_equal(output_of("riffle casino play --seed 1 --pays 6:5 | sed -n '1p;8p'"),
                        "shoe,round,seat,cards_left,count,bet,first,second,up,dealer,hands,net\n"
                        "0,7,1,275,0,1,10,1,4,14,1,1.2\n");
    assert_string_equal(
        output_of(
            "riffle blackjack play --seed 1 --players 2 --output rows.JSONL && sed 1q rows.JSONL"),
        "{\"pack\":0,\"game\":1,\"seat\":1,\"up\":4,\"total\":18,\"dealer\":24,\"result\":\"win\"}"
        "\n");
    assert_contains(shell("riffle blackjack play --seed 1 --output rows.xlsx").err,
                    "this writes CSV");
    assert_string_equal(shell("riffle blackjack play --seed 1 --output rows.csv").err, "");
}

TEST(an_endless_stream_ends_quietly_when_its_pipe_closes)
{
    const struct ran ran = shell(
        "for game in 'blackjack play' 'casino play' 'casino deal'; do"
        " { riffle $game --seed 1 --packs 1e13 || echo $? >&2; } | head -n 5000 | wc -l; done");
    assert_string_equal(ran.out, "5000\n5000\n5000\n");
    assert_string_equal(ran.err, "141\n141\n141\n");
}

TEST(an_option_of_estimates_is_refused_by_name)
{
    assert_refused("riffle casino play --precision 0.1", 2, "this command takes no --precision");
    assert_refused("riffle casino play --format html", 2, "csv");
    assert_refused("riffle casino play --count hi-lo --indices insure:x", 2, "insure:x");
}

TEST(a_shoe_is_a_line_of_letters)
{
    assert_string_equal(output_of("riffle casino deal --seed 1 --shoes 2 | awk '{ print substr($0, "
                                  "1, 8), length }' | sed 1q"),
                        "9T735283 312\n");
}

TEST(the_costs_of_a_charts_cells_add_up_to_its_gap_from_the_best)
{
    static const char *const GAMES[][2] = {{"blackjack solve --gymnasium sab", ".ev"},
                                           {"blackjack solve --objective margin", ".margin"},
                                           {"casino solve --decks 1 --surrender late", ".ev"}};
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        assert_string_equal(
            shell(
                "riffle %s --format json --chart best.csv >best.json &&"
                " riffle %s --strategy stick:15 --format json | jq --slurpfile best best.json -c '"
                "[(.best.value - ($best[0] | %s), .best.value - %s - .best.gap,"
                "  (.costs | map(.cost) | add) - .best.gap | fabs < 1e-11),"
                " .costs[0].cost >= .costs[1].cost, .best.gap > 0.01]' &&"
                " riffle %s --strategy best.csv --format json | jq -c '[.best.gap == 0, .costs]'",
                GAMES[i][0], GAMES[i][0], GAMES[i][1], GAMES[i][1], GAMES[i][0])
                .out,
            "[true,true,true,true,true]\n[true,null]\n");
}

TEST(one_wrong_cell_is_named_with_its_whole_cost)
{
    assert_string_equal(
        output_of("riffle blackjack solve --gymnasium sab --chart best.csv >/dev/null &&"
                  " sed -i 's/^H13,S/H13,H/' best.csv && riffle blackjack solve --gymnasium sab"
                  " --strategy best.csv --format json | jq -c '[(.costs[] | .hand, .up_card, "
                  ".play, .best),"
                  " (.best.value * 1e10 | round)]'"),
        "[\"H13\",\"2\",\"H\",\"S\",-431131054]\n");
    assert_refused("riffle blackjack solve --gymnasium sab --players 2", 2, "one player");
}
