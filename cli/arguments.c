/* Reading a command's arguments. */
#include "arguments.h"

#include "messages.h"
#include "numbers.h"
#include "suggest.h"

#include <inttypes.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
    if (form->argument && !*value->text) {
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

static bool read_all(poptContext context, uint64_t accepted, struct arguments *arguments)
{
    int found;
    while ((found = poptGetNextOpt(context)) > 0) {
        enum option option = (enum option)(found - 1);
        struct option_value *value =
            &arguments->value[option == OPTION_SHOES ? OPTION_PACKS : option];
        free(value->text);
        *value = (struct option_value){.given = true, .text = poptGetOptArg(context)};
        if (!read_value(&OPTIONS[option], value))
            return false;
        if (option == OPTION_STRATEGY && !add_word(&arguments->strategies, value->text))
            return false;
        if (option == OPTION_INDICES && !add_word(&arguments->indices, value->text))
            return false;
    }
    if (found != -1) {
        const char *word = poptBadOption(context, POPT_BADOPTION_NOALIAS);
        if (found == POPT_ERROR_BADOPT)
            say_unknown(word, accepted);
        else
            say("%.64s: %s", word, poptStrerror(found));
        return false;
    }
    for (const char *operand; (operand = poptGetArg(context));)
        if (!add_word(&arguments->operands, operand))
            return false;
    return true;
}

bool read_arguments(uint64_t accepted, int argc, const char **argv, struct arguments *arguments)
{
    struct poptOption table[OPTION_COUNT + 1] = {0}, *entry = table;
    for (int option = 0; option < OPTION_COUNT; option++)
        if (accepted >> option & 1)
            *entry++ = (struct poptOption){.longName = OPTIONS[option].name,
                                           .shortName = option == OPTION_HELP ? 'h' : '\0',
                                           .argInfo = OPTIONS[option].argument ? POPT_ARG_STRING
                                                                               : POPT_ARG_NONE,
                                           .val = option + 1};

    *arguments = (struct arguments){.strategies.word = calloc((size_t)argc, sizeof(char *)),
                                    .indices.word = calloc((size_t)argc, sizeof(char *)),
                                    .operands.word = calloc((size_t)argc, sizeof(char *))};
    poptContext context = poptGetContext(NULL, argc, argv, table, POPT_CONTEXT_NO_EXEC);
    bool is_ready = context && arguments->strategies.word && arguments->indices.word &&
                    arguments->operands.word;
    if (!is_ready)
        say("out of memory");
    bool is_read = is_ready && read_all(context, accepted, arguments);
    poptFreeContext(context);
    return is_read;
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
