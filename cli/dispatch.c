/* Finds the command that was asked for, and runs it. */
#include "dispatch.h"

#include "commands.h"
#include "messages.h"
#include "suggest.h"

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

static int run_command(const struct command *command, int argc, const char **argv,
                       riffle_cluster *cluster)
{
    struct arguments arguments;
    int status = EXIT_BAD_USAGE;
    if (!read_arguments(command->options | TAKES(HELP), argc, argv, &arguments)) {
        say("see riffle %s%s%s --help", COMMAND_NAME(command));
    } else if (arguments.value[OPTION_HELP].given) {
        print_help(command);
        status = 0;
    } else if (arguments.operands.count && !command->operands) {
        say("%s%s%s takes only options, not '%.64s'", COMMAND_NAME(command),
            arguments.operands.word[0]);
    } else {
        arguments.cluster = cluster;
        bool takes_part = !cluster || cluster->rank == 0 || command->options & TAKES(CHECKPOINT);
        status = takes_part ? command->run(&arguments) : 0;
    }
    free_arguments(&arguments);
    return status;
}

static void say_unknown_game(const char *word)
{
    struct suggestion game = suggestion_for(word);
    for (const struct command *command = COMMANDS; command->name; command++) {
        if (*command->name && strcmp(word, command->name) == 0) {
            say("the game comes first, as in riffle %s %s", command->game, command->name);
            return;
        }
        consider(&game, command->game);
    }
    consider(&game, "--help");
    consider(&game, "--version");
    if (game.name)
        say("unknown game or command '%.64s'; did you mean %s?", word, game.name);
    else
        say("unknown game '%.64s'; riffle --help lists them", word);
}

static void say_unknown_command(const char *game, const char *word)
{
    struct suggestion name = suggestion_for(word);
    for (const struct command *command = COMMANDS; command->name; command++)
        if (strcmp(game, command->game) == 0)
            consider(&name, command->name);
    if (name.name)
        say("%s has no command '%.64s'; did you mean %s?", game, word, name.name);
    else
        say("%s has no command '%.64s'; riffle %s --help lists them", game, word, game);
}

static int dispatch_words(int argc, const char **argv, riffle_cluster *cluster)
{
    const char *game = NULL, *name = argc > 2 ? argv[2] : "";
    for (const struct command *command = COMMANDS; command->name; command++) {
        if (strcmp(argv[1], command->game) != 0)
            continue;
        game = command->game;
        int words = *command->name ? 2 : 1;
        if (words == 1 || strcmp(name, command->name) == 0)
            return run_command(command, argc - words, argv + words, cluster);
    }
    if (asks_for_help(game ? name : argv[1])) {
        print_overview(game);
        return 0;
    }
    if (!game)
        say_unknown_game(argv[1]);
    else if (argc > 2)
        say_unknown_command(game, name);
    else
        say("%s needs a command; riffle %s --help lists them", game, game);
    return EXIT_BAD_USAGE;
}

static int dispatch_line(int argc, const char **argv, riffle_cluster *cluster)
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
            (const char *[]){argv[0], argv[2], argc > 3 ? argv[3] : "--help", "--help"}, cluster);
    return dispatch_words(argc, argv, cluster);
}

int dispatch(int argc, const char **argv, riffle_cluster *cluster)
{
    /* A file size limit or a closed pipe then fails the write, and the command ends
     * in good order. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    return close_standard_output(dispatch_line(argc, argv, cluster));
}
