/* The man page, the completion and the examples agree with the commands. */
#include "commands.h"
#include "support/shell.h"
#include "support/test.h"

/* Prints what bash offers for the last word of a line. */
#define COMPLETE                                                                                   \
    "complete() { bash -c 'source \"$BUILD/riffle.bash\"; COMP_WORDS=(riffle \"$@\"); "            \
    "COMP_CWORD=$#;"                                                                               \
    " _riffle; printf \"%%s\\n\" \"${COMPREPLY[@]}\"' - \"$@\" | sort -u; };"

#define OPTIONS_IN_HELP "riffle %s --help | sed -n 's/^  \\(--[a-z0-9-]*\\).*/\\1/p' | sort >help;"

TEST(the_completion_and_the_man_page_have_the_options_in_help)
{
    for (const struct command *command = COMMANDS; command->name; command++) {
        struct ran ran =
            shell(COMPLETE OPTIONS_IN_HELP
                  "[ -s help ] && complete %s -- | diff help - &&"
                  " sed -n '/^.SS \"riffle %s /,/^.EE/p' \"$BUILD/riffle.1\" | tr -d '\\\\&' |"
                  " sed -n 's/^fB\\(--[a-z0-9-]*\\)fR.*/\\1/p' | sort | diff help -",
                  command->name, command->name, command->name);
        if (ran.status)
            fail_msg("%s: %s%s", command->name, ran.out, ran.err);
    }
}

TEST(commands_and_choices_are_completed)
{
    assert_string_equal(shell(COMPLETE
                              "complete ca; complete casino s; complete casino sim --surrender l;"
                              "complete gongzhu sim --lead = S; complete merge a.json --allow")
                            .out,
                        "casino\nsim\nsolve\nlate\nS2\n--allow-gaps\n");
    assert_string_equal(
        shell(COMPLETE "complete gongzhu check --format j; complete merge --format j").out,
        "json\njunit\njson\n");
}

TEST(every_choice_that_is_completed_is_named_in_help)
{
    const riffle_setting *setting;
    FOR_EACH_OPTION (setting, NULL)
        for (int i = 0; i < setting->choice_count; i++)
            assert_contains(help_for(setting).text, setting->choices[i]);
}

TEST(help_gives_each_range_and_default_from_the_table)
{
    const char *help = output_of("riffle casino sim --help | tr -s ' \\n' ' '");
    assert_contains(help, "--decks N decks in the shoe, 1 to 8 (default 6) ");
    assert_contains(help, ": none (default), late, early or es10 ");
    assert_contains(help, "players at the table, 1 to 7");
    assert_contains(output_of("riffle blackjack sim --help"), "players at the table, 1 to 5");
}

/* With --help added, a command reads its options and does nothing. */
SLOW_TEST(every_example_in_help_and_the_manual_has_options_that_its_command_takes)
{
    output_of(
        "cat \"$BUILD/riffle.1\" \"$SOURCE/README.md\" \"$SOURCE\"/docs/*.md | tr -d '\\\\&' |"
        " sed -En 's/\\(aq//g; s/ -- .*//; s/^(\\$ | *)(riffle "
        "(blackjack|gongzhu|casino|merge|report) "
        "[^|#]*).*/\\2 --help/p' >examples;"
        "[ $(wc -l <examples) -gt 40 ] && sh -ex examples >/dev/null");
}
