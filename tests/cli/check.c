/* GAME check, on right solutions, wrong ones and programs that misbehave. */
#include "support/shell.h"
#include "support/test.h"

#define BLACKJACK "\"$BUILD\"/tests/blackjack_solution"
#define GONGZHU "\"$BUILD\"/tests/gongzhu_solution"

/* Prints the failure's kind, and leaves its input in the file `failed`. */
static void assert_caught(const char *game, const char *fault, const char *kind, int most_lines)
{
    struct ran ran = shell("solution=\"$BUILD/tests/%s_solution\"; fault=%s;"
                           "riffle %s check --seed 1 --cases 2000 --timeout 1 --format json"
                           " --save failed -- \"$solution\" $fault >verdict; [ $? = 1 ] &&"
                           " jq -j .failure.input verdict | cmp - failed &&"
                           " jq -j .failure.expected verdict >expected &&"
                           " \"$solution\" <failed | cmp - expected &&"
                           " [ $(wc -l <failed) -le %d ] && jq -j .failure.kind verdict",
                           game, fault, game, most_lines);
    if (strcmp(ran.out, kind) != 0)
        fail_msg("%s %s: %s%s", game, fault, ran.out, ran.err);
    if (strcmp(kind, "wrong_answer") == 0)
        assert_int_equal(
            shell("\"$BUILD/tests/%s_solution\" %s <failed | cmp - expected", game, fault).status,
            1);
}

TEST(right_solutions_pass)
{
    assert_string_equal(
        output_of("riffle blackjack check --strict --seed 5 --cases 5000 -- " BLACKJACK
                  " | sed -E 's/: [0-9.,]+ (corner|cases|MiB)/: N \\1/'"),
        "Passed: N corner cases and 5000 shuffled.\nSpeed: N cases a second\nPeak memory: N "
        "MiB\nSeed: 5\n");
    output_of("riffle gongzhu check --strict --format json -- " GONGZHU
              " | jq -e '.passed and .cases > 32768 and (has(\"failure\") | not)'");
}

THOROUGH_TEST(wrong_black_jack_solutions_are_caught_and_shrunk_to_one_scenario)
{
    static const char *const FAULTS[] = {
        "no-card-52",      "two-aces-bust",   "third-ace",
        "fourth-ace",      "all-aces-drop",   "hits-soft-17",
        "nine-cards",      "scores-cut-game", "scores-long-cut-game",
        "voids-last-bust", "natural",         "draws-against-five-busts",
        "wins-by-name",    "dealer-by-name",  "bust-always-loses",
        "short-names",     "one-digit",       "hash-ends"};
    for (int i = 0; i < COUNT_OF(FAULTS); i += (int)case_step()) {
        assert_caught("blackjack", FAULTS[i], "wrong_answer", 3);
        output_of("riffle blackjack score --strict failed");
    }
}

THOROUGH_TEST(wrong_gongzhu_solutions_are_caught_and_shrunk_to_one_deal)
{
    static const char *const FAULTS[] = {
        "fifteen-cards", "one-space",          "by-sum",    "seat-4",         "no-slam",
        "slam-stacks",   "good-pig",           "one-pile",  "zero-is-alone",  "slam-not-doubled",
        "lone-doubler",  "ignores-last-count", "plus-zero", "first-zero-ends"};
    for (int i = 0; i < COUNT_OF(FAULTS); i += (int)case_step())
        assert_caught("gongzhu", FAULTS[i], "wrong_answer", 8);
}

TEST(state_that_leaks_is_shrunk_to_two_cases)
{
    assert_caught("blackjack", "leaks", "wrong_answer", 5);
    assert_caught("gongzhu", "leaks", "wrong_answer", 12);
    assert_caught("gongzhu", "four-zeros-in-a-row", "wrong_answer", 12);
}

TEST(a_fault_that_needs_a_long_file_is_shrunk_to_the_shortest)
{
    assert_caught("blackjack", "thousand-cases", "wrong_answer", 2 * 1001 + 1);
}

SLOW_TEST(players_names_and_cards_that_a_failure_does_not_need_are_dropped)
{
    assert_caught("blackjack", "wins-by-name", "wrong_answer", 3);
    assert_string_equal(output_of("sed -n 2p failed | wc -w"), "2\n");
    assert_caught("blackjack", "hash-ends", "wrong_answer", 3);
    assert_string_equal(output_of("cat failed"),
                        "KKKKQQQQJJJJTTTT99998888777766665555444433332222AAAA\n#\n#\n");
    assert_caught("gongzhu", "zero-is-alone", "wrong_answer", 8);
    assert_string_equal(output_of("grep -v '^0$' failed"), "3 S12 D11 C10\n");
}

TEST(a_deal_can_be_kept_whole)
{
    output_of("riffle gongzhu check --whole-deals --save failed -- " GONGZHU " zero-is-alone;"
              "[ $? = 1 ] && riffle gongzhu score --strict failed");
}

TEST(a_crash_a_time_out_and_endless_output_are_named_and_shrunk)
{
    assert_caught("blackjack", "crash", "crash", 3);
    assert_caught("blackjack", "hang", "timeout", 3);
    assert_caught("blackjack", "babble", "endless_output", 3);
    struct ran ran = shell("riffle gongzhu check -- sh -c 'echo oops >&2; exit 3'");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "exited with status 3");
    assert_contains(ran.out, "Standard error:\n  | oops\n");
}

TEST(a_failure_shows_its_input_both_answers_the_working_and_the_seed)
{
    struct ran ran = shell("riffle gongzhu check --seed 9 -- " GONGZHU " lone-doubler");
    assert_int_equal(ran.status, 1);
    static const char *const PARTS[] = {"Input:\n", "  | 1 C10\n", "Expected:\n", "+50",
                                        "Got:\n",   "+100",        "Working:\n",  "\nSeed: 9\n"};
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(ran.out, PARTS[i]);
}

SLOW_TEST(the_same_seed_gives_the_same_cases)
{
    output_of("for run in 1a 1b 2a; do riffle blackjack check --cases 300 --seed ${run%?} --"
              " sh -c 'tee -a \"$0\" | \"$1\"' $run " BLACKJACK " || exit; done;"
              "cmp 1a 1b && ! cmp 1a 2a");
}

TEST(only_strict_minds_trailing_blanks)
{
    output_of("riffle blackjack check --cases 0 -- " BLACKJACK " trailing-blank");
    struct ran ran = shell("riffle blackjack check --strict -- " BLACKJACK " trailing-blank");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "trailing blanks");
}

TEST(a_command_that_cannot_start_is_bad_usage)
{
    assert_refused("riffle blackjack check", 2, "name the program");
    assert_refused("riffle blackjack check -- ./missing", 2, "cannot start ./missing");
    assert_refused("riffle blackjack check -- 'cat | cat'", 2, "no shell is used");
    assert_refused("echo text >plain; riffle gongzhu check -- ./plain", 2, "Permission denied");
    assert_refused("chmod +x plain; riffle gongzhu check -- ./plain", 2, "#!/bin/sh");
    assert_refused("riffle gongzhu check -- plain", 2, "put ./ before");
    assert_refused("riffle gongzhu check --save plain -- sh plain", 2, "a file of its own");
}

#define NONE_IS_LEFT                                                                               \
    "[ -s pids ] && for pid in $(cat pids); do for i in $(seq 400); do"                            \
    " grep -qs '^State:.[^Z]' /proc/$pid/status || continue 2; sleep 0.01; done; exit 1; done"

TEST(no_process_is_left_behind)
{
    output_of(
        "rm -f pids; riffle gongzhu check --timeout 0.2 -- sh -c 'sleep 60 & echo $! $$ >>pids;"
        " setsid sleep 60 & echo $! >>pids; exec sleep 60'; [ $? = 1 ] && " NONE_IS_LEFT);
    output_of("for signal in TERM KILL; do rm -f pids;"
              " riffle gongzhu check --timeout 60 -- sh -c 'sleep 60 & echo $! $$ >pids; wait' &"
              " await '[ -s pids ]'; kill -$signal $!; wait $!;"
              " [ $? -gt 128 ] && " NONE_IS_LEFT " || exit; done");
}

TEST(what_a_program_writes_stays_text)
{
#define HOSTILE " -- printf '\\033[2J]]></failure>&\\377\\n::error::x\\n'"
    struct ran ran = shell("riffle gongzhu check" HOSTILE);
    assert_null(strchr(ran.out, '\033'));
    assert_contains(ran.out, "  | ::error::x\n");
    ran = shell("riffle gongzhu check --format junit" HOSTILE);
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "failures=\"1\"");
    assert_contains(ran.out, "]]&#62;&#60;/failure&#62;&#38;");
    assert_int_equal(shell("riffle gongzhu check --format json" HOSTILE " >verdict").status, 1);
    assert_string_equal(output_of("jq .passed verdict"), "false\n");
}

TEST(a_direction_override_in_a_programs_output_is_shown_and_does_not_act)
{
    static const char *const SHOWN[][2] = {
        {"text", "a\\xE2\\x80\\xAEb"}, {"junit", "a\\xE2\\x80\\xAEb"}, {"json", "a\\u202Eb"}};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        struct ran ran = shell("riffle gongzhu check --format %s --"
                               " sh -c 'printf \"a\\342\\200\\256b\" | tee /dev/stderr'",
                               SHOWN[i][0]);
        assert_int_equal(ran.status, 1);
        assert_contains(ran.out, SHOWN[i][1]);
        assert_null(strstr(ran.out, "\xE2\x80"));
    }
}

/* The program's first run suspends riffle for longer than the timeout. */
TEST(the_time_that_riffle_is_suspended_is_not_the_programs)
{
    assert_contains(
        output_of("riffle blackjack check --cases 0 --timeout 0.5 -- sh -c '[ -e paused ] ||"
                  " { : >paused; kill -STOP $PPID; sleep 1; kill -CONT $PPID; sleep 0.02; };"
                  " exec \"$0\"' " BLACKJACK),
        "Passed");
}

TEST(written_tests_are_strictly_valid_and_have_the_right_answers)
{
    output_of("for game in blackjack gongzhu; do riffle $game check --write-tests data/$game &&"
              " [ -f data/$game/08.ans ] || exit; for test in data/$game/*.in; do"
              " riffle $game score --strict $test >/dev/null &&"
              " \"$BUILD\"/tests/${game}_solution <$test | cmp - ${test%.in}.ans || exit;"
              " done; done");
    assert_refused("riffle gongzhu check --write-tests data -- cat", 2, "takes no program");
}

TEST(the_corner_cases_hold_every_pile)
{
    assert_string_equal(
        output_of("riffle gongzhu check --write-tests piles >/dev/null && cat piles/*.in | awk '"
                  "{ pile = 0; for (i = 2; i <= NF; i++) {"
                  " if (!($i in bit)) bit[$i] = 2 ^ cards++; pile += bit[$i] }"
                  " piles += !seen[pile]++ } END { print cards, piles }'"),
        "16 65536\n");
}
