/* Finds the command that was asked for, and runs it. */
#include "dispatch.h"

#include "commands.h"
#include "messages.h"
#include "text/suggest.h"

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
    if (!read_arguments(command->name, argc, argv, &arguments)) {
        say("see riffle %s --help", command->name);
    } else if (has_option(&arguments, "help")) {
        print_help(command);
        status = 0;
    } else if (arguments.operand_count && !command->operands) {
        /* What follows a sign may be a player's secret. */
        const char *word = *arguments.operands, *sign = strchr(word, '=');
        say("%s takes only options, not '%.*s%s'", command->name,
            sign && sign - word < 64 ? (int)(sign - word) : 64, word, sign ? "=..." : "");
    } else {
        arguments.cluster = cluster;
        bool takes_part = !cluster || cluster->rank == 0 ||
                          (command->run == run_study && !has_option(&arguments, "explain"));
        status = takes_part ? command->run(&arguments) : 0;
    }
    free_arguments(&arguments);
    return status;
}

static void say_unknown_game(const char *word)
{
    struct suggestion game = rf_suggestion_for(word);
    char names[2][16]; /* the nearest so far, and the next to try */
    for (const struct command *command = COMMANDS; command->name; command++) {
        if (*verb_of(command) && strcmp(word, verb_of(command)) == 0) {
            say("the game comes first, as in riffle %s", command->name);
            return;
        }
        char *name = names[game.name == names[0]];
        snprintf(name, sizeof *names, "%.*s", game_length(command), command->name);
        rf_consider(&game, name);
    }
    rf_consider(&game, "--help");
    rf_consider(&game, "--version");
    if (game.name)
        say("unknown game or command '%.64s'; did you mean %s?", word, game.name);
    else
        say("unknown game '%.64s'; riffle --help lists them", word);
}

static void say_unknown_command(const char *game, const char *word)
{
    struct suggestion name = rf_suggestion_for(word);
    for (const struct command *command = COMMANDS; command->name; command++)
        if (is_of_game(command, game))
            rf_consider(&name, verb_of(command));
    if (name.name)
        say("%s has no command '%.64s'; did you mean %s?", game, word, name.name);
    else
        say("%s has no command '%.64s'; riffle %s --help lists them", game, word, game);
}

static int dispatch_words(int argc, const char **argv, riffle_cluster *cluster)
{
    const char *game = NULL, *name = argc > 2 ? argv[2] : "";
    for (const struct command *command = COMMANDS; command->name; command++) {
        if (!is_of_game(command, argv[1]))
            continue;
        game = argv[1];
        int words = *verb_of(command) ? 2 : 1;
        if (words == 1 || strcmp(name, verb_of(command)) == 0)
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
