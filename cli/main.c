/* Finds the command that was asked for, and runs it. */
#include "commands.h"
#include "messages.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static int print_version(void)
{
    printf("riffle %s\nkernels:", riffle_version());
    for (int i = 0; riffle_kernel_name(i); i++)
        printf(" %s", riffle_kernel_name(i));
    putchar('\n');
    return 0;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static int run_command(const struct command *command, int argc, const char **argv)
{
    struct arguments arguments;
    int status = EXIT_BAD_USAGE;
    if (!read_arguments(command->options | TAKES(HELP), argc, argv, &arguments)) {
        say("see riffle %s %s --help", command->game, command->name);
    } else if (arguments.value[OPTION_HELP].given) {
        print_help(command);
        status = 0;
    } else if (arguments.operands.count && !command->operands) {
        say("%s %s takes only options, not '%.64s'", command->game, command->name,
            arguments.operands.word[0]);
    } else {
        status = command->run(&arguments);
    }
    free_arguments(&arguments);
    return status;
}

static int dispatch_words(int argc, const char **argv)
{
    const char *game = NULL, *name = argc > 2 ? argv[2] : "";
    for (const struct command *command = COMMANDS; command->name; command++) {
        if (strcmp(argv[1], command->game) != 0)
            continue;
        game = command->game;
        if (strcmp(name, command->name) == 0)
            return run_command(command, argc - 2, argv + 2);
    }
    if (asks_for_help(game ? name : argv[1])) {
        print_overview(game);
        return 0;
    }
    if (!game)
        say("unknown game '%.64s'; riffle --help lists them", argv[1]);
    else if (argc > 2)
        say("%s has no command '%.64s'; riffle %s --help lists them", game, name, game);
    else
        say("%s needs a command; riffle %s --help lists them", game, game);
    return EXIT_BAD_USAGE;
}

static int dispatch(int argc, const char **argv)
{
    if (argc < 2) {
        say("name a game and a command, as in riffle blackjack sim; riffle --help lists them");
        return EXIT_BAD_USAGE;
    }
    if (strcmp(argv[1], "--version") == 0)
        return print_version();

    if (strcmp(argv[1], "help") == 0 && argc > 2)
        return dispatch_words(
            argc > 3 ? 4 : 3,
            (const char *[]){argv[0], argv[2], argc > 3 ? argv[3] : "--help", "--help"});
    return dispatch_words(argc, argv);
}

int main(int argc, const char **argv)
{
    /* A file size limit then fails the write, which is reported, instead of killing the process. */
    signal(SIGXFSZ, SIG_IGN);
    return close_standard_output(dispatch(argc, argv));
}
