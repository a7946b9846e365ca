/* Checkpoints, shards and merging, with real processes and real signals. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle blackjack sim --seed 1 --players 2"
#define SAME "same() { jq 'del(.run)' \"$1\" >.a && jq 'del(.run)' \"$2\" | cmp - .a; };"

/* Each kill comes a seeded time after the start or after a new save, so that they fall in start-up,
 * batches and saves alike, and the run is known to be under way however slow the machine. */
THOROUGH_TEST(after_sixty_kills_the_resumed_result_equals_an_unbroken_one)
{
    output_of(SAME
              "run='riffle gongzhu sim --strategy search:4 --threads 2';"
              "for wait in $(awk -v step=${RIFFLE_TEST_STEP:-1} 'BEGIN {srand(1); for (i = 0; "
              "i < 60; i += step) printf "
              "\"%.3f\\n\", rand() / 25}'); do"
              " was=$(cksum k.json); $run --precision 1e-3 --checkpoint k.json"
              " --save-every 1e-9 $([ -e k.json ] || echo --seed 1) & pid=$!;"
              " case $((kills += 1)) in *[16]) await '[ \"$(cksum k.json)\" != \"$was\" ]';; esac;"
              " sleep $wait; kill -9 $pid; wait $pid; [ $? = 137 ] || exit 1; done;"
              "finer=$(jq 'if .packs < 100 then 30 else [.seats[].score | .high - .mean] |"
              " max * 0.7 end' k.json) &&"
              "$run --precision $finer --checkpoint k.json --output resumed.json &&"
              "$run --precision $finer --seed 1 --output whole.json &&"
              "same resumed.json whole.json && same k.json whole.json && ! ls k.json.lock");
}

TEST(more_packs_or_a_finer_precision_extend_a_finished_run)
{
    output_of(SAME SIM
              " --packs 1001 --checkpoint e.json &&" SIM
              " --packs 5k --checkpoint e.json --output a.json &&" SIM
              " --packs 5k --output b.json && same a.json b.json &&"
              "for precision in 0.003 0.003 0.002; do " SIM
              " --precision $precision --checkpoint e.json --output a.json &&" SIM
              " --precision $precision --output b.json && same a.json b.json || exit; done");
}

TEST(a_signal_saves_and_two_runs_cannot_share_a_checkpoint)
{
    struct ran ran = shell(
        SAME SIM " --packs 1e13 --checkpoint t.json --save-every 999 --output cut.json & pid=$!;"
                 "await '[ -f t.json ]';" SIM " --packs 1e13 --checkpoint t.json; second=$?;"
                 "kill $pid; wait $pid; echo $second $?; same t.json cut.json");
    assert_string_equal(ran.out, "1 143\n");
    assert_contains(ran.err, "t.json is in use by another run");
    assert_int_equal(ran.status, 0);
}

TEST(a_checkpoint_from_another_run_or_a_damaged_one_is_refused_and_untouched)
{
    output_of(SIM " --packs 1k --checkpoint c.json; jq '.tallies[6] |= (tonumber + 1 | tostring)' "
                  "c.json >d.json; cksum [cd].json >sums");
    assert_refused(SIM " --checkpoint c.json --players 3", 1,
                   "c.json: its settings differ from those of this run: players is 2, not 3");
    assert_refused(SIM " --checkpoint c.json --seed 2", 1, "its seed is 1, not 2");
    assert_refused(SIM " --checkpoint c.json --first 5", 1, "starts at pack 0, not 5");
    assert_refused(SIM " --checkpoint c.json --packs 999", 1, "already has 1000 packs");
    assert_refused("riffle gongzhu sim --checkpoint c.json", 1, "it is from blackjack sim");
    assert_refused(SIM " --checkpoint c.json --output c.json --format csv", 2,
                   "overwrite the checkpoint");
    assert_refused(SIM " --checkpoint d.json", 1, "d.json: it is damaged: its checksum");
    assert_refused(SIM " --checkpoint nowhere/c.json --packs 1e13", 1, "cannot write");
    output_of("cksum [cd].json | cmp - sums");
}

/* The limit leaves room for the 1 KiB file that clang's OpenMP makes as it starts. */
TEST(a_full_disk_leaves_the_old_checkpoint_whole_and_loses_no_result)
{
    output_of("mkdir full; " SIM " --packs 1k --checkpoint full/c.json; cp full/c.json old");
    struct ran ran = shell("(ulimit -f 2; " SIM
                           " --packs 1e13 --checkpoint full/c.json; echo status $?) 2>&1 | cat");
    assert_contains(ran.out, "cannot write full/c.json: File too large");
    assert_contains(ran.out, "partial");
    assert_contains(ran.out, "status 1");
    assert_string_equal(output_of("cmp old full/c.json; ls -A full"), "c.json\n");
}

static void assert_shards_merge(const char *study)
{
    struct ran ran = shell(
        SAME "run='riffle %s --seed 1 --first 7 --packs 1000';"
             "for k in 0 1 2; do $run --shard $k/3 --output s$k.json; done; $run --output all.json;"
             "riffle merge s2.json s0.json s1.json --output m.json && same m.json all.json &&"
             "riffle merge m.json >text && $run | cmp - text",
        study);
    if (ran.status)
        fail_msg("%s: %s%s", study, ran.out, ran.err);
}

TEST(shards_of_every_study_merge_into_exactly_one_run)
{
    assert_shards_merge("blackjack sim --detail --strategy best");
    assert_shards_merge("blackjack compare stick:16..17 best:alone --players 2");
    assert_shards_merge("gongzhu sim --teams");
    assert_shards_merge("gongzhu compare heuristic random");
}

THOROUGH_TEST(shards_that_each_search_for_the_best_chart_merge_too)
{
    assert_shards_merge("blackjack compare stick:16..17 best --players 2");
}

TEST(merge_names_what_does_not_fit)
{
    output_of("for k in 0 1 2 3; do " SIM " --packs 400 --shard $k/4 --output s$k.json; done;" SIM
              " --first 50 --packs 100 --output o.json;" SIM
              " --seed 2 --first 100 --packs 9 --output seed.json;" SIM
              " --first 100 --packs 9 --strategy best:alone --output best.json");
    assert_refused("riffle merge s0.json o.json", 1,
                   "s0.json and o.json overlap: both have packs 50 to 99");
    assert_refused("riffle merge s0.json s0.json", 1, "overlap");
    assert_refused("riffle merge s0.json seed.json", 1,
                   "seed.json has the seed 2, but s0.json has 1");
    assert_refused("riffle merge s0.json best.json", 1,
                   "best.json: its settings differ from those of s0.json: strategies");
    assert_refused("riffle merge s0.json s3.json", 1, "packs 100 to 299 are missing");
    assert_refused("riffle merge s0.json s1.json", 0,
                   "shards of packs 0 to 399, but reach only from 0 to 199");
    assert_refused("riffle merge /dev/zero", 1, "over the limit of 256 MiB");
    assert_refused("jq '.tallies[1] = \"9223372036854775807\"' s0.json >x; riffle merge x", 1,
                   "cannot be true of 100 packs");
    assert_refused("jq '.format_version = 99' s0.json >x; riffle merge x", 1, "later version");
    assert_refused("riffle merge s0.json --output s0.json --format text", 2, "cannot be read back");
    assert_contains(
        output_of("riffle merge s0.json s3.json --allow-gaps --output g.json; riffle merge g.json"),
        "200 packs with 1 gap,");
    assert_contains(output_of("riffle merge g.json s2.json s1.json"), "400 packs, seed 1");
}

TEST(a_shard_needs_a_seed_and_refuses_a_precision)
{
    assert_refused("riffle blackjack sim --shard 0/2", 2, "needs --seed");
    assert_refused(SIM " --shard 0/2 --precision 0.01", 2, "cannot stop at a precision");
    assert_refused(SIM " --shard 2/2", 2, "count from 0");
    assert_refused(SIM " --shard 0/0", 2, "such as 0/10");
    assert_refused(SIM " --shard 0/3 --packs 2", 2, "more shards than packs");
}

TEST(a_saved_command_is_never_run)
{
    output_of("riffle gongzhu sim --packs 1 --output x.json --strategy \"exec:touch ran; "
              "$SOURCE/examples/lowest-card.sh\" &&"
              "rm ran && riffle merge x.json && ! ls ran");
}

TEST(a_chart_is_known_by_its_plays_and_a_changed_row_is_named)
{
    output_of(
        "cp \"$SOURCE/tests/release/v0.1/chart.csv\" a.csv; mkdir moved; cp a.csv moved/b.csv;"
        "sed 's/^H16,./H16,H/' a.csv >c.csv; for game in blackjack casino; do"
        " run=\"riffle $game sim --seed 1 --checkpoint $game.json\";"
        " $run --packs 100 --strategy a.csv && $run --packs 200 --strategy moved/b.csv || exit;"
        "done");
    assert_refused("riffle casino sim --checkpoint casino.json --strategy c.csv", 1,
                   "chart 1 has the row \"H16,S,");
}

TEST(the_result_has_the_threads_that_really_worked)
{
    assert_string_equal(output_of("OMP_THREAD_LIMIT=2 " SIM
                                  " --packs 1M --threads 5 --format json | jq .run.threads"),
                        "2\n");
}
