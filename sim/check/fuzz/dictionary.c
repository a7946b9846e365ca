/* Makes a dictionary of a program's literals. An engine can learn a name from a comparison too, but
 * takes far longer over it. A wrong entry does no harm, so this knows nothing of comments. */
#include "check/fuzz/dictionary.h"

#include "check/folders.h"
#include "settings/input_file.h"

#include <stdlib.h>

enum { LONGEST_WORD = 60, MOST_DICTIONARY = 8 * 1024, MOST_SOURCE = 1 << 20 };

/* It stands between blanks too, so that it can become a whole name. */
static void add_word(struct text word, struct buffer *dictionary)
{
    if (!text_size(word) || text_size(word) > LONGEST_WORD || dictionary->size > MOST_DICTIONARY)
        return;
    for (const char *at = word.start; at < word.end; at++)
        if (*at < ' ' || *at > '~' || strchr("\\\"%", *at))
            return;
    for (int is_apart = 0; is_apart < 2; is_apart++) {
        rf_add_string(dictionary, is_apart ? "\" " : "\"");
        rf_add_bytes(dictionary, word.start, text_size(word));
        rf_add_string(dictionary, is_apart ? " \"\n" : "\"\n");
    }
}

static void add_line(struct text line, struct buffer *dictionary)
{
    char characters[LONGEST_WORD];
    size_t count = 0;
    for (const char *at = line.start, *end; at < line.end; at++) {
        if (*at == '\'' && line.end - at > 2 && at[2] == '\'') {
            if (count < LONGEST_WORD)
                characters[count++] = at[1];
            at += 2;
        } else if (*at == '"' && (end = memchr(at + 1, '"', (size_t)(line.end - at - 1)))) {
            add_word((struct text){at + 1, end}, dictionary);
            at = end;
        }
    }
    add_word((struct text){characters, characters + count}, dictionary);
}

void rf_add_literals(struct text source, struct buffer *dictionary)
{
    while (text_size(source))
        add_line(next_bare_line(&source), dictionary);
}

bool rf_save_dictionary(const char *const sources[], const char *path, riffle_error *error)
{
    struct buffer dictionary = {0};
    rf_add_string(&dictionary, "\" \"\n\"    \"\n\"\\x0A\"\n");
    for (; *sources; sources++) {
        size_t size;
        char *text = rf_read_file(*sources, MOST_SOURCE, &size, NULL);
        if (text)
            rf_add_literals((struct text){text, text + size}, &dictionary);
        free(text);
    }
    const bool is_saved = dictionary.failed ? rf_out_of_memory(error)
                                            : rf_write_scratch(path, text_of(&dictionary), error);
    free(dictionary.bytes);
    return is_saved;
}
