/* Splits a line of a table into words; libcsv finds its cells. */
#include "text/fields.h"

#include "text/minus.h"

#include <csv.h>
#include <string.h>

struct splitter {
    struct words_of_line *words;
    struct text rest; /* of the line, after the last word */
    int cell;
    bool gaps_count, in_gap, has_ended;
};

static void add_word(struct splitter *splitter, const char *start, size_t size)
{
    struct words_of_line *words = splitter->words;
    if (*start == '#') {
        words->is_comment |= words->count == 0;
        splitter->has_ended |= !words->is_comment;
        start++;
        size--;
    }
    if (!size || splitter->has_ended || words->count == MAX_WORDS)
        return;

    /* A doubled quotation mark is not in the line as it is in the cell. */
    const char *found = memmem(splitter->rest.start, text_size(splitter->rest), start, size);
    struct word *word = &words->word[words->count];
    *word = (struct word){.source = found ? (struct text){found, found + size} : splitter->rest,
                          .cell = splitter->cell,
                          .follows_gap = splitter->in_gap && words->count > 0};
    rf_copy_with_hyphens((struct text){start, start + size}, word->text, WORD_SIZE);
    for (char *at = word->text; *at; at++)
        *at = upper_case(*at);
    words->count++;
    splitter->rest.start = word->source.end;
    splitter->in_gap = false;
}

static void add_cell(void *cell, size_t size, void *context)
{
    struct splitter *splitter = context;
    const char *bytes = cell;
    splitter->in_gap |= size == 0 && splitter->gaps_count;
    const bool is_a_cell = size > 0 || splitter->gaps_count;
    /* A star on one side only marks a footnote, which may change the meaning. */
    for (; size > 2 && *bytes == bytes[size - 1] && (*bytes == '*' || *bytes == '`'); size -= 2)
        bytes++;
    for (size_t start = 0, end = 0; end < size; start = ++end) {
        while (end < size && !is_blank(bytes[end]) && bytes[end] != ',')
            end++;
        if (end > start)
            add_word(splitter, bytes + start, end - start);
    }
    splitter->cell += is_a_cell;
}

static bool is_rule(struct text text)
{
    if (text_size(text) >= 3 && memcmp(text.start, "```", 3) == 0)
        return true;
    while (text.start < text.end && strchr("-=_+:| \t", *text.start))
        text.start++;
    return text.start == text.end;
}

/* By default libcsv trims tabs and spaces, even when they part the cells. */
static int is_never_padding(unsigned char byte)
{
    (void)byte;
    return 0;
}

bool rf_split_words(const struct line *line, struct words_of_line *words, riffle_error *error)
{
    size_t size = text_size(line->text);
    const char *comment = memchr(line->text.start, '#', size), *separator = "|;\t, ";
    size_t bare =
        comment && comment > line->text.start + 1 ? (size_t)(comment - line->text.start) : size;
    while (separator[1] && !memchr(line->text.start, *separator, bare))
        separator++;

    /* Tabs and spaces are repeated to line columns up. */
    struct splitter splitter = {words, line->text, .gaps_count = !is_blank(*separator)};
    struct csv_parser parser;
    words->count = 0;
    words->is_comment = false;
    words->separator = *separator;
    if (is_rule(line->text))
        return true;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)*separator);
    csv_set_blk_size(&parser, size + 1);
    if (is_blank(*separator))
        csv_set_space_func(&parser, is_never_padding);
    bool is_split = csv_parse(&parser, line->text.start, size, add_cell, NULL, &splitter) == size &&
                    csv_fini(&parser, add_cell, NULL, &splitter) == 0;
    csv_free(&parser);
    return is_split || rf_out_of_memory(error);
}

bool rf_is_one_of(const char *word, const char *choices)
{
    for (const char *at = choices; *word && (at = strchr(at, *word)); at++) {
        size_t size = 1;
        while (word[size] && word[size] == at[size])
            size++;
        if (!word[size] && (at == choices || at[-1] == ' ') && (at[size] == ' ' || !at[size]))
            return true;
    }
    return false;
}

bool rf_has_word(const struct words_of_line *words, const char *choices)
{
    for (int i = 0; i < words->count; i++)
        if (rf_is_one_of(words->word[i].text, choices))
            return true;
    return false;
}

static bool is_letter(char c)
{
    return upper_case(c) >= 'A' && upper_case(c) <= 'Z';
}

bool rf_name_has(const struct word *words, int count, const char *choices)
{
    for (const struct word *word = words; word < words + count; word++) {
        const char *at = word->source.start, *end = word->source.end;
        while (at < end && !is_one_letter(word->text)) {
            char part[WORD_SIZE] = "";
            size_t size = 0;
            while (at < end && is_letter(*at) && size < WORD_SIZE - 1 &&
                   !(size && at[-1] >= 'a' && *at <= 'Z'))
                part[size++] = upper_case(*at++);
            at += !size;
            if (rf_is_one_of(part, choices))
                return true;
        }
    }
    return false;
}

int rf_end_of_cell(const struct words_of_line *words, int first)
{
    int end = first;
    while (end < words->count && words->word[end].cell == words->word[first].cell)
        end++;
    return end;
}

void rf_drop_words(struct words_of_line *words, int first, int count)
{
    words->count -= count;
    memmove(&words->word[first], &words->word[first + count],
            (size_t)(words->count - first) * sizeof *words->word);
}
