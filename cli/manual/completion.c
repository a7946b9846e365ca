/* Prints the completion for bash, from the tables that --help is printed from. */
#include "commands.h"

#include <stdio.h>

static void print_command(const struct command *command)
{
    const riffle_setting *setting;
    printf("    '%s%s'*) words='", command->name, *verb_of(command) ? "" : " ");
    FOR_EACH_OPTION (setting, command->name)
        printf(" --%s", setting->name);
    printf("' ;;\n");
}

/* A game comes once for each of its commands, and bash drops the repeats. */
static void print_names(void)
{
    printf("    if ((COMP_CWORD == 1)); then\n        words='--help --version");
    for (const struct command *command = COMMANDS; command->name; command++)
        printf(" %.*s", game_length(command), command->name);
    printf("'\n    elif ((COMP_CWORD == 2)); then\n");
    for (const struct command *command = COMMANDS; command->name; command++)
        if (*verb_of(command))
            printf("        [[ ${COMP_WORDS[1]} != %.*s ]] || words+=' %s'\n", game_length(command),
                   command->name, verb_of(command));
    printf("    fi\n");
}

/* Two commands may give one option different choices. */
static void print_choices(const struct command *command)
{
    const riffle_setting *setting;
    FOR_EACH_OPTION (setting, command->name) {
        if (!setting->argument)
            continue;
        printf("    '%s '*--%s) words='", command->name, setting->name);
        for (int i = 0; i < setting->choice_count; i++)
            printf(" %s", setting->choices[i]);
        printf("' ;;\n");
    }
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
    printf("    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "    case \"${COMP_WORDS[1]} ${COMP_WORDS[2]:-} $before\" in\n");
    for (const struct command *command = COMMANDS; command->name; command++)
        print_choices(command);
    printf("    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"${typed#=}\")\n}\n"
           "complete -o default -F _riffle riffle riffle-mpi\n");
    return fclose(stdout) != 0;
}
