/* Prints help from the tables of commands and settings. */
#include "commands.h"
#include "messages.h"
#include "text/wrap.h"

#include <inttypes.h>
#include <stdio.h>

enum { PAGE_WIDTH = 79, HELP_COLUMN = 22, LARGEST_RANGE_SHOWN = 100 };

PRINTF_LIKE(2, 3) static void add(struct option_help *help, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(strchr(help->text, '\0'), sizeof help->text - strlen(help->text), format, arguments);
    va_end(arguments);
}

struct option_help help_for(const riffle_setting *setting)
{
    struct option_help help = {""};
    add(&help, "%s", setting->help);
    if (setting->most && setting->most <= LARGEST_RANGE_SHOWN)
        add(&help, ", %" PRIu64 " to %" PRIu64, setting->least, setting->most);
    for (int i = 0; i < setting->choice_count; i++)
        add(&help, "%s%s%s",
            i == 0                          ? ": "
            : i + 1 < setting->choice_count ? ", "
                                            : " or ",
            setting->choices[i],
            i == 0 && setting->type == RIFFLE_SETTING_CHOICE ? " (default)" : "");
    if (setting->usual && !(setting->least && strcmp(setting->usual, "0") == 0))
        add(&help, " (default %s)", setting->argument ? setting->usual : "on");
    return help;
}

/* The text goes on from the heading, on the same line. */
static void put_entry(struct output *output, struct option_help heading, const char *text,
                      int indent)
{
    rf_put(output, heading.text, strlen(heading.text));
    rf_put_wrapped(output, text, (struct margins){PAGE_WIDTH, (int)strlen(heading.text), indent});
}

void print_overview(const char *game)
{
    struct output output;
    if (!rf_open_output(&output, STANDARD_OUTPUT, NULL))
        return;
    rf_print(&output,
             "riffle " PURPOSE ".\n\nUsage: riffle [GAME] COMMAND [OPTION...]\n\nCommands:\n");
    for (const struct command *command = COMMANDS; command->name; command++) {
        struct option_help heading = {"  "};
        add(&heading, "%s", command->name);
        if (!game || is_of_game(command, game))
            put_entry(&output, heading, command->summary, HELP_COLUMN);
    }
    rf_print(&output,
             "\nExamples:\n"
             "  riffle blackjack sim --players 3 --packs 1e8\n"
             "  riffle gongzhu score deals.txt\n\n"
             "Add --help to a command for its options. riffle --version shows the version.\n");
    put_entry(&output, (struct option_help){"Exit status:"}, EXIT_STATUSES, 0);
    rf_finish_output(&output, NULL);
}

void print_help(const struct command *command)
{
    struct output output;
    struct option_help heading = {""};
    const riffle_setting *setting;
    if (!rf_open_output(&output, STANDARD_OUTPUT, NULL))
        return;
    add(&heading, "riffle %s:", command->name);
    put_entry(&output, heading, command->summary, 0);
    rf_print(&output, "\nUsage: riffle %s [OPTION...]%s%s\n\n", command->name,
             command->operands ? " " : "", command->operands ? command->operands : "");
    put_entry(&output, (struct option_help){""}, command->description, 0);
    rf_print(&output, "\nOptions:\n");
    FOR_EACH_OPTION (setting, command->name) {
        heading = (struct option_help){""};
        add(&heading, "  --%s %s", setting->name, setting->argument ? setting->argument : "");
        put_entry(&output, heading, help_for(setting).text, HELP_COLUMN);
    }
    rf_print(&output, "\nExamples:\n");
    rf_put(&output, command->examples, strlen(command->examples));
    rf_finish_output(&output, NULL);
}
