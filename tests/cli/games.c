/* Spanish 21, Free Bet, hand-dealt games, Red Seven, and the card to print. */
#include "support/shell.h"
#include "support/test.h"

#define SOLVE "riffle casino solve --format json "
#define SIM "riffle casino sim --format json --seed 1 "

/* The Wizard of Odds' figures, at second hand. */
SLOW_TEST(the_named_games_have_their_published_edges)
{
    output_of("near() { " SOLVE "${@:2} | jq -e \"(100 * .house_edge - $1 | fabs) < 0.05\"; };"
              "near 0.40 --game spanish-21 && near 0.76 --game spanish-21 --h17 && near 1.04 "
              "--game free-bet");
}

/* At four standard errors. A saved chart must play as the one that was solved. */
SLOW_TEST(a_fresh_shoe_plays_as_the_solver_says_by_its_saved_chart)
{
    output_of("for rules in '--game spanish-21 --decks 2' '--game free-bet --decks 1 --rescue "
              "--obo'; do " SOLVE
              "$rules --chart saved.csv >best.json && grep -q /doubled saved.csv &&" SIM
              "$rules --strategy saved.csv --rounds 1 --shoes 1M | jq -e --slurpfile best best.json"
              " '(.ev.mean - $best[0].ev | fabs) < 4 * .ev.se and .ev.se < 0.0002' &&" SOLVE
              "$rules --strategy saved.csv | jq -e --slurpfile best best.json '.ev == $best[0].ev' "
              "|| exit; done;"
              "grep -q /free saved.csv");
}

TEST(a_game_is_only_its_rules_and_a_rule_that_is_given_takes_its_place)
{
    output_of("rules() { " SOLVE "--strategy stick:17 \"$@\" | jq -c .settings; };"
              "rules --game free-bet --h17=false --max-hands 2 >named &&"
              "rules --free-doubles --free-splits --push-22 --max-hands 2 | cmp - named");
    output_of(SOLVE "--game spanish-21 --strategy stick:17 --vary three-card-bonus | jq -e"
                    " '[.points[].settings | .suited_bonus] == [null, true]'");
    assert_refused(SOLVE "--suited-bonus --three-card-bonus=false", 2, "so it needs that");
    assert_refused(SIM "--game spanish-21 --count hi-lo --indices both", 2, "hi-lo is unbalanced");
}

TEST(a_long_chart_is_shown_in_columns_with_its_whole_legend)
{
    const char *text = output_of("riffle casino solve --game spanish-21");
    assert_contains(text, "\nH17            S   S");
    assert_contains(text, "\nS13-16/doubled -   -");
    assert_contains(text, "R is a rescue.\n");
}

TEST(a_shoe_has_just_so_many_rounds_wherever_the_cut_is)
{
    output_of(SIM "--decks 1 --players 2 --rounds 3 --cut 10 --shoes 500 | jq -e '.rounds == 3000 "
                  "and (.settings | has(\"cut\") | not)'");
    assert_contains(shell(SIM "--decks 1 --rounds 30 --shoes 9").err, "played to its end");
}

SLOW_TEST(cards_that_are_face_down_help_no_index_play_and_change_nothing_else)
{
    output_of("ev() { " SIM
              "--decks 1 --players 4 --seat 4 --rounds 2 --count hi-lo \"$@\" | jq .ev.mean; };"
              "[ $(ev --shoes 99) = $(ev --shoes 99 --face-down) ] && plays='--shoes 2M --indices "
              "illustrious-18' &&"
              "jq -en \"$(ev $plays) - $(ev $plays --face-down) > 0.0002\"");
}

/* Arnold Snyder gives it a betting correlation of 0.97. */
TEST(red_seven_starts_at_minus_two_a_deck_and_is_not_half_a_point_for_every_seven)
{
    output_of(SOLVE
              "--count red-seven | jq -e '.counting.betting_correlation - 0.97 | fabs < 0.005'");
    output_of("count() { riffle casino play --seed 1 --count $1 ${@:2} | cut -d, -f5; }; count "
              "red-seven >red &&"
              "[ $(sed -n 2p red) = -12 ] && count A=-1,2-6=1,7=0.5,T=-1 --irc -12 >half && ! cmp "
              "-s red half");
}

TEST(a_transcript_has_the_suits_if_they_matter)
{
    assert_contains(
        output_of(
            "riffle casino sim --seed 1 --count red-seven --explain | tr -d '♠♥♦♣' | tr JQK T"),
        "come: 9 T 7 3 5");
    assert_null(strstr(output_of("riffle casino sim --seed 1 --count ko --explain"), "♥"));
}

SLOW_TEST(sim_with_money_is_sim_and_then_bets)
{
    output_of("game='--decks 2 --count hi-lo'; money='--min-bet 10 --max-bet 100 --bankroll 9000 "
              "--hours 8';"
              "priced='[.bets, .money, .steps, .risk_limit]';" SIM "$game $money >one.json &&" SIM
              "$game >run.json &&"
              "riffle casino bets run.json $money --format json | jq -c \"$priced\" >two && grep "
              "-q trip_risk two &&"
              "jq -c \"$priced\" one.json | cmp - two && riffle merge one.json --format json | jq "
              "-c \"$priced\" | cmp - two");
    output_of("riffle casino bets one.json --bankroll 9000 --hours 8 --format json | jq -c "
              "'[.bets, .money, .steps, .risk_limit]' | cmp - two");
    assert_refused(SIM "--bankroll 100", 2, "go by a count");
}

TEST(the_card_has_the_chart_the_ramp_and_the_indices)
{
    const char *card = output_of(
        "riffle casino sim --shoes 500 --count hi-lo --indices both --bets 0:1,3:7 --format html |"
        " sed -n '/<div class=\"card\">/,/The numbers/p'");
    assert_contains(card, ">H13-16<");
    assert_contains(card, ">3 and up<");
    assert_contains(
        card, ">H16<td class=\"words\">9<td>5<td class=\"words\">stand<td class=\"words\">hit");
    assert_null(strstr(card, ">no-surrender"));
}
