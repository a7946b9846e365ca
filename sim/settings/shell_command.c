/* Reading a command for /bin/sh. Where it may be wrong, it takes too much for a value. */
#include "settings/shell_command.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define OPERATORS ";&|<>()\n"
#define IN_NAMES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* What would close each quote and substitution that is open. */
struct nesting {
    char closer[32];
    size_t depth;
};

static char closer_for(const char *at, char innermost)
{
    if (*at == '$')
        return (char)(at[1] == '(' ? ')' : at[1] == '{' ? '}' : 0);
    if (*at == '"' || *at == '`' || (*at == '\'' && innermost != '"'))
        return *at;
    return *at == '(' && innermost == ')' ? ')' : '\0';
}

static const char *step_over(const char *at, struct nesting *nesting)
{
    const char innermost = (char)(nesting->depth ? nesting->closer[nesting->depth - 1] : 0);
    if (*at == innermost || innermost == '\'') {
        nesting->depth -= *at == innermost;
        return at + 1;
    }
    const char closer = closer_for(at, innermost);
    if (closer && nesting->depth == sizeof nesting->closer)
        return strchr(at, '\0');
    if (closer)
        nesting->closer[nesting->depth++] = closer;
    return at + 1 + (*at == '\\' ? at[1] != '\0' : *at == '$' && closer);
}

bool rf_next_shell_word(const char **rest, struct text *word)
{
    const char *start = *rest + strspn(*rest, BLANKS), *end = start;
    if (*start == '#')
        end += strcspn(start, "\n");
    else if (*start && strchr(OPERATORS, *start))
        end++;
    else
        for (struct nesting nesting = {0};
             *end && (nesting.depth || !strchr(BLANKS OPERATORS, *end));)
            end = step_over(end, &nesting);
    *word = (struct text){start, *rest = end};
    return end > start;
}

static const char *back_over(const char *at, const char *start, const char *characters)
{
    while (at > start && strchr(characters, at[-1]))
        at--;
    return at;
}

/* It is empty if the sign is that of an option, such as --depth=3, or is in a path. */
static struct text name_before(const char *sign, const char *start)
{
    const char *end = back_over(sign, start, "\"'\\+"), *name = back_over(end, start, IN_NAMES);
    return (struct text){strchr("-./", *back_over(name, start, IN_NAMES "-./")) ? end : name, end};
}

const char *rf_value_in_word(struct text word)
{
    for (const char *at = word.start; at < word.end; at++)
        if (*at == '=' && text_size(name_before(at, word.start)))
            return at + 1;
    return NULL;
}

static char *put_reference(struct text word, const char *value, char *out)
{
    const struct text name = name_before(value - 1, word.start);
    struct nesting nesting = {0};
    for (const char *at = word.start; at < value;)
        at = step_over(at, &nesting);
    out = stpcpy(mempcpy(stpcpy(out, "${"), name.start, text_size(name)), "?}");
    while (nesting.depth && *word.start != '#')
        *out++ = nesting.closer[--nesting.depth];
    return out;
}

char *rf_hide_values(const char *command)
{
    /* The shortest word that sets a variable grows the most: "a=" becomes "a=${a?}". */
    char *hidden = reallocarray(NULL, strlen(command) + 1, 4), *out = hidden;
    const char *copied = command;
    if (!hidden)
        return NULL;
    for (struct text word; rf_next_shell_word(&command, &word);) {
        const char *value = rf_value_in_word(word);
        if (value) {
            out = put_reference(word, value, mempcpy(out, copied, (size_t)(value - copied)));
            copied = word.end;
        }
    }
    memcpy(out, copied, strlen(copied) + 1);
    return hidden;
}
