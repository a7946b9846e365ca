/* Prints the man page, from the tables that --help is printed from. */
#include "commands.h"

#include <stdio.h>

static void print_roff(const char *text)
{
    printf("\\&");
    for (; *text; text++) {
        if (*text == '-' || *text == '\\')
            putchar('\\');
        if (*text == '\'')
            printf("\\(aq");
        else
            putchar(*text);
    }
}

static void print_command(const struct command *command)
{
    printf(".SS \"riffle %s [OPTION...] %s\"\n.I \"", command->name,
           command->operands ? command->operands : "");
    print_roff(command->summary);
    printf("\"\n.PP\n");
    print_roff(command->description);
    const riffle_setting *setting;
    FOR_EACH_OPTION (setting, command->name) {
        printf("\n.TP\n\\fB\\-\\-");
        print_roff(setting->name);
        printf("\\fR \\fI");
        print_roff(setting->argument ? setting->argument : "");
        printf("\\fR\n");
        print_roff(help_for(setting).text);
    }
    printf("\n.PP\n.EX\n");
    print_roff(command->examples);
    printf(".EE\n");
}

int main(void)
{
    printf(".TH RIFFLE 1 \"\" \"riffle %s\"\n.nh\n.ad l\n.SH NAME\nriffle \\- " PURPOSE "\n"
           ".SH SYNOPSIS\n.B riffle\n.RI [ GAME ]\n.I COMMAND\n.RI [ OPTION ...]\n.br\n.B riffle "
           "\\-\\-help\n|\n.B \\-\\-version\n"
           ".SH DESCRIPTION\nResults go to standard output; progress and warnings go to standard "
           "error. A seed gives the "
           "same result on any machine, kernel and number of threads.\n.SH COMMANDS\n",
           riffle_version());
    for (const struct command *command = COMMANDS; command->name; command++)
        print_command(command);
    printf(
        ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nUnless it is empty, charts are drawn without colour.\n"
        ".TP\n.B OMP_NUM_THREADS\nThe default of \\-\\-threads.\n"
        ".TP\n.B OMP_THREAD_LIMIT\nThe most threads, whatever is asked for.\n"
        ".SH EXIT STATUS\n" EXIT_STATUSES
        "\n.SH SEE ALSO\nThe manual is installed in share/doc/riffle, starting with README.md.\n");
    return fclose(stdout) != 0;
}
