/* What a counter is told by default: of ruin, hours, ramps and indices. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle casino sim --seed 1 --count hi-lo --decks 1 "
#define BETS "riffle casino bets --format json "

static void simulate_once(void)
{
    output_of("[ -e run.json ] ||" SIM "--shoes 20k --output run.json");
}

SLOW_TEST(a_ramp_is_sized_to_the_bankroll_and_its_ruin_is_in_the_headline)
{
    simulate_once();
    output_of("for risk in 0.05 0.01; do " BETS "run.json --min-bet 25 --max-bet 2000"
              " --bankroll 30000 $([ $risk = 0.05 ] || echo --risk $risk) | jq -e \""
              ".risk_limit.is_met == \\\"yes\\\" and"
              " (.money.risk_of_ruin | .high <= $risk and .mean > $risk / 2) and"
              " (.finding | test(\\\"On a bankroll of 30,000, its risk of ruin is [0-9.]+%\\\"))\""
              " || exit; done");
}

TEST(a_bankroll_that_no_ramp_suits_is_told_what_would_do)
{
    simulate_once();
    output_of("bets() { " BETS "run.json --min-bet 25 --max-bet 2000 --bankroll $1; };"
              "bets 1000 >small.json && jq -e '.risk_limit.is_met == \"no\" and"
              " (.finding | startswith(\"No ramp from 25 to 2000 keeps\"))' small.json &&"
              "bets $(jq -r '.finding | capture(\"takes a bankroll of (?<b>[0-9,]+)\").b'"
              " small.json) | jq -e '.risk_limit.is_met == \"yes\"'");
}

TEST(a_few_shoes_cannot_show_that_a_risk_is_kept)
{
    output_of(SIM "--shoes 400 --no-variance-reduction --output few.json &&" BETS
                  "few.json --spread 1-8 --bankroll 2000 | jq -e '.risk_limit.is_met == \"no\" and"
                  " (.finding | startswith(\"These shoes are too few\"))'");
}

/* Kilby's rounds for one, three and seven players; and a second hand is as slow as a player. */
TEST(an_hour_goes_by_the_hands_that_are_dealt)
{
    assert_string_equal(
        output_of(
            "for table in '--players 1' '--players 3' '--players 7' '--bets 0:2x1'; do " SIM
            "--shoes 9 --strategy stick:17 --no-variance-reduction --bets 0:1 $table"
            " --output t.json &&" BETS "t.json --min-bet 5 | jq '.money.rounds_per_hour as $n"
            " | select(.finding | contains(\"an hour of \\($n | floor) rounds\")) | $n | floor'"
            " || exit; done"),
        "209\n105\n52\n139\n");
    assert_refused(BETS "t.json --rounds-per-hour 80 --hands-per-hour 300", 2, "both set the pace");
}

TEST(leaving_a_table_costs_six_rounds)
{
    assert_string_equal(
        output_of("run() { " SIM "--shoes 99 --strategy stick:17 --no-variance-reduction"
                  " --wong-out -1 --format json \"$@\" | jq -c .tallies; };"
                  "{ run && run --table-change 6 && run --table-change 0; } | uniq | wc -l"),
        "2\n");
}

/* Whole decks make the count coarser, and the ramp then stakes more. */
SLOW_TEST(found_ramps_are_compared_by_score_and_given_ones_by_their_win)
{
    output_of(SIM
              "--shoes 2k --vary deck-estimate=exact,whole --output sweep.json &&" BETS
              "sweep.json --spread 1-12 | jq -e '(.finding | contains(\"SCORE\")) and (.points |"
              " .[1].difference.mean - (.[1].bets.score.mean - .[0].bets.score.mean) | fabs) < "
              "1e-9' &&" BETS
              "sweep.json --bets 0:1,2:4 | jq -e '.finding | contains(\"the win in units\")'");
}

TEST(the_published_plays_are_all_kept_in_the_game_that_they_are_for)
{
    const struct ran ran =
        shell("riffle casino sim --count hi-lo --indices both --surrender late"
              " --shoes 1 --seed 1 --format json | jq '.settings.index_plays | length'");
    assert_string_equal(ran.out, "22\n");
    assert_string_equal(ran.err, "");
}

TEST(the_answer_is_on_the_last_screen_of_a_long_text)
{
    simulate_once();
    assert_contains(output_of("riffle merge run.json >text && tail -24 text"),
                    "\nIn short:\nWith flat bets, basic expects");
    assert_in_range(
        strtol(output_of("riffle casino sim --count hi-lo --shoes 2k | wc -l"), NULL, 10), 24, 48);
}
