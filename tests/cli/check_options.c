/* GAME check: sanitizers' reports, a user's own cases, named files, and the figures of a verdict.
 */
#include "support/shell.h"
#include "support/test.h"

#define BLACKJACK "\"$BUILD\"/tests/blackjack_solution"
#define GONGZHU "\"$BUILD\"/tests/gongzhu_solution"

/* Of a right solution that first runs this. */
static const char *kind_after(const char *command)
{
    return shell("cat >before <<'END'\n%s\nEND\nriffle blackjack check --cases 0 --format json -- "
                 "sh -c '. ./before; exec \"$0\"' " BLACKJACK
                 " | jq -j '.failure.kind // \"passed\"'",
                 command)
        .out;
}

TEST(a_sanitizers_report_fails_a_program_that_exits_with_0)
{
    assert_string_equal(kind_after("echo 'a.c:3:5: runtime error: signed integer overflow' >&2"),
                        "sanitizer");
    assert_string_equal(
        kind_after("seq 50000 >&2; echo '==7==ERROR: LeakSanitizer: leaks' >&2; seq 50000 >&2"),
        "sanitizer");
    assert_string_equal(
        kind_after("printf 'WARNING: ThreadSan' >&2; sleep 0.01; echo 'itizer: race' >&2; exit 66"),
        "sanitizer");
    assert_string_equal(kind_after("echo 'panic: runtime error: index out of range' >&2; exit 2"),
                        "crash");
    assert_string_equal(kind_after("echo 'ERROR: no Sanitizer: only a runtime error: here' >&2"),
                        "passed");
}

SLOW_TEST(so_does_a_real_one)
{
    struct ran ran = shell("sed 's/^    int wins.6. = {0};/& volatile int big = 1 << 30; big *= "
                           "2;/' \"$SOURCE\"/tests/solutions/blackjack.c >big.c;"
                           "clang -fsanitize=undefined -I\"$SOURCE\"/tests/solutions big.c -o big "
                           "&& riffle blackjack check -- ./big");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "Sanitizer's report: big.c:");
}

TEST(the_corner_cases_reach_every_tally_up_to_the_most)
{
    assert_string_equal(
        output_of("riffle blackjack check --write-tests data >/dev/null && cat data/*.ans | awk '"
                  "{ for (i = 2; i <= NF; i += 2) seen[NF, i, $i] }"
                  " END { for (n = 4; n <= 12; n += 2) { for (i = 2; i <= n; i += 2) {"
                  " for (wins = 0; (n, i, wins) in seen; wins++); printf \"%d \", wins - 1 } print "
                  "\"\" } }'"),
        "10 11 \n7 7 14 \n5 5 5 15 \n4 4 4 4 16 \n3 3 3 3 3 15 \n");
}

/* The program's runs on the corner cases take longer in all than the time for shuffled ones. */
SLOW_TEST(the_clock_starts_after_the_corner_cases)
{
    output_of("riffle gongzhu check --seconds 1 --cases 5000 --format json -- sh -c"
              " '[ -e slept ] || sleep 1.2; : >slept; exec \"$0\"' " GONGZHU
              " | jq -e '.shuffled_cases > 100'");
}

TEST(own_cases_are_replayed_and_a_failure_among_them_is_shrunk)
{
    assert_contains(output_of("riffle blackjack deal --seed 1 --packs 3000 --players 2 >mine.in;"
                              "riffle blackjack check --input mine.in --input - -- " BLACKJACK
                              " <mine.in"),
                    "Passed: 6000 cases of your own.");
    struct ran ran = shell("riffle blackjack check --input mine.in --save failed -- " BLACKJACK
                           " hits-soft-17; wc -l <failed");
    assert_contains(ran.out, "Kind of case: mine.in\n");
    assert_contains(ran.out, "\n3\n");
    assert_refused("riffle blackjack check --input failed --save failed -- cat", 2,
                   "a file of its own");
    assert_refused("riffle blackjack check --input failed --cases 5 -- cat", 2, "takes no --cases");
    assert_refused("riffle gongzhu check --input failed -- cat", 1, "failed:1:1: a line starts");
    assert_refused("echo '#' >none; riffle blackjack check --input none -- cat", 1, "no case");
    assert_refused("head -c 17M /dev/zero | riffle blackjack check --input - -- cat", 1, "16 MiB");
}

TEST(a_program_gets_own_cases_as_the_statement_spells_them)
{
    assert_string_equal(
        output_of("printf '\\xEF\\xBB\\xBF 02\\tsq  hA \\r\\n\\r\\n1 S3\\r\\n0\\r\\n0' >typed;"
                  "riffle gongzhu check --input typed -- sh -c 'tee given | riffle gongzhu score' "
                  ">/dev/null && cat given"),
        "2 S12  H1 \n1 S3\n0\n0\n0\n0\n0\n0\n");
    /* Made whole, this deal would pass. */
    assert_contains(
        shell("printf '1 C10\\n0\\n0\\n1 S3\\n' | riffle gongzhu check --input - -- " GONGZHU).out,
        "Input:\n  | 1 C10\n  | 0\n  | 0\n  | 1 S3\n");
}

TEST(named_files_are_served_and_the_users_own_are_safe)
{
    output_of("mkdir work; cp " BLACKJACK " solution; cd work; echo mine | tee in.txt >out.txt;"
              "echo 'echo noise; [ -z \"$(cat)\" ] && $1 <in.txt >out.txt' >run.sh;"
              "riffle blackjack check --cases 10 --files in.txt,out.txt -- sh run.sh ../solution &&"
              " riffle blackjack check --cases 0 --files -,out.txt -- sh -c '\"$0\" >out.txt' "
              "../solution &&"
              " [ \"$(cat in.txt out.txt)\" = $'mine\\nmine' ]");
    assert_contains(shell("riffle blackjack check --files in,out -- true").out,
                    "did not write its output file");
    assert_contains(shell("riffle blackjack check --files in,out -- sh -c 'yes >out'").out,
                    "Endless output");
    assert_refused("riffle blackjack check --files in.txt -- true", 2, "two different names");
    assert_refused("riffle blackjack check --files ../in,out -- true", 2, "without a folder");
    assert_refused("riffle blackjack check --files in,out -- ./missing", 2, "cannot start");
}

SLOW_TEST(the_verdict_gives_the_speed_and_the_peak_memory)
{
    output_of("riffle blackjack deal --seed 1 --packs 10 >ten; riffle blackjack check --input ten "
              "--timeout 30 --format json -- sh -c"
              " 'sleep 0.1; dd if=/dev/zero of=/dev/null bs=300M count=1; exec \"$0\"' " BLACKJACK
              " | jq -e '.cases_per_second < 100 and .cases_per_second > 0 and (.peak_memory / "
              "1048576 | . >= 300 and . < 320)'");
}
