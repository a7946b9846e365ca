/* Depleted shoes and perfect play, as a user meets them. */
#include "support/shell.h"
#include "support/test.h"

static void assert_holds(const char *command, const char *filter)
{
    const struct ran ran =
        shell("riffle %s --format json >result.json && jq -e '%s' result.json", command, filter);
    if (ran.status)
        fail_msg("%s: %s\n%s%s", command, filter, ran.out, ran.err);
}

TEST(a_shoe_is_named_by_what_is_left_or_by_what_has_gone)
{
    output_of(
        "solve() { riffle casino solve --decks 1 --format json \"$@\" | jq -c 'del(.settings, "
        ".run, .checksum, .title)'; };"
        "for hand in '' '--hand 8,8 --up 6'; do"
        "  a=$(solve --removed 5,5,K,A $hand) && b=$(solve --shoe '3 4 4 4 2 4 4 4 4 15' $hand) &&"
        "  [[ $a == \"$b\" && $a != \"$(solve $hand)\" ]] || exit 1; done");
    assert_holds("casino solve --shoe 8,4,5,3,3,4,6,7,6,32",
                 ".composition.ev - 0.081867285874 | fabs < 1e-9");
    assert_holds("casino solve --shoe 0,0,0,0,0,0,0,0,0,20",
                 ".composition.ev == 0 and (.dealer | length) == 1");
    output_of("riffle casino solve --shoe 8,4,5,3,3,4,6,7,6,32 --output a.json && riffle report "
              "a.json | grep -q -- '--shoe</span> 8,4,5'");
}

/* Six fresh decks expect -0.40%, which is a count of -2. One with early surrender has an edge. */
TEST(a_back_counter_goes_by_a_fresh_shoes_own_expectation)
{
    assert_refused("riffle casino sim --count perfect --wong-out -2", 2,
                   "a fresh shoe has a count of -2");
    output_of("riffle casino sim --count perfect --wong-out 0 --decks 1 --surrender early --cut 20 "
              "--shoes 2 --format json |"
              " jq -e '.back_counting.seated_share > 0'");
}

TEST(what_cannot_be_meant_is_refused)
{
    static const char *const REFUSED[][2] = {
        {"casino solve --shoe 0,0,0,0,0,0,0,0,0,4", "too few cards are left: these 4"},
        {"casino solve --shoe 0,0,0,0,0,0,0,0,0,8", "unless --max-hands allows fewer splits"},
        {"casino solve --shoe 0,0,0,0,0,1,0,0,0,3 --hand T,6 --up T", "too few cards are left"},
        {"casino solve --shoe 1,0,0,0,0,1,0,0,0,9 --hand T,6 --up A", "the dealer has a natural"},
        {"casino solve --shoe 4,4,4,4,4,4,4,4,4,4,4,4,4", "a shoe is ten counts"},
        {"casino solve --shoe 24,24,24,24,24,24,24,24,96,24", "0 to 32 of the card 9, not 96"},
        {"casino solve --shoe 4,4,4,4,4,4,4,4,4,16 --removed 5", "give one"},
        {"casino solve --decks 1 --removed 5,5,5,5,5", "does not have that many"},
        {"casino solve --removed 5 --count hi-lo",
         "so they go with no --hand, --removed or --shoe"},
        {"casino solve --strategy perfect", "perfect is for sim, play and compare"},
        {"casino indices --count perfect", "perfect has none"},
        {"casino sim --count perfect --indices insure:3", "perfect takes none"},
        {"casino sim --count hi-lo --strategy perfect --indices top:5", "perfect takes none"},
        {"casino sim --count perfect --true-count round", "takes no --true-count"},
        {"blackjack solve --strategy perfect", "perfect is no chart"}};
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        const struct ran ran = shell("riffle %s", REFUSED[i][0]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.err, REFUSED[i][1]);
    }
}

SLOW_TEST(kernels_threads_shards_checkpoints_and_sweeps_give_the_same_bits)
{
    static const char *const RUNS[][2] = {
        {"casino sim --decks 1 --players 2 --strategy perfect --strategy basic", "cut=20,39"},
        {"casino sim --decks 2 --count perfect --bets 0:1,2:2x4 --max-hands 2", "cut=8,14"},
        {"blackjack sim --players 2 --strategy perfect --strategy perfect:margin --detail",
         "max-games=2,9"}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        const struct ran ran =
            shell("run='riffle %s --seed 1 --vary %s'; rm -f saved.json;"
                  "$run --packs 150 --threads 1 --output 1.json &&"
                  "$run --packs 150 --kernel portable --threads 3 --output 2.json &&"
                  "$run --packs 150 --shard 0/2 --output a.json && $run --packs 150 --shard 1/2 "
                  "--output b.json &&"
                  "riffle merge b.json a.json --output 3.json && $run --packs 33 --checkpoint "
                  "saved.json >/dev/null &&"
                  "$run --packs 150 --checkpoint saved.json --output 4.json &&"
                  "jq -se 'map(del(.run)) | unique | length == 1' [1-4].json",
                  RUNS[i][0], RUNS[i][1]);
        if (ran.status)
            fail_msg("%s\n%s%s", RUNS[i][0], ran.out, ran.err);
    }
}

TEST(rows_and_transcripts_are_the_rounds_that_sim_tallies)
{
    output_of(
        "table='--decks 1 --players 3 --strategy perfect --surrender early --shoes 20 --seed 1';"
        "sim=$(riffle casino sim $table --format json | jq '2 * .raw_ev.mean * .rounds | round');"
        "rows=$(riffle casino play $table | awk -F, '{ sum += 2 * $NF } END { print sum }');"
        "riffle casino sim $table --explain >told && grep -q insures told &&"
        "told=$(awk '/^  Net over/ { sum += 2 * $NF } END { print sum }' told);"
        "[[ $sim == \"$rows\" && $sim == \"$told\" ]]");
    output_of("table='--players 2 --strategy perfect --packs 70 --seed 1';"
              "[[ $(riffle blackjack sim $table --format json | jq '[.seats[].wins] | add') == "
              "$(riffle blackjack play $table | grep -c win) ]]");
}

/* Farmer's analyser finds a gain of 0.180 ± 0.010 over play by the cards held, which is 0.003 above
 * the chart's. Insurance adds 0.025. */
SLOW_TEST(perfect_play_gains_what_exact_analysis_finds)
{
    assert_holds("casino compare basic perfect --max-hands 2 --shoes 4000 --seed 1",
                 ".strategies[1].difference.mean - 0.00208 | fabs < 0.0004");
    assert_holds("blackjack compare best:margin perfect:margin --packs 8000 --seed 1",
                 ".strategies[1].margin | (.mean + 0.024 | fabs) < 4 * .se and .mean > -0.035");
}

/* A count of c is an expectation from c to c + 1 quarters of a percent. */
SLOW_TEST(a_perfect_count_is_the_rounds_expectation)
{
    assert_holds("casino sim --count perfect --decks 3 --cut 90 --shoes 600 --seed 1",
                 "[.by_count[] | select(.ev.se) | (.ev.mean - (.count + 0.5) / 400) / .ev.se] |"
                 " length > 8 and (map(fabs) | max) < 4");
    assert_holds("casino sim --count perfect --penetration 0 --shoes 100 --seed 1",
                 "[.by_count[].count] == [-2] and .settings.strategies == [\"perfect\"]");
    assert_holds(
        "casino sim --count perfect --decks 1 --penetration 1 --players 2 --shoes 20 --seed 1",
        ".rounds > 200");
}

THOROUGH_TEST(a_comparison_gives_each_counts_share_of_a_perfect_score)
{
    assert_holds(
        "casino compare --count perfect --count hi-lo --indices top:3 --shoes 2000 --seed 1",
        ".counts[0].share_of_perfect.mean == 1 and (.counts[1].share_of_perfect | .low > 0.3 and "
        ".high < 1)");
    output_of("riffle report result.json | grep -q \"share of a perfect counter\"");
}

/* By Griffin's methods, as blackjackinfo.com lists them. */
TEST(playing_efficiency_and_insurance_correlation_are_the_published_ones)
{
    static const char *const COUNTS[][2] = {{"hi-lo", "0.51, 0.76"},
                                            {"hi-opt-1", "0.61, 0.85"},
                                            {"halves", "0.57, 0.72"},
                                            {"ko", "0.55, 0.78"}};
    for (int i = 0; i < COUNT_OF(COUNTS); i += (int)case_step())
        assert_int_equal(shell("riffle casino solve --count %s --format json | jq -e '[%s] as "
                               "[$pe, $ic] | .counting |"
                               " (.playing_efficiency - $pe | fabs) < 0.016 and "
                               "(.insurance_correlation - $ic | fabs) < 0.005'",
                               COUNTS[i][0], COUNTS[i][1])
                             .status,
                         0);
}
