/* The casino commands, as a user runs them. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle casino sim --seed 1 --strategy stick:17 "

TEST(rules_that_contradict_each_other_are_refused_with_the_cause)
{
    static const char *const WRONG[][2] = {
        {SIM "--surrender late --no-peek", "late surrender comes after the peek"},
        {SIM "--resplit-aces --max-hands 2", "cannot be split again"},
        {SIM "--no-das --max-hands 1", "nothing is split"},
        {SIM "--penetration 0.5 --cut 100", "give one"},
        {SIM "--decks 1 --cut 53", "the shoe has 52"},
        {SIM "--s17", "--s17 is the default"},
        {SIM "--decks 9", "from 1 to 8"},
        {SIM "--players 8", "from 1 to 7"},
        {SIM "--pays 2:3", "a payout is written as"},
        {SIM "--bets 1:1", "--bets needs --count"},
        {SIM "--count zen --indices fab-4", "are for hi-lo"},
        {SIM "--count ko --deck-estimate half", "needs no estimate"},
        {"riffle casino solve --players 2", "one player and a fresh shoe"},
        {"riffle casino solve --decks 1 --hand A,A --up A --removed A,A", "that many cards"},
        {"riffle casino indices", "needs a count"}};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_refused(WRONG[i][0], 2, WRONG[i][1]);
}

TEST(every_rule_in_force_is_echoed)
{
    assert_contains(
        output_of(
            SIM
            "--shoes 1 --decks 2 --players 3 --h17 --no-peek --pays 12:10 --double 9-11 --no-das "
            "--max-hands 3 "
            "--resplit-aces --hit-split-aces --surrender early --penetration 50% | tr '\\n' ' '"),
        "2 decks; the dealer hits soft 17 and has no hole card; a natural pays 6:5; double on "
        "9-11; split to 3 hands, no "
        "double after split, aces split again and are played on; early surrender; 3 players; cut "
        "after 52 cards.");
}

TEST(explain_tells_the_very_shoe_that_sim_plays)
{
    char net[64];
    snprintf(
        net, sizeof net, "Net over the shoe: %+g\n",
        strtod(
            output_of(
                SIM
                "--first 42 --shoes 1 --format json | jq '.raw_ev.mean * .rounds * 2 | round / 2'"),
            NULL));
    assert_contains(output_of(SIM "--first 42 --explain"), net);
}

TEST(a_solved_hand_is_named)
{
    assert_contains(
        output_of("riffle casino solve --hand 10,6 --up A --removed 5,5 | tr '\\n' ' '"),
        "The hand: 6, 10 against A; removed: 5, 5.");
}

TEST(the_saved_chart_plays_as_basic)
{
    output_of("riffle casino solve --decks 1 --chart b.csv && riffle casino compare basic b.csv "
              "--decks 1 --shoes 1k --format json |"
              "jq -e '.pairs[0].difference == {mean: 0, se: 0, low: 0, high: 0}'");
}

SLOW_TEST(shards_merge_into_the_whole_on_any_kernel_and_threads)
{
    static const char *const STUDIES[] = {
        "sim --count hi-lo --indices illustrious-18 --bets 1:1,2:4 --strategy stick:17",
        "compare stick:17 stick:16 --players 2", "indices --count ko --strategy stick:17"};
    for (int i = 0; i < COUNT_OF(STUDIES); i += (int)case_step())
        assert_int_equal(
            shell(
                "run() { riffle casino %s --decks 2 --seed 1 --shoes 3001 --format json \"$@\"; };"
                "run --shard 0/2 --threads 3 >a && run --shard 1/2 --kernel portable >b &&"
                "run --threads 1 | jq -e 'del(.run)' >whole && riffle merge b a --format json | jq "
                "'del(.run)' | cmp - whole",
                STUDIES[i])
                .status,
            0);
}

TEST(derived_indices_are_read_back_from_their_file_and_from_the_results_csv)
{
    output_of("riffle casino indices --count hi-lo --decks 1 --shoes 20k --seed 1 --save-indices "
              "i.csv --output long.csv &&"
              "grep -q '^insurance,A,insure,' i.csv && for file in i.csv long.csv; do " SIM
              "--decks 1 --shoes 1 --count hi-lo --indices $file --format json | jq -r "
              "'.settings.index_plays[]' | sort >read;"
              "tail -n +2 i.csv | sort | cmp - read || exit; done");
}

TEST(with_a_negative_edge_ruin_is_certain)
{
    assert_contains(output_of(SIM "--count hi-lo --shoes 5k --output r.json && riffle casino bets "
                                  "r.json --bets 1:1,2:2 | tr '\\n' ' '"),
                    "With a negative edge, ruin is certain.");
    output_of("riffle casino bets r.json --bets 1:1 --bankroll 1M --format json |"
              "jq -e '.bets | .risk_of_ruin.low == 1 and .score.mean == 0 and .n0.mean == null'");
    assert_refused(SIM "--shoes 1 --output flat.json && riffle casino bets flat.json", 1,
                   "with a count");
}

TEST(a_ramp_that_few_or_no_rounds_reached_has_no_interval)
{
    assert_contains(output_of(SIM "--count hi-lo --shoes 20k --output r.json &&"
                                  "riffle casino bets r.json --bets 0:0,20:10000 | tr '\\n' ' '"),
                    "no round reached the counts at which it bets");
    output_of(
        "priced() { riffle casino bets r.json --bets $1 --format json | jq -e \".bets | $2\"; };"
        "priced 0:0,20:10000 '[.win_rate, .n0, .bankroll_for_risk] | all(.mean == null)' &&"
        "priced 0:0,14:100 '.average_bet > 0 and .win_rate.se == null and .n0.low == null' &&"
        "priced 0:1,20:10000 '.win_rate.se == null' && priced 0:0,6:100 '.win_rate.se > 0'");
}

TEST(with_a_ramp_the_precision_is_for_the_win_rate_in_units_a_round)
{
    output_of(SIM "--count hi-lo --bets 0:1,2:12 --precision 0.002 --format json |"
                  "jq -e '.run.precision_reached and (.bets.win_rate | .high - .mean |"
                  " . <= 0.2 and . > 0.18)'");
}

THOROUGH_TEST(the_precision_of_indices_waits_for_eighteen_plays)
{
    output_of("run='riffle casino indices --count hi-lo --seed 1 --no-variance-reduction "
              "--precision 1.5 --format json';"
              "$run | jq -e '.plays >= 18 and .run.precision_reached and"
              " all(.indices[:18][].crossing; .high - .mean <= 1.5)' &&"
              "$run --shoes 5427 | jq -e '.plays == 1 and (.run.precision_reached | not)'");
}

TEST(a_run_with_indices_is_headed_as_one)
{
    assert_contains(output_of(SIM "--count hi-lo --indices illustrious-18 --shoes 1"),
                    "stick:17 with its indices expects");
}

TEST(saving_indices_when_none_was_found_is_no_fault_of_usage)
{
    assert_refused("riffle casino indices --count hi-lo --strategy stick:17 --shoes 9 --seed 1 "
                   "--save-indices none.csv",
                   1, "no play was found");
}
