/* The score and deal commands, as a user runs them. */
#include "support/shell.h"
#include "support/test.h"

#define DEAL "riffle blackjack deal --seed 1"

TEST(files_and_standard_input_are_scored_in_order)
{
    assert_string_equal(output_of(DEAL " >a; " DEAL " --first 1 | riffle blackjack score a - a"),
                        "P1 2 dealer 6\nP1 5 dealer 3\nP1 2 dealer 6\n");
}

TEST(a_refusal_gives_file_line_column_and_cause_and_keeps_earlier_results)
{
    struct ran ran =
        shell("printf '1 H1\\n0\\n0\\n0\\n1 X9\\n' >bad.txt; riffle gongzhu score bad.txt");
    assert_int_equal(ran.status, 1);
    assert_string_equal(ran.out, "-50 0 0 0\n");
    assert_contains(ran.err, "bad.txt:5:3: unknown card 'X9'");
    assert_refused("riffle gongzhu score missing", 1, "cannot read missing: No such file");
    assert_refused("riffle gongzhu score .", 1, "Is a directory");
}

TEST(a_missing_terminator_warns_and_is_refused_when_strict)
{
    assert_refused(DEAL " | head -2 | riffle blackjack score", 0, "warning: <stdin> ends without");
    assert_refused(DEAL " | head -2 | riffle blackjack score --strict", 1, "<stdin>:3:1:");
}

TEST(a_case_is_answered_before_the_next_arrives)
{
    /* The terminator is sent only once the answer is back, so buffering would hang. */
    assert_string_equal(output_of("mkfifo back; { " DEAL
                                  " | head -2; head -1 back >answer; echo '#'; }"
                                  " | timeout 20 riffle blackjack score >back; cat answer"),
                        "P1 2 dealer 6\n");
}

TEST(a_full_disk_is_an_error)
{
    assert_refused(DEAL " | riffle blackjack score >/dev/full", 1, "No space left");
    assert_refused(DEAL " >/dev/full", 1, "No space left");
    assert_refused(DEAL " --output /dev/full", 1, "No space left");
    assert_refused("riffle --help >/dev/full", 1, "No space left");
    assert_refused("riffle blackjack sim --packs 9 >/dev/full", 1, "No space left");
}

TEST(a_failed_write_leaves_the_old_file_whole)
{
    assert_refused("mkdir kept; echo old >kept/f; ulimit -f 1; " DEAL " --packs 99 --output kept/f",
                   1, "too large");
    assert_string_equal(output_of("ls -A kept; cat kept/f"), "f\nold\n");
}

TEST(an_open_descriptor_is_added_to_and_never_replaced)
{
    assert_string_equal(output_of("echo kept >log; " DEAL " --output /dev/stdout >>log; " DEAL
                                  " --output /dev/fd/3 3>>log; head -1 log; grep -c P1 log"),
                        "kept\n2\n");
}

SLOW_TEST(memory_does_not_grow_with_the_input)
{
    const char *peaks =
        output_of("for packs in 1e4 1e6; do " DEAL " --packs $packs |"
                  " /usr/bin/time -f %M riffle blackjack score 2>&1 >/dev/null; done");
    char *second;
    long small = strtol(peaks, &second, 10), large = strtol(second, NULL, 10);
    assert_in_range(large, 1, small + 4096);
    assert_in_range(large, 1, 32 * 1024);
}

TEST(a_file_name_cannot_act_on_the_terminal)
{
    assert_refused("riffle gongzhu score \"$(printf 'é\\033[2J\\302\\233')\"", 1,
                   "é\\x1B[2J\\xC2\\x9B");
}

TEST(strict_finds_a_late_fault_and_a_line_after_the_terminator_on_any_threads)
{
    output_of("riffle blackjack deal --seed 1 --packs 80000 >long");
    for (int threads = 1; threads <= 3; threads += 2) {
        struct ran ran = shell("echo | cat long - >after; sed '140001s/A/a/' long >late;"
                               "for file in after late; do"
                               " riffle blackjack score --strict --threads %d $file | wc -l; done",
                               threads);
        assert_string_equal(ran.out, "80000\n70000\n");
        assert_contains(ran.err, "after:160002:1: the statement does not allow a line after");
        assert_contains(ran.err, "late:140001:");
    }
}
