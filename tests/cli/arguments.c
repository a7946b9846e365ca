/* How the words of a command line are read. */
#include "arguments.h"

#include "support/shell.h"
#include "support/test.h"

#define READ(command, ...) read_words(command, (const char *[]){"riffle", __VA_ARGS__, NULL})

static struct arguments read_words(const char *command, const char **argv)
{
    struct arguments arguments;
    int argc = 0;
    while (argv[argc])
        argc++;
    assert_true(read_arguments(command, argc, argv, &arguments));
    return arguments;
}

TEST(a_value_is_taken_as_it_is_typed)
{
    struct arguments read =
        READ("casino solve", "--count", "-1,1", "--hand=-2:0,1:4", "--output", "e!#:+f.json",
             "--h17", "--chart", "--", "--strategy", "--help", "--up=a=b");
    assert_string_equal(option_text(&read, "count"), "-1,1");
    assert_string_equal(option_text(&read, "hand"), "-2:0,1:4");
    assert_string_equal(option_text(&read, "output"), "e!#:+f.json");
    assert_string_equal(option_text(&read, "chart"), "--");
    assert_string_equal(option_text(&read, "strategy"), "--help");
    assert_string_equal(option_text(&read, "up"), "a=b");
    assert_true(has_option(&read, "h17") && !has_option(&read, "help"));
    assert_int_equal(read.operand_count, 0);
    free_arguments(&read);
}

TEST(options_may_follow_operands_until_two_dashes_in_any_environment)
{
    static const char *const OPERANDS[] = {"a", "-", "", "--detail", "--"};
    for (int is_posix = 1; is_posix >= 0; is_posix--) {
        assert_int_equal(is_posix ? setenv("POSIXLY_CORRECT", "1", 1) : unsetenv("POSIXLY_CORRECT"),
                         0);
        struct arguments read =
            READ("blackjack sim", "a", "--seed", "3", "-", "-h", "", "--", "--detail", "--");
        assert_int_equal(riffle_get_whole(read.settings, "seed"), 3);
        assert_true(has_option(&read, "help") && !has_option(&read, "detail"));
        assert_int_equal(read.operand_count, COUNT_OF(OPERANDS));
        for (int i = 0; i < COUNT_OF(OPERANDS); i++)
            assert_string_equal(read.operands[i], OPERANDS[i]);
        free_arguments(&read);
    }
}

TEST(a_refused_word_leaves_nothing_for_the_next_reading)
{
    struct arguments read;
    assert_false(
        read_arguments("blackjack sim", 2, (const char *[]){"riffle", "-xh", NULL}, &read));
    free_arguments(&read);
    read = READ("blackjack sim", "--detail");
    assert_true(has_option(&read, "detail") && !has_option(&read, "help"));
    free_arguments(&read);
}

TEST(an_abbreviation_is_refused_with_the_whole_name)
{
    assert_refused("riffle blackjack sim --player 3", 2, "--player; did you mean --players?");
    assert_refused("riffle blackjack sim --player=3", 2, "did you mean --players?");
    assert_refused("riffle blackjack sim --player", 2, "did you mean --players?");
    assert_refused("riffle blackjack sim --deta=1", 2, "did you mean --detail?");
    assert_refused("riffle blackjack sim --hel", 2, "did you mean --help?");
    assert_refused("riffle blackjack sim --s 1", 2, "unknown option --s\n");
    assert_refused("riffle blackjack sim --=1", 2, "unknown option --=1\n");
}

TEST(a_refusal_names_the_word)
{
    assert_refused("riffle blackjack sim --seed 1 --packs", 2, "--packs: missing argument");
    assert_refused("riffle blackjack sim --detail=1", 2, "--detail=1: option does not take");
    assert_refused("riffle blackjack sim --output= a", 2, "--output is empty");
    assert_refused("riffle blackjack sim -hx --detail", 2, "unknown option -hx");
    assert_refused("riffle blackjack sim -help", 2, "-help; did you mean --help?");
    assert_refused("riffle blackjack sim --decks 2", 2, "this command takes no --decks");
}
