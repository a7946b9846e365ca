/* A counter's commands, as a user runs them. */
#include "support/shell.h"
#include "support/test.h"

#define SIM                                                                                        \
    "riffle casino sim --seed 1 --shoes 200 --decks 1 --strategy stick:17 "                        \
    "--no-variance-reduction "
#define COUNTED SIM "--count hi-lo "
#define COMPARE "riffle casino compare stick:17 --decks 1 --count hi-lo "

TEST(what_makes_no_sense_is_refused_with_the_cause)
{
    static const char *const WRONG[][2] = {
        {SIM "--obo --surrender late", "late surrender comes after the peek"},
        {SIM "--obo --vary no-peek", "cannot peek"},
        {SIM "--charlie 3", "from 4 to 10"},
        {SIM "--burn 27", "at most half"},
        {SIM "--burn 20 --cut 20", "count towards the cut"},
        {"riffle casino solve --charlie 4 --hand 2,2,2,2,3 --up 5", "never has more"},
        {SIM "--seat 2", "no seat 2 at a table of 1"},
        {SIM "--others basic", "--others needs --seat"},
        {SIM "--players 3 --strategy stick:16", "one for each of the --players"},
        {SIM "--players 2 --strategy stick:16 --seat 1 --others basic", "no --others left"},
        {SIM "--wong-in 1", "--wong-in needs --count"},
        {COUNTED "--wong-in 1.5", "a whole number"},
        {COUNTED "--wong-in 21", "from -19 to +20"},
        {COUNTED "--wong-in -2 --wong-out -2", "must be below --wong-in"},
        {COUNTED "--wong-in 2 --wong-out 0", "leave each before its first round"},
        {COUNTED "--wong-in 1 --penetration 0", "nothing to back-count"},
        {COUNTED "--wong-in 1 --table-change 5", "--table-change needs --wong-out"},
        {COUNTED "--wong-out -2 --bets -5:1,-1:0", "only at counts at which --wong-out"},
        {COUNTED "--players 6 --bets 0:1,2:3x2", "too few for 3 hands beside 5"},
        {COUNTED "--bets 0:1,2:2x2 --hands 0:1,3:2", "but --hands says 2:1,3:2"},
        {COUNTED "--hands 0:0,2:2", "--hands is counts"},
        {COUNTED "--irc 4", "a balanced count starts at 0"},
        {COUNTED "--side-count ace", "count them twice"},
        {COUNTED "--indices top:0", "top:N takes 1 to 200"},
        {COUNTED "--indices top:4 --indices fab-4", "no other --indices"},
        {COUNTED "--indices fab-4 --index-bets 0:1", "only for --indices top:N"},
        {COUNTED "--indices top:4 --penetration 0", "no plays to find"},
        {COMPARE "--count zen --penetration 0", "no count to bet by"},
        {COUNTED "--vary wong-in=none..2", "rises by a whole step"},
        {COMPARE, "takes --count 2 to 8 times"},
        {COMPARE "--count -1,1,1,1,1,1,0,0,0,-1", "hi-lo is given twice"},
        {COMPARE "--count zen basic", "but not both"},
        {COMPARE "--count zen --indices illustrious-18", "write --indices top:18"},
        {COMPARE "--count zen --side-count ace", "count them twice"},
        {"riffle casino compare basic stick:17 --spread 1-4", "--spread needs --count"}};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_refused(WRONG[i][0], 2, WRONG[i][1]);
}

SLOW_TEST(so_is_betting_that_makes_no_sense)
{
    static const char *const WRONG[][2] = {
        {"--max-bet 100", "--max-bet needs --min-bet"},
        {"--min-bet 20 --max-bet 10", "below --min-bet"},
        {"--min-bet 25 --max-bet 100 --chip 10", "25 cannot be made in chips of 10"},
        {"--min-bet 1 --max-bet 2000", "give a larger --chip"},
        {"--min-bet 5 --max-bet 50 --spread 1-4", "both set the largest bet"},
        {"--min-bet 5 --max-bet 50 --bets 0:1,2:2x12", "bets 60, which is above --max-bet"},
        {"--min-bet 5 --bets 0:1,2:2x10001", "of which a bet has at most 10000"},
        {"--min-bet 10 --bankroll 5", "--bankroll is in money"},
        {"--bets 0:1", "are one hand throughout"},
        {"--kelly 1", "--kelly needs --bankroll"},
        {"--bankroll 9 --kelly 1 --max-risk 5%", "both set the risk"},
        {"--bankroll 9 --kelly 1 --bets 0:1,2:2x3", "cannot go with --bets"},
        {"--bets 0:1,2:3", "the result was played with 1:1,2:2"},
        {"--bets 0:1,3:2x3", "hands by count are 2:1,3:2"}};
    output_of(COUNTED "--bets 0:1,2:2x3 --output two.json");
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        const struct ran ran = shell("riffle casino bets two.json %s", WRONG[i][0]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.err, WRONG[i][1]);
    }
}

TEST(a_ramp_that_is_found_keeps_the_hands_and_reads_back_in_money)
{
    output_of(COUNTED
              "--hands 0:1,2:2 --output two.json && money='--min-bet 10 --chip 5 --format json' &&"
              "riffle casino bets two.json $money --max-bet 100 >found.json &&"
              "jq -e '.steps[-1].hands == 2' found.json &&"
              "riffle casino bets found.json $money --bets $(jq -r .bets.ramp found.json) |"
              "jq -e --slurpfile found found.json '.money == $found[0].money'");
}

TEST(a_saved_ramp_stays_in_its_money_however_large)
{
    output_of(COUNTED
              "--output one.json && riffle casino bets one.json --min-bet 1000 --chip 500"
              " --bets 0:1000,2:12500 --output money.json && riffle casino bets money.json"
              " --format json | jq -e --slurpfile was money.json '.money == $was[0].money'");
    assert_refused("riffle casino bets money.json --min-bet 2000 --chip 500", 2,
                   "in money, and bets 1000");
}

TEST(cuts_that_share_a_pass_back_count_as_they_do_alone)
{
    output_of("run() { " COUNTED
              "--bets 0:1,1:2x2 --wong-in 1 --wong-out -3 --table-change 4 --burn 2"
              " --format json \"$@\"; }; run --cut 30 >alone.json && run --vary cut=20,30,40 |"
              "jq -e --slurpfile alone alone.json '.points[1].tallies == $alone[0].tallies'");
}

TEST(a_losing_game_has_no_bankroll)
{
    assert_contains(output_of(COUNTED "--output r.json && riffle casino bets r.json --spread 1-1"
                                      " --bankroll 1M --max-risk 5% | tr '\\n' ' '"),
                    "No ramp from 1 to 1 units wins, so no bankroll");
}

TEST(a_rule_can_be_varied_from_off)
{
    output_of(
        COUNTED
        "--format json >off.json &&" COUNTED
        "--vary charlie=none,5,6 --output sweep.json && riffle report sweep.json >/dev/null &&"
        "riffle merge sweep.json --format json | jq -e --slurpfile off off.json"
        " '.points[0].tallies == $off[0].tallies and .points[1].settings.charlie == 5'");
}

TEST(a_ramp_that_may_be_misread_or_cannot_pass_gets_a_note)
{
    output_of(COUNTED "--output one.json &&" COUNTED "--hands 0:2 --output both.json");
    assert_contains(shell("riffle casino bets one.json --min-bet 25 --bets 0:10,2:50").err,
                    "read as units");
    assert_contains(
        shell("riffle casino bets one.json --min-bet 25 --bets 0:1,2:9 --bankroll 900").err,
        "only rough");
    assert_contains(shell("riffle casino bets both.json --spread 0-4").err,
                    "never dealt for nothing");
}

SLOW_TEST(so_does_an_option_that_does_less_or_more_than_it_seems_to)
{
    output_of(COUNTED "--output one.json &&"
                      "riffle casino bets one.json --min-bet 10 --max-bet 50 --output found.json");
    assert_contains(shell("riffle casino bets one.json --min-bet 10 --spread 10-80").err,
                    "multiplied by --min-bet");
    assert_contains(shell("riffle casino bets found.json --min-bet 10").err, "give it as --bets");
    assert_contains(shell("riffle casino indices --strategy stick:17 --decks 1 --count hi-opt-2"
                          " --side-count ace --shoes 9")
                        .err,
                    "no effect on indices");
    assert_contains(output_of(COUNTED "--players 2 --wong-out -2"), "before the counter leaves");
}

SLOW_TEST(and_a_value_that_is_never_used)
{
    assert_refused(COUNTED "--count zen", 0, "--count is given again, so zen takes the place");
    assert_refused(COUNTED "--bets 0:1,2:4 --penetration 0", 0, "other steps have no effect");
    assert_refused(COUNTED "--hands 0:1,2:2 --penetration 0", 0, "other steps have no effect");
    assert_refused(COUNTED "--bets -2:0,-1:1 --wong-out -2", 0, "and below have no effect");
    assert_string_equal(shell(COUNTED "--bets -1:0,0:1 --wong-out -2 --seed 2").err, "");
    assert_refused(COMPARE "--count ko --true-count round --indices none --shoes 9", 0,
                   "no effect on ko");
}

SLOW_TEST(only_the_points_that_leave_pay_for_it_and_a_missed_risk_heads_the_sweep)
{
    output_of(COUNTED "--vary wong-out=none,-2 --table-change 3 --output sweep.json &&"
                      "jq -e '.points | map(.settings.table_change) == [null, 3]' sweep.json");
    assert_contains(
        output_of("riffle casino bets sweep.json --bankroll 9 --max-risk 1% --format json"
                  " | jq .finding"),
        "At 2 of the 2 points, no ramp keeps within the risk");
}
