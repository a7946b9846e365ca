/* Reading a command's arguments. */
#include "arguments.h"

#include "messages.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns. The leading '-' has it give operands where they stand, whatever
 * POSIXLY_CORRECT says, and leave argv as it is. The ':' keeps it quiet. */
static const char SHORT_OPTIONS[] = "-:h";
enum { OPERAND = 1, LACKS_VALUE = ':', REFUSED = '?', FIRST_LONG_OPTION = UCHAR_MAX + 1 };

/* getopt_long takes abbreviations too, but any new option could make one ambiguous. */
static bool is_in_full(const char *word, const char *name)
{
    const char *typed = word + strlen("--");
    return strcspn(typed, "=") == strlen(name) && strncmp(typed, name, strlen(name)) == 0;
}

static bool set(struct arguments *arguments, const char *name, const char *value)
{
    riffle_error error;
    return riffle_set(arguments->settings, name, value, &error) || !fail(&error);
}

/* A script may mean to override an option. A user may think that both values are played. */
static void note_if_repeated(const struct arguments *arguments, const riffle_setting *setting,
                             const char *value)
{
    if (setting->decides_outcomes && setting->argument && setting->type != RIFFLE_SETTING_LIST &&
        !setting->is_joined && has_option(arguments, setting->name))
        say("note: --%s is given again, so %.64s takes the place of the earlier value%s",
            setting->name, value, takes_option(arguments, "vary") ? "; --vary tries several" : "");
}

static bool read_option(int found, const char *word, const struct option table[],
                        struct arguments *arguments)
{
    if (found == 'h')
        return set(arguments, "help", NULL);
    const int option =
        (found == LACKS_VALUE || found == REFUSED ? optopt : found) - FIRST_LONG_OPTION;
    /* With its dashes it is no setting's name, and the refusal suggests one. */
    if (option < 0 || !table[option].name || !is_in_full(word, table[option].name))
        return set(arguments, word, NULL);
    if (found != LACKS_VALUE && found != REFUSED) {
        note_if_repeated(arguments, riffle_setting_at(arguments->command, (size_t)option), optarg);
        return set(arguments, table[option].name, table[option].has_arg ? optarg : NULL);
    }
    say("%.64s: %s", word,
        found == REFUSED ? "option does not take an argument" : "missing argument");
    return false;
}

static bool read_all(const struct option table[], int argc, const char **argv,
                     struct arguments *arguments)
{
    optind = 0; /* not 1, which would go on within a word that the last reading left */
    for (int next = 1, found;
         (found = getopt_long(argc, (char *const *)argv, SHORT_OPTIONS, table, NULL)) != -1;
         next = optind) {
        if (found == OPERAND)
            arguments->operands[arguments->operand_count++] = argv[next];
        else if (!read_option(found, argv[next], table, arguments))
            return false;
    }
    arguments->before_dashes = arguments->operand_count;
    for (int i = optind; i < argc; i++) /* after "--" */
        arguments->operands[arguments->operand_count++] = argv[i];
    return true;
}

bool read_arguments(const char *command, int argc, const char **argv, struct arguments *arguments)
{
    size_t count = 0;
    while (riffle_setting_at(command, count))
        count++;
    struct option *table = calloc(count + 1, sizeof *table);
    for (size_t i = 0; table && i < count; i++) {
        const riffle_setting *setting = riffle_setting_at(command, i);
        table[i] = (struct option){setting->name,
                                   setting->argument  ? required_argument
                                   : setting->is_rule ? optional_argument
                                                      : no_argument,
                                   .val = FIRST_LONG_OPTION + (int)i};
    }
    *arguments =
        (struct arguments){riffle_settings_new(command, NULL),
                           .operands = calloc((size_t)argc, sizeof *argv), .command = command};
    const bool has_room = table && arguments->settings && arguments->operands;
    if (!has_room)
        say("out of memory");
    const bool is_read = has_room && read_all(table, argc, argv, arguments);
    free(table);
    return is_read;
}

void free_arguments(struct arguments *arguments)
{
    riffle_settings_free(arguments->settings);
    free((void *)arguments->operands);
}

bool takes_option(const struct arguments *arguments, const char *name)
{
    const riffle_setting *setting;
    for (size_t i = 0; (setting = riffle_setting_at(arguments->command, i)); i++)
        if (strcmp(setting->name, name) == 0)
            return true;
    return false;
}
