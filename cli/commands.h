/* The table of commands, which both dispatch and help are read from. */
#pragma once

#include "arguments.h"

/* Returns the exit status. */
typedef int command_fn(const struct arguments *arguments);

struct command {
    const char *game, *name; /* a command of one word has it first, and an empty name */
    const char *operands;    /* as help shows them, or NULL if it takes none */
    const char *summary, *description, *examples;
    uint64_t options;
    command_fn *run;
};

/* Ends with a command that has no name. */
extern const struct command COMMANDS[];

command_fn blackjack_score, blackjack_deal, blackjack_sim, blackjack_compare, blackjack_solve,
    gongzhu_score, gongzhu_deal, gongzhu_play, gongzhu_sim, gongzhu_compare, casino_sim,
    casino_compare, casino_solve, casino_indices, casino_bets, merge, report;

static inline bool takes_option(const struct command *command, int option)
{
    return command->options >> option & 1 || option == OPTION_HELP;
}

#define PURPOSE "scores and simulates Black Jack and Gongzhu"
#define EXIT_STATUSES                                                                              \
    "0 done, 1 bad input or failed I/O, 2 bad usage, 128 plus the signal when interrupted."

/* With a game, lists only its commands. */
void print_overview(const char *game);

void print_help(const struct command *command);

/* The arguments that print a command with "%s%s%s". */
#define COMMAND_NAME(command) (command)->game, *(command)->name ? " " : "", (command)->name
