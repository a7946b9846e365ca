/* Prints the completion for bash, from the tables that --help is printed from. */
#include "commands.h"

#include <stdio.h>

static void print_command(const struct command *command)
{
    printf("    '%s %s'*) words='", command->game, command->name);
    for (int option = 0; option < OPTION_COUNT; option++)
        if (takes_option(command, option))
            printf(" --%s", OPTIONS[option].name);
    printf("' ;;\n");
}

/* A game comes once for each of its commands, and bash drops the repeats. */
static void print_names(void)
{
    printf("    if ((COMP_CWORD == 1)); then\n        words='--help --version");
    for (const struct command *command = COMMANDS; command->name; command++)
        printf(" %s", command->game);
    printf("'\n    elif ((COMP_CWORD == 2)); then\n");
    for (const struct command *command = COMMANDS; command->name; command++)
        if (*command->name)
            printf("        [[ ${COMP_WORDS[1]} != %s ]] || words+=' %s'\n", command->game,
                   command->name);
    printf("    fi\n");
}

int main(void)
{
    printf(
        "# Completion for riffle. Where it offers nothing, bash offers files.\n_riffle() {\n"
        "    local words='' typed=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
        "    [[ $typed != -* ]] || case \"${COMP_WORDS[1]} ${COMP_WORDS[2]:-}\" in\n");
    for (const struct command *command = COMMANDS; command->name; command++)
        print_command(command);
    printf("    esac\n");
    print_names();
    printf("    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}\n    case $before in\n");
    for (const struct option_form *form = OPTIONS; form < OPTIONS + OPTION_COUNT; form++)
        if (form->argument)
            printf("    --%s) words='%s' ;;\n", form->name, form->choices ? form->choices : "");
    printf("    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"${typed#=}\")\n}\n"
           "complete -o default -F _riffle riffle riffle-mpi\n");
    return fclose(stdout) != 0;
}
