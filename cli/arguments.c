/* Reading a command's arguments. */
#include "arguments.h"

#include "messages.h"
#include "numbers.h"
#include "suggest.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Its `struct option` has the tag of our `enum option`. */
#define option long_option
#include <getopt.h>
#undef option

static bool is_zero(const char *text)
{
    char *end;
    return strtod(text, &end) == 0 && end > text && (!*end || strcmp(end, "%") == 0);
}

static bool read_value(const struct option_form *form, struct option_value *value)
{
    if (form->reading == AS_COUNT && !parse_count(value->text, &value->count)) {
        say("--%s takes a whole number below 2^64, such as 1000, 1,000 or 1e3, not '%.64s'",
            form->name, value->text);
        return false;
    }
    if (form->reading == AS_COUNT && (value->count < form->least || value->count > form->most)) {
        say("--%s takes a whole number from %" PRIu64 " to %.10g, not '%.64s'", form->name,
            form->least, (double)form->most, value->text);
        return false;
    }
    if (form->reading == AS_PART && !parse_part(value->text, &value->count, &value->parts)) {
        say("--%s takes a part and the number of parts, such as 0/10, not '%.64s'", form->name,
            value->text);
        return false;
    }
    if (!*value->text) {
        say("--%s is empty", form->name);
        return false;
    }
    bool is_fraction = form->reading == AS_FRACTION ||
                       (form->reading == AS_FRACTION_OR_ZERO && !is_zero(value->text));
    if (is_fraction && !parse_fraction(value->text, &value->fraction)) {
        say("--%s takes a number %s, such as 0.99, 1e-4 or 99%%, not '%.64s'", form->name,
            form->reading == AS_FRACTION ? "above 0" : "from 0", value->text);
        return false;
    }
    return true;
}

/* There is room for every word of the command line. */
static bool add_word(struct words *words, const char *word)
{
    words->word[words->count] = strdup(word);
    if (!words->word[words->count++])
        say("out of memory");
    return words->word[words->count - 1] != NULL;
}

static void say_unknown(const char *word, uint64_t accepted)
{
    struct suggestion ours = suggestion_for(word + strspn(word, "-")), any = ours;
    for (int option = 0; option < OPTION_COUNT; option++)
        consider(accepted >> option & 1 ? &ours : &any, OPTIONS[option].name);
    /* The nearest option to any of these would be the opposite rule. */
    const bool is_usual_rule =
        !strcasecmp(word, "--s17") || !strcasecmp(word, "--das") || !strcasecmp(word, "--peek");
    if (is_usual_rule && accepted >> OPTION_H17 & 1)
        say("%s is the default, so leave it out", word);
    else if (any.edits == 0)
        say("this command takes no --%s", any.name);
    else if (ours.name)
        say("unknown option %.64s; did you mean --%s?", word, ours.name);
    else
        say("unknown option %.64s", word);
}

/* A flag has no text. */
static bool take_option(enum option option, const char *text, struct arguments *arguments)
{
    struct option_value *value = &arguments->value[option == OPTION_SHOES ? OPTION_PACKS : option];
    free(value->text);
    *value = (struct option_value){.given = true, .text = text ? strdup(text) : NULL};
    if (!text)
        return true;
    if (!value->text) {
        say("out of memory");
        return false;
    }
    return read_value(&OPTIONS[option], value) &&
           (option != OPTION_STRATEGY || add_word(&arguments->strategies, value->text)) &&
           (option != OPTION_INDICES || add_word(&arguments->indices, value->text));
}

/* What getopt_long returns. The leading '-' has it give operands where they stand, whatever
 * POSIXLY_CORRECT says, and leave argv as it is. The ':' keeps it quiet. */
static const char SHORT_OPTIONS[] = "-:h";
enum { OPERAND = 1, LACKS_VALUE = ':', REFUSED = '?', FIRST_LONG_OPTION = UCHAR_MAX + 1 };

/* getopt_long takes abbreviations too, but any new option could make one ambiguous. */
static bool is_in_full(const char *word, enum option option)
{
    const char *typed = word + strlen("--"), *name = OPTIONS[option].name;
    return strcspn(typed, "=") == strlen(name) && strncmp(typed, name, strlen(name)) == 0;
}

static bool take_word(int found, const char *word, uint64_t accepted, struct arguments *arguments)
{
    if (found == OPERAND)
        return add_word(&arguments->operands, word);
    if (found == 'h')
        return take_option(OPTION_HELP, NULL, arguments);

    const int option =
        (found == LACKS_VALUE || found == REFUSED ? optopt : found) - FIRST_LONG_OPTION;
    if (option < 0 || !is_in_full(word, (enum option)option))
        say_unknown(word, accepted);
    else if (found == LACKS_VALUE)
        say("%.64s: missing argument", word);
    else if (found == REFUSED)
        say("%.64s: option does not take an argument", word);
    else
        return take_option((enum option)option, OPTIONS[option].argument ? optarg : NULL,
                           arguments);
    return false;
}

static bool read_all(uint64_t accepted, int argc, const char **argv, struct arguments *arguments)
{
    struct long_option table[OPTION_COUNT + 1] = {0}, *entry = table;
    for (int option = 0; option < OPTION_COUNT; option++)
        if (accepted >> option & 1)
            *entry++ = (struct long_option){.name = OPTIONS[option].name,
                                            .has_arg = OPTIONS[option].argument ? required_argument
                                                                                : no_argument,
                                            .val = FIRST_LONG_OPTION + option};

    optind = 0; /* not 1, which would go on within a word that the last reading left */
    for (int next = 1;; next = optind) {
        const int found = getopt_long(argc, (char *const *)argv, SHORT_OPTIONS, table, NULL);
        if (found == -1)
            break;
        if (!take_word(found, argv[next], accepted, arguments))
            return false;
    }
    for (int i = optind; i < argc; i++) /* after "--" */
        if (!add_word(&arguments->operands, argv[i]))
            return false;
    return true;
}

bool read_arguments(uint64_t accepted, int argc, const char **argv, struct arguments *arguments)
{
    *arguments = (struct arguments){.strategies.word = calloc((size_t)argc, sizeof(char *)),
                                    .indices.word = calloc((size_t)argc, sizeof(char *)),
                                    .operands.word = calloc((size_t)argc, sizeof(char *))};
    if (arguments->strategies.word && arguments->indices.word && arguments->operands.word)
        return read_all(accepted, argc, argv, arguments);
    say("out of memory");
    return false;
}

bool has_one_strategy_at_most(const struct arguments *arguments)
{
    if (arguments->strategies.count > 1)
        say("this command takes --strategy only once; compare takes several");
    return arguments->strategies.count <= 1;
}

static void free_words(struct words *words)
{
    for (int i = 0; i < words->count; i++)
        free(words->word[i]);
    free(words->word);
}

void free_arguments(struct arguments *arguments)
{
    for (int option = 0; option < OPTION_COUNT; option++)
        free(arguments->value[option].text);
    free_words(&arguments->strategies);
    free_words(&arguments->indices);
    free_words(&arguments->operands);
}
