/* Subtracting the luck, as a user meets it. */
#include "support/shell.h"
#include "support/test.h"

static const char *const RUNS[] = {
    "casino sim --decks 1 --players 3 --penetration 0.9",
    "casino sim --decks 2 --count hi-lo --indices both --surrender late --bets 1:1,2:4",
    "casino compare basic stick:17 --decks 1",
    "casino indices --decks 1 --count hi-lo",
};

TEST(kernels_shards_and_checkpoints_give_the_same_bits)
{
    for (int i = 0; i < COUNT_OF(RUNS); i += (int)case_step()) {
        struct ran ran = shell("run='riffle %s --seed 1'; rm -f saved.json;"
                               "$run --shoes 1001 --output 1.json && $run --shoes 1001 --kernel "
                               "portable --output 2.json &&"
                               "$run --shoes 1001 --shard 0/2 --output a.json && $run --shoes 1001 "
                               "--shard 1/2 --output b.json &&"
                               "riffle merge b.json a.json --output 3.json &&"
                               "$run --shoes 333 --checkpoint saved.json >/dev/null &&"
                               "$run --shoes 1001 --checkpoint saved.json --output 4.json &&"
                               "jq -se 'map(del(.run)) | unique | length == 1 and "
                               ".[0].settings.variance_reduction' [1-4].json",
                               RUNS[i]);
        if (ran.status)
            fail_msg("%s\n%s%s", RUNS[i], ran.out, ran.err);
    }
}

TEST(runs_with_the_luck_and_without_do_not_merge)
{
    struct ran ran =
        shell("riffle casino sim --decks 1 --shoes 100 --seed 1 --output a.json "
              "--no-variance-reduction &&"
              "riffle casino sim --decks 1 --shoes 100 --first 100 --output b.json --seed 1 &&"
              " riffle merge a.json b.json");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "variance");
}

TEST(every_study_says_what_was_gained)
{
    for (int i = 0; i < COUNT_OF(RUNS); i += (int)case_step()) {
        struct ran ran = shell("riffle %s --shoes 5k --seed 1 | tr '\\n' ' ' |"
                               "grep -E 'as exact as [1-9][0-9]+ times as many shoes'",
                               RUNS[i]);
        assert_int_equal(ran.status, 0);
    }
}

#define SIM "riffle casino sim --seed 1 --strategy stick:17 --decks 1 --cut 1 --format json "
#define SHOWN " | jq -c '[.packs, .settings.variance_reduction]';"

TEST(it_is_the_default_and_a_default_run_is_short)
{
    assert_string_equal(
        output_of(SIM SHOWN SIM "--variance-reduction" SHOWN SIM "--no-variance-reduction" SHOWN),
        "[100000,true]\n[100000,true]\n[2000000,null]\n");
}

SLOW_TEST(a_checkpoint_that_is_past_the_short_run_goes_on_to_the_long_one)
{
    assert_string_equal(output_of(SIM "--shoes 100001 --checkpoint long.json >out &&" SIM
                                      "--checkpoint long.json" SHOWN),
                        "[2000000,true]\n");
}

TEST(a_run_that_is_too_long_for_it_leaves_the_luck_in)
{
    assert_string_equal(
        output_of(SIM "--shoes 1e10 --shard 0/1e9" SHOWN SIM "--shoes 1e12 --shard 0/1e11" SHOWN
                      "riffle casino indices --count ko --strategy stick:17 --seed 1 --shoes 1e10"
                      " --shard 0/1e9 --format json" SHOWN),
        "[10,true]\n[10,null]\n[10,null]\n");
    assert_refused(SIM "--shoes 1e12 --shard 0/1e11 --variance-reduction", 2, "at most");
}

TEST(so_does_a_sweep_that_is_too_large_for_it)
{
    assert_string_equal(output_of("riffle casino sim --seed 1 --strategy stick:17 --shoes 1"
                                  " --vary cut=1..201 --format json" SHOWN),
                        "[1,null]\n");
}

/* Each point would derive its indices, which would take an hour in all. */
TEST(a_sweep_with_too_many_sums_is_refused_before_its_points_are_set_up)
{
    assert_refused("timeout 100 riffle casino sim --count zen --indices top:18 --vary cut=20..219"
                   " --vary players=1..5",
                   2, "a result holds at most 6,000,000");
}
