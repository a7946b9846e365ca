/* Side bets, from the command line. */
#include "support/shell.h"
#include "support/test.h"

#define SOLVE "riffle casino solve --format json "
#define SIM "riffle casino sim --format json --seed 1 "
#define BUSTER                                                                                     \
    "--h17 --cut 260 --side-bet buster:200/100/30/6/3/1 --side-tags=-2,-3,-2,0,0,0,1,1,1,1 "

static double number_from(const char *command, const char *path)
{
    const struct ran ran = shell("%s | jq -e '%s'", command, path);
    assert_int_equal(ran.status, 0);
    return strtod(ran.out, NULL);
}

/* By a separate enumeration, which agrees with the Wizard of Odds and Eliot Jacobson. */
TEST(every_bet_has_its_published_edge)
{
    static const struct {
        const char *options;
        double percent;
    } EDGES[] = {{"lucky-ladies", 24.7089}, {"lucky-ladies:1000/200/25/10/4", 17.6391},
                 {"21+3", 3.2386},          {"21+3:100/40/30/10/5", 4.6210},
                 {"perfect-pairs", 6.1093}, {"perfect-pairs --decks 8", 4.0964},
                 {"royal-match", 6.6658},   {"over-13", 6.5545},
                 {"under-13", 10.0668},     {"lucky-lucky", 2.6556},
                 {"super-sevens", 11.4000}, {"buster", 8.2462},
                 {"buster --h17", 6.2143},  {"match-the-dealer", 4.0618}};
    for (int i = 0; i < COUNT_OF(EDGES); i += (int)case_step()) {
        char command[128];
        snprintf(command, sizeof command, SOLVE "--strategy stick:17 --side-bet %s",
                 EDGES[i].options);
        assert_near(number_from(command, ".side_bets[0].ev"), -EDGES[i].percent / 100, 5.1e-7);
    }
}

/* Over a fixed number of rounds, a shoe is on average a fresh one. This is at four standard errors,
 * which ten right bets pass in all but one run of 1,500. */
SLOW_TEST(through_a_fixed_number_of_rounds_each_bet_wins_what_the_solver_says)
{
    output_of(
        "bets=$(printf -- '--side-bet %s ' lucky-ladies 21+3 perfect-pairs royal-match over-13 "
        "under-13 lucky-lucky"
        " super-sevens buster match-the-dealer); rules='--decks 2 --no-peek --spanish-decks';" SOLVE
        "$bets $rules >exact.json &&" SIM
        "$bets $rules --rounds 6 --players 2 --seat 2 --shoes 200k |"
        " jq -e --slurpfile exact exact.json '[.side_bets, $exact[0].side_bets] | transpose |"
        " length == 10 and all((.[0].ev.mean - .[1].ev | fabs) < 4 * .[0].ev.se and .[0].ev.se < "
        "0.03)'");
}

TEST(the_effects_of_removal_add_up_to_nothing_and_the_queen_matters_most_to_the_ladies)
{
    output_of(SOLVE "--side-bet lucky-ladies | jq -e '.side_effects | length == 13 and"
                    " (map(.effect) | add | fabs) < 1e-9 and min_by(.effect).card == \"Q\"'");
}

TEST(a_side_bet_changes_no_card_of_the_main_game_unless_the_dealer_must_play_out)
{
    output_of("main() { " SIM "--shoes 300 --count hi-lo \"$@\" | jq -c '[.ev, .by_count]'; };"
              "main >plain && main --side-bet super-sevens --side-bet lucky-ladies | cmp - plain &&"
              "main --side-bet buster >other && ! cmp -s other plain");
}

/* Eliot Jacobson has 0.702 from +4, and an independent simulation 0.65. */
SLOW_TEST(a_count_for_buster_pays_from_4)
{
    output_of(
        SIM BUSTER
        "--shoes 400k --no-variance-reduction | jq -e '.side_bets[0] as $bet | $bet.from == 4 and"
        " ($bet.win_rate | .low < 0.702 and .high > 0.65 and .se < 0.05) and"
        " ([.side_by_count[] | select(.count >= 4) | .share] | add - $bet.share | fabs) < 1e-9'");
}

SLOW_TEST(unbalanced_tags_never_stake_a_bet_at_a_loss)
{
    output_of("for bet in 'under-13 A-5=-1,T=1' 'super-sevens 7=-1' 'lucky-ladies A-9=1,T=-2'; do "
              "set -- $bet;" SIM
              "--shoes 30k --no-variance-reduction --side-bet $1 --side-tags $2 | jq -e "
              "'.side_bets[0] | .from == null or .win_rate.high > 0' || exit; done");
    assert_refused(SIM "--side-bet lucky-ladies --side-tags T=-1", 2, "runs from +80 to -16");
}

TEST(a_back_counters_side_bet_is_rated_for_each_round_of_time)
{
    output_of(
        "rate() { " SIM
        "--shoes 2000 --count hi-lo --side-bet over-13 --side-tags hi-lo --side-from 4 \"$@\" |"
        " jq -c '.side_bets[0] | [.share, .win_rate.mean] | map(. * 1e9 | round)'; }; rate >always "
        "&& rate --wong-in 4 | cmp - always");
}

TEST(a_run_that_met_no_jackpot_still_allows_for_one)
{
    output_of(SIM "--side-bet super-sevens --shoes 100 | jq -e '.side_outcomes[0].share == 0 and "
                  ".side_bets[0].ev.se > 0.3'");
}

TEST(shards_with_a_side_count_merge_to_the_whole_and_keep_it_when_they_are_priced)
{
    output_of(
        "run() { " SIM BUSTER "--count ko --shoes 1000 \"$@\"; }; run --shard 0/2 >0.json && run "
        "--shard 1/2 --threads 1 >1.json &&"
        "run | jq -c '[.side_bets, .tallies]' >whole && riffle casino bets 0.json 1.json --bets "
        "0:1 --format json >/dev/null &&"
        "riffle merge 0.json 1.json --format json | jq -c '[.side_bets, .tallies]' | cmp - whole");
}

TEST(a_wrong_bet_is_shown_the_right_shape)
{
    assert_refused(
        SOLVE "--side-bet perfect-pairs:25/12", 2,
        "pair of one suit / pair of one colour / other pair, as in perfect-pairs:25/12/6");
    assert_refused(SOLVE "--side-bet perfect-pairs:6/12/25", 2, "highest first");
    assert_refused(SOLVE "--side-bet royal-match:25,2.5", 2, "royal-match:25/2.5");
    assert_refused(SOLVE "--side-bet lucky", 2, "one of lucky-ladies, 21+3");
    assert_refused(SIM "--side-bet buster --side-bet 21+3 --side-tags hi-lo", 2, "one --side-bet");
    assert_refused(SIM "--side-bet buster --side-tags hi-lo --side-from 21", 2, "from -20 to +20");
    assert_refused(SIM "--side-tags hi-lo", 2, "--side-tags needs --side-bet");
    assert_refused(SOLVE "--side-bet buster --removed 5", 2, "for a fresh shoe");
}
