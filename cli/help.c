/* Prints help from the tables of commands and options. */
#include "commands.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 79, HELP_COLUMN = 22 };

/* Continues a line that has reached `column`, and ends it. */
static void print_wrapped(const char *text, int column, int indent)
{
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > PAGE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        int gap = column < indent ? indent - column : column > 0;
        column += printf("%*s%.*s", gap, "", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

void print_overview(const char *game)
{
    printf("riffle " PURPOSE ".\n\n"
           "Usage: riffle [GAME] COMMAND [OPTION...]\n\nCommands:\n");
    for (const struct command *command = COMMANDS; command->name; command++)
        if (!game || strcmp(game, command->game) == 0)
            print_wrapped(command->summary, printf("  %s%s%s", COMMAND_NAME(command)), HELP_COLUMN);
    printf("\nExamples:\n"
           "  riffle blackjack sim --players 3 --packs 1e8\n"
           "  riffle gongzhu score deals.txt\n\n"
           "Add --help to a command for its options. riffle --version shows the version.\n");
    print_wrapped("Exit status: " EXIT_STATUSES, 0, 0);
}

void print_help(const struct command *command)
{
    print_wrapped(command->summary, printf("riffle %s%s%s:", COMMAND_NAME(command)), 0);
    printf("\nUsage: riffle %s%s%s [OPTION...]%s%s\n\n", COMMAND_NAME(command),
           command->operands ? " " : "", command->operands ? command->operands : "");
    print_wrapped(command->description, 0, 0);
    printf("\nOptions:\n");
    for (int option = 0; option < OPTION_COUNT; option++) {
        const struct option_form *form = &OPTIONS[option];
        if (takes_option(command, option))
            print_wrapped(form->help,
                          printf("  --%s %s", form->name, form->argument ? form->argument : ""),
                          HELP_COLUMN);
    }
    printf("\nExamples:\n%s", command->examples);
}
