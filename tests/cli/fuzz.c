/* GAME fuzz, with both engines, and the GitHub action's script. */
#include "support/shell.h"
#include "support/test.h"

#define BLACKJACK "\"$SOURCE\"/tests/solutions/rare_blackjack.c"
#define GONGZHU "\"$SOURCE\"/tests/solutions/rare_gongzhu.cc"

/* The time is only a limit: a find ends the run. A user's own sanitizer options do no harm. */
static const char *find(const char *game, const char *engine, int fault)
{
    const struct ran ran = shell(
        "export LSAN_OPTIONS=$LSAN_OPTIONS:verbosity=0 MSAN_OPTIONS=verbosity=0;"
        "rm -rf corpus; riffle %s fuzz --engine %s --seconds 200 --corpus corpus --save failed"
        " --format json %s -- -DFAULT=%d >verdict; [ $? = 1 ] &&"
        " jq -j .failure.input verdict | cmp - failed && jq -j .failure.kind verdict",
        game, engine, *game == 'b' ? BLACKJACK : GONGZHU, fault);
    if (ran.status)
        fail_msg("%s %s %d: %s", game, engine, fault, ran.err);
    return ran.out;
}

SLOW_TEST(libfuzzer_finds_an_overflow_and_shrinks_the_name_to_the_shortest)
{
    assert_string_equal(find("blackjack", "libfuzzer", 3), "sanitizer");
    assert_string_equal(
        output_of("riffle blackjack score --strict failed >/dev/null; sed -n 2p failed | wc -c"),
        "65\n");
    assert_contains(output_of("jq .failure.message verdict"), "stack-buffer-overflow");
}

SLOW_TEST(afl_finds_a_name)
{
    assert_string_equal(find("blackjack", "afl", 4), "wrong_answer");
    assert_string_equal(output_of("sed -n 2p failed; grep -lw Siobhan corpus/* | grep -c -m1 ."),
                        "Siobhan\n1\n");
}

SLOW_TEST(a_right_solution_with_global_state_passes_and_leaves_valid_files)
{
    assert_string_equal(
        output_of(
            "mkdir temporary; TMPDIR=temporary XDG_CACHE_HOME=$PWD/cache riffle gongzhu fuzz "
            "--seconds 1 --format json " GONGZHU
            " | jq -c '[.passed, .unconfirmed, .runs > 0, .corpus_files > 10]'; ls temporary;"
            " riffle gongzhu score --strict cache/riffle/gongzhu/rare_gongzhu.cc-*/* >/dev/null"),
        "[true,0,true,true]\n");
}

/* The image leaves out thread-local variables, so the second run in a process fails. */
SLOW_TEST(state_that_cannot_be_put_back_is_no_failure)
{
    assert_string_equal(
        output_of(
            "sed 's/^static int players, /static _Thread_local int scenarios; static int players, "
            "/;"
            " s/, scenarios;/;/' " BLACKJACK
            " >local.c; echo 'int write[3], *send = write;' >more.c;"
            "riffle blackjack fuzz --seconds 0.7 --corpus local --format json local.c more.c |"
            " jq -c '[.passed, .unconfirmed, .runs > 2]'"),
        "[true,0,true]\n");
}

THOROUGH_TEST(a_hang_is_found_under_either_engine)
{
    output_of("sed 's/if (FAULT == 4 && \\(.*\\)/for (volatile int i = 0; \\1; if (0)/; s/== 0); "
              "if/== 0; i = 0); if/' " BLACKJACK " >hang.c");
    assert_contains(shell("riffle blackjack fuzz --timeout 0.3 --corpus hangs hang.c").out,
                    "Time-out");
    assert_contains(
        shell("riffle blackjack fuzz --engine afl --timeout 0.3 --corpus hangs hang.c").out,
        "Time-out");
}

TEST(what_cannot_be_built_is_bad_usage)
{
    assert_refused("riffle blackjack fuzz", 2, "name the program's source");
    assert_refused("riffle blackjack fuzz -- " BLACKJACK, 2, "only the compiler's flags go after");
    assert_refused("riffle blackjack fuzz missing.c", 2, "cannot read missing.c");
    assert_refused(": >mine.py; riffle blackjack fuzz mine.py", 2, "blackjack check tests any");
    assert_refused("echo 'int x = y;' >bad.c; riffle blackjack fuzz bad.c", 2, "bad.c:1:9: error");
    assert_refused("echo 'int x;' >bad.c; riffle blackjack fuzz --save bad.c bad.c", 2,
                   "a file of its own");
}

TEST(a_missing_tool_is_named_with_its_package)
{
    output_of("mkdir bin; ln -s \"$(command -v riffle)\" bin; echo 'int main(void) {}' >empty.c");
    assert_refused("PATH=$PWD/bin riffle gongzhu fuzz empty.c", 2, "install clang");
    assert_refused("for tool in clang clang++ ld; do ln -s \"$(command -v $tool)\" bin; done;"
                   "PATH=$PWD/bin riffle gongzhu fuzz --engine afl empty.c",
                   2, "install afl++");
}

#define ACTION                                                                                     \
    "export RUNNER_TEMP=$PWD GITHUB_STEP_SUMMARY=summary RIFFLE_GAME=blackjack "                   \
    "RIFFLE_ENGINE=libfuzzer; : >summary;"

SLOW_TEST(the_action_checks_and_fuzzes_and_keeps_the_corpus)
{
    output_of(ACTION
              "cp " BLACKJACK
              " mine.c; RIFFLE_SOURCES=mine.c RIFFLE_FLAGS='-DFAULT=4 -w' RIFFLE_SECONDS=200"
              " \"$SOURCE\"/scripts/action; [ $? = 1 ] && grep -q Siobhan riffle-failed.in &&"
              " grep -qr Siobhan riffle-corpus-blackjack && grep -q '^    Passed' summary &&"
              " grep -q '^    Wrong answer' summary");
    output_of(ACTION "RIFFLE_COMMAND=\"$BUILD/tests/blackjack_solution \\$(false)\" "
                     "\"$SOURCE\"/scripts/action &&"
                     " grep -q Passed summary");
    assert_refused(ACTION "\"$SOURCE\"/scripts/action", 2, "either sources or a command");
}
