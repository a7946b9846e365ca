/* The table of commands, which both dispatch and help are read from. */
#pragma once

#include "arguments.h"

#include <string.h>

/* Returns the exit status. */
typedef int command_fn(const struct arguments *arguments);

struct command {
    const char *name;     /* a game and a verb, or a verb alone */
    const char *operands; /* as help shows them, or NULL if it takes none */
    const char *summary, *description, *examples;

    command_fn *run;
};

/* Ends with a command that has no name. */
extern const struct command COMMANDS[];

command_fn score, deal, replay, run_study, solve, check, fuzz, casino_bets, merge, report, bench;

/* The length of its first word, and its second word or "". */
static inline int game_length(const struct command *command)
{
    return (int)strcspn(command->name, " ");
}

static inline const char *verb_of(const struct command *command)
{
    return command->name + game_length(command) + (command->name[game_length(command)] == ' ');
}

static inline bool is_of_game(const struct command *command, const char *game)
{
    return strlen(game) == (size_t)game_length(command) &&
           strncmp(game, command->name, strlen(game)) == 0;
}

#define FOR_EACH_OPTION(setting, command)                                                          \
    for (size_t option = 0; ((setting) = riffle_setting_at(command, option)); option++)

#define PURPOSE "scores and simulates Black Jack and Gongzhu"
#define EXIT_STATUSES                                                                              \
    "0 done, 1 bad input, failed I/O or a failed check, 2 bad usage, 128 plus the signal when "    \
    "interrupted."

/* With a game, lists only its commands. */
void print_overview(const char *game);

void print_help(const struct command *command);

struct option_help {
    char text[400];
};

/* What it does, with its range, its choices and its default. */
struct option_help help_for(const riffle_setting *setting);
