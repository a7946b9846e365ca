/* Signals and failures: a run stops soon, and loses nothing. */
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>

/* Sends SIGTERM once the run has saved a checkpoint. */
#define STOP                                                                                       \
    "stop() { rm -f c.json; \"$@\" --checkpoint c.json & pid=$!;"                                  \
    " await '[ -f c.json ]'; kill $pid; wait $pid; [ $? = 143 ]; };"

#define HAS_ENDED                                                                                  \
    "has_ended() { for i in $(seq 400); do grep -qs '^State:.[^Z]' /proc/$1/status || return 0;"   \
    " sleep 0.05; done; return 1; };"

/* A shell gives the same status to a command that exits with 130, but xargs tells them apart. */
static void assert_dies_of(int number, const char *arguments, const char *is_ready)
{
    char wanted[32];
    snprintf(wanted, sizeof wanted, "terminated by signal %d\n", number);
    assert_contains(shell("rm -rf pid stopped; mkdir stopped; LC_ALL=C xargs env --default-signal"
                          " sh -c 'echo $$ >pid; cd stopped; exec riffle \"$@\"' sh %s &"
                          "await '%s'; kill -%d $(cat pid); wait",
                          arguments, is_ready, number)
                        .err,
                    wanted);
}

TEST(a_run_saves_and_then_dies_of_its_signal)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        assert_dies_of(SIGNALS[i], "blackjack sim --packs 1e13 --checkpoint c --output r.json",
                       "[ -f stopped/c ]");
        assert_string_equal(output_of("jq .run.partial stopped/r.json"), "true\n");
    }
}

TEST(other_commands_tidy_up_and_then_die_of_their_signal)
{
    assert_dies_of(SIGINT, "gongzhu check --timeout 99 -- sh -c ': >began; sleep 99'",
                   "[ -f stopped/began ]");
    assert_dies_of(SIGINT, "blackjack deal --packs 1e12 --output packs",
                   "[ -s stopped/.riffle-*.tmp ]");
    assert_string_equal(output_of("ls -A stopped"), "");
}

/* Ctrl-C goes to the whole group. */
TEST(ctrl_c_ends_a_shells_loop)
{
    assert_string_equal(
        output_of("setsid env --default-signal=INT bash -c 'for size in 1e13 1; do riffle blackjack"
                  " sim --packs $size --checkpoint loop-$size >/dev/null; done' &"
                  "await '[ -f loop-1e13 ]'; kill -INT -- -$!; wait $!; echo $? loop-*"),
        "130 loop-1e13\n");
}

TEST(a_signal_that_was_ignored_stays_ignored)
{
    assert_string_equal(
        output_of("env --ignore-signal=INT,TERM,HUP riffle gongzhu sim --packs 2 --threads 1"
                  " --strategy \"exec:for signal in INT TERM HUP; do kill -s \\$signal \\$PPID;"
                  " done; exec $SOURCE/examples/lowest-card.sh\" --format json | jq .packs"),
        "2\n");
}

TEST(a_partial_result_goes_beside_a_file_that_exists)
{
    struct ran ran =
        shell(STOP "echo kept >r.json; for i in 1 2; do"
                   " stop riffle blackjack sim --packs 1e13 --output r.json || exit; done;"
                   "cat r.json; jq .run.partial r.partial.json r.partial-2.json");
    assert_string_equal(ran.out, "kept\ntrue\ntrue\n");
    assert_contains(ran.err, "r.json is left as it was; the partial result goes to r.partial.json");
}

TEST(a_partial_index_file_says_so_and_is_read)
{
    assert_contains(
        output_of(
            "run='riffle casino indices --count hi-lo --decks 1 --strategy stick:17 --seed 1';"
            "$run --shoes 20k --checkpoint i.json --save-indices i.csv >out; cp i.csv old;"
            "was=$(cksum i.json); $run --shoes 1e9 --checkpoint i.json --save-indices i.csv >out &"
            "await '[ \"$(cksum i.json)\" != \"$was\" ]'; kill $!; wait;"
            "cmp old i.csv && $run --shoes 1 --indices i.partial.csv >out && cat i.partial.csv"),
        "# This file is partial");
}

TEST(a_failed_player_keeps_the_packs_before_its_failure)
{
    struct ran ran = shell(
        "run='riffle gongzhu sim --seed 1 --threads 1 --format json';"
        "$run --packs 9 --strategy \"exec:sed -u 45q | $SOURCE/examples/lowest-card.sh\" >cut.json;"
        "echo $?; $run --packs 3 --strategy \"exec:$SOURCE/examples/lowest-card.sh\" >whole.json;"
        "jq -sc '[.[0].packs, .[0].run.partial, .[0].tallies == .[1].tallies]' cut.json "
        "whole.json");
    assert_string_equal(ran.out, "1\n[3,true,true]\n");
    assert_contains(ran.err, "pack 3, move");
}

/* Each would otherwise go on for minutes, and timeout's SIGKILL would make the status 137. */
SLOW_TEST(a_signal_does_not_wait_for_a_slow_player)
{
    assert_string_equal(
        output_of("for player in search:1000000 'exec:sleep 999'; do for command in sim play; do"
                  " timeout --preserve-status -k 15 1 riffle gongzhu $command --timeout 999"
                  " --strategy \"$player\" --output none; echo $?; done; done; ! [ -e none ]"),
        "143\n143\n143\n143\n");
}

TEST(players_die_with_riffle_even_under_sigkill)
{
    output_of(HAS_ENDED "riffle gongzhu sim --threads 1 --timeout 999"
                        " --strategy 'exec:sleep 999 & echo $$ $! >>pids; wait' &"
                        "await '[ -s pids ]'; kill -9 $!;"
                        "for pid in $(cat pids); do has_ended $pid || exit; done");
}

/* Nobody reads the pipe, so after the first signal the result cannot be written. */
TEST(a_second_ctrl_c_ends_it_at_once)
{
    assert_string_equal(
        output_of("mkfifo full; exec 3<>full; timeout 0.2 cat /dev/zero >&3; rm -f c.json;"
                  "env --default-signal=INT riffle blackjack sim --packs 1e13 --checkpoint c.json "
                  ">&3 2>err &"
                  "await '[ -f c.json ]'; kill -INT $!;"
                  "await 'grep -q interrupted err'; sleep 0.2;"
                  "kill -INT $!; wait $!; echo $?"),
        "130\n");
}
