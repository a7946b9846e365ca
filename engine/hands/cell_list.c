/* The header of a chart that has one cell a line, and the order into which it puts a line's words.
 */
#include "hands/cell_list.h"

#include "hands/chart_words.h"

#include <string.h>

/* No choice is a single letter. */
static bool cell_has(const struct word *words, int count, const char *choices)
{
    for (int i = 0; i < count; i++) {
        if (is_one_letter(words[i].text))
            continue;
        struct word word = words[i];
        char *rest = word.text;
        for (const char *part; (part = strsep(&rest, "_-'"));)
            if (rf_is_one_of(part, choices))
                return true;
    }
    return false;
}

bool rf_read_list_header(const struct words_of_line *words, struct cell_list *list)
{
    static const char *const HEADS[CELL_PARTS] = {HAND_HEADS, UP_HEADS,
                                                  "PLAY ACTION DECISION MOVE"};
    if (words->separator == ' ' || !cell_has(words->word, words->count, HEADS[CELL_PARTS - 1]))
        return false;
    struct cell_list found = {true, .column = {-1, -1, -1}, words->word[words->count - 1].cell};
    for (int i = 0, end; i < words->count; i = end) {
        const struct word *word = &words->word[i];
        end = rf_end_of_cell(words, i);
        if (cell_has(word, end - i, "KIND TYPE"))
            continue;
        /* "Dealer's hand" is the up card, so the later parts have the first choice. */
        int part = CELL_PARTS - 1;
        while (part >= 0 && !cell_has(word, end - i, HEADS[part]))
            part--;
        if (part >= 0)
            found.column[part] = word->cell;
        found.has_flag |= part < 0 && cell_has(word, end - i, "SOFT PAIR ACE");
    }
    const int *column = found.column;
    if (column[0] < 0 || column[1] < 0 || column[2] < 0)
        return false;
    /* In the plain order the words are left alone, so that "A,7" needs no quotes. */
    found.needs_ordering = column[0] != words->word->cell || column[1] != column[0] + 1 ||
                           column[2] != words->word[words->count - 1].cell ||
                           column[2] != column[1] + 1;
    *list = found;
    return true;
}

bool rf_order_cell(const struct cell_list *list, struct words_of_line *words)
{
    if (!list->needs_ordering || words->separator == ' ')
        return true;
    struct words_of_line ordered = {.separator = words->separator};
    for (int part = 0; part < CELL_PARTS; part++) {
        const int before = ordered.count;
        for (int i = 0; i < words->count; i++)
            if (words->word[i].cell == list->column[part])
                ordered.word[ordered.count++] = words->word[i];
        if (ordered.count == before)
            return true;
    }
    if (words->separator == ',' && words->word[words->count - 1].cell > list->last_column)
        return false;
    *words = ordered;
    return true;
}
