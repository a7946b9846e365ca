/* The sim command and the command line itself, as a user runs them. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle blackjack sim --seed 1"

TEST(deal_piped_to_score_adds_up_to_the_wins_of_sim)
{
    output_of("run='--players 3 --seed 9 --first 4294960000 --packs 20001';"
              "riffle blackjack deal $run | riffle blackjack score --strict |"
              " awk '{a+=$2; b+=$4; c+=$6; d+=$8} END {print a, b, c, d}' >scored;"
              "riffle blackjack sim $run --format json |"
              " jq -r '[.seats[].wins, .dealer.wins] | join(\" \")' | diff - scored");
}

TEST(json_has_the_documented_names)
{
    output_of("riffle blackjack sim --players 2 --packs 1k --seed 18446744073709551615 --threads 2"
              " --kernel portable --confidence 99% --output r.JSON; jq -e '"
              ".format_version == 2 and .game == \"blackjack\" and .command == \"sim\""
              " and .seed == \"18446744073709551615\" and .packs == 1000 and .confidence == 0.99"
              " and .settings == {players: 2, strategies: [\"stick:17\", \"stick:17\"], max_games: "
              "13, detail: false}"
              " and .ranges == [{first: \"0\", packs: \"1000\"}]"
              " and (.run | .threads == 2 and .kernel == \"portable\" and .partial == false)"
              " and (.seats[1] | .wins + .losses + .ties + .both_bust) == .games"
              " and .dealer.wins == ([.seats[].losses] | add)"
              " and (.seats[0] | [.win_rate, .margin, .wins_per_pack] | all(.low < .mean and"
              " .mean < .high and .se > 0)) and (.tallies | all(type == \"string\"))' r.JSON");
}

TEST(csv_is_one_table_with_the_numbers_of_the_json)
{
    output_of(SIM " --packs 1k --output r.csv; " SIM " --packs 1k --output r.json;"
                  "grep ^seats,1,win_rate, r.csv | cut -d, -f4- | sed 's/.*/[&]/' >row;"
                  "jq -e --slurpfile row row '[.seats[0].win_rate[]] == $row[0]' r.json");
    assert_string_equal(output_of("head -1 r.csv; awk -F, 'NF != 7' r.csv"),
                        "table,key,metric,mean,se,low,high\n");
}

TEST(a_drawn_seed_is_shown_and_repeats_the_run)
{
    output_of("riffle blackjack sim --packs 1k >a; riffle blackjack sim --packs 1k >b; ! cmp a b &&"
              " riffle blackjack sim --packs 1k --seed $(sed -n 's/.*seed //p' a) | cmp - a");
}

/* Waits until the handler for SIGINT, bit 1 of SigCgt, is in place. */
#define INTERRUPTED(signal, options)                                                               \
    "env --default-signal=INT " SIM " --packs 1e13 " options " & pid=$!;"                          \
    "is_ready() { grep -q '^Name:.riffle' /proc/$pid/status &&"                                    \
    " grep -Eq '^SigCgt:.*[4567cdef]..[2367abef]$' /proc/$pid/status; }; await is_ready;"          \
    "kill -" signal " $pid; wait $pid"

TEST(an_interrupted_run_prints_what_it_has_marked_as_partial)
{
    struct ran ran = shell(INTERRUPTED("INT", ""));
    assert_int_equal(ran.status, 130);
    assert_contains(ran.out, "partial");
    assert_contains(ran.out, "win rate");
    assert_int_equal(shell(INTERRUPTED("TERM", "--output cut.json")).status, 143);
    output_of("jq -e .run.partial cut.json && jq 'del(.run)' cut.json >a &&" SIM
              " --packs $(jq .packs a) --format json | jq 'del(.run)' | cmp - a");
}

TEST(only_a_terminal_gets_a_progress_bar)
{
    assert_string_equal(shell(SIM " --packs 1k").err, "");
    const char *screen = output_of("TERM=xterm script -qec '" SIM " --packs 1k' /dev/null");
    assert_contains(screen, "] 100%");
    assert_contains(screen, "packs/s  0 s left");
}

TEST(an_output_that_cannot_be_written_is_reported_before_the_run)
{
    assert_refused(SIM " --packs 1e13 --output nowhere/r.json", 1, "cannot write nowhere/r.json");
    assert_refused(SIM " --packs 1e13 --output .", 1, "Is a directory");
}

TEST(a_result_that_cannot_be_saved_is_printed)
{
    struct ran ran = shell(SIM " --packs 1k --output /dev/full");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "win rate");
}

TEST(bad_usage_exits_2_and_names_the_cause)
{
    assert_refused("riffle", 2, "--help");
    assert_refused("riffle poker sim", 2, "unknown game 'poker'");
    assert_refused("riffle blackjack run", 2, "no command 'run'");
    assert_refused(SIM " --strict", 2, "this command takes no --strict");
    assert_refused(SIM " --packs", 2, "missing argument");
    assert_refused(SIM " 1000", 2, "only options");
    assert_refused(SIM " --packs 0", 2, "--packs takes a whole number from 1");
    assert_refused(SIM " --players 6", 2, "from 1 to 5");
    assert_refused(SIM " --players 3 --strategy stick:15 --strategy stick:16", 2,
                   "2 strategies for 3");
    assert_refused(SIM " --format xml", 2, "must be text");
    assert_refused(SIM " --confidence 95", 2, "fraction");
    assert_refused("riffle gongzhu score --scoring mine", 2, "p1148, common or scrofazero");
}

TEST(help_has_examples)
{
    assert_contains(output_of("riffle --version"), "kernels: portable");
    assert_contains(output_of("riffle blackjack sim --help"), "Examples:\n  riffle blackjack sim");
}
