/* The man page, the completion and the examples agree with the commands. */
#include "commands.h"
#include "support/shell.h"
#include "support/test.h"

/* Prints what bash offers for the last word of a line. */
#define COMPLETE                                                                                   \
    "complete() { bash -c 'source \"$BUILD/riffle.bash\"; COMP_WORDS=(riffle \"$@\"); "            \
    "COMP_CWORD=$#;"                                                                               \
    " _riffle; printf \"%%s\\n\" \"${COMPREPLY[@]}\"' - \"$@\" | sort -u; };"

#define OPTIONS_IN_HELP                                                                            \
    "riffle %s%s%s --help | sed -n 's/^  \\(--[a-z0-9-]*\\).*/\\1/p' | sort >help;"

TEST(the_completion_and_the_man_page_have_the_options_in_help)
{
    for (const struct command *command = COMMANDS; command->name; command++) {
        struct ran ran =
            shell(COMPLETE OPTIONS_IN_HELP
                  "[ -s help ] && complete %s%s%s -- | diff help - &&"
                  " sed -n '/^.SS \"riffle %s%s%s /,/^.EE/p' \"$BUILD/riffle.1\" | tr -d '\\\\&' |"
                  " sed -n 's/^fB\\(--[a-z0-9-]*\\)fR.*/\\1/p' | sort | diff help -",
                  COMMAND_NAME(command), COMMAND_NAME(command), COMMAND_NAME(command));
        if (ran.status)
            fail_msg("%s%s%s: %s%s", COMMAND_NAME(command), ran.out, ran.err);
    }
}

TEST(commands_and_choices_are_completed)
{
    assert_string_equal(shell(COMPLETE
                              "complete ca; complete casino s; complete casino sim --surrender l;"
                              "complete gongzhu sim --lead = S; complete merge a.json --allow")
                            .out,
                        "casino\nsim\nsolve\nlate\nS2\n--allow-gaps\n");
}

TEST(every_choice_that_is_completed_is_named_in_help)
{
    for (const struct option_form *form = OPTIONS; form < OPTIONS + OPTION_COUNT; form++) {
        char *choices = strdup(form->choices ? form->choices : "");
        for (char *choice = strtok(choices, " "); choice; choice = strtok(NULL, " "))
            assert_contains(form->help, choice);
        free(choices);
    }
}

/* With --help added, a command reads its options and does nothing. */
TEST(every_example_in_help_and_the_manual_has_options_that_its_command_takes)
{
    output_of(
        "cat \"$BUILD/riffle.1\" \"$SOURCE/README.md\" \"$SOURCE\"/docs/*.md | tr -d '\\\\&' |"
        " sed -En 's/\\(aq//g; s/^(\\$ | *)(riffle (blackjack|gongzhu|casino|merge|report) "
        "[^|#]*).*/\\2 --help/p' >examples;"
        "[ $(wc -l <examples) -gt 40 ] && sh -ex examples >/dev/null");
}
