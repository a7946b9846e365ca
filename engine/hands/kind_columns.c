/* The columns of a table that say whether a hand is hard, soft or a pair. */
#include "hands/kind_columns.h"

#include "hands/chart_words.h"

#include <string.h>

static const char KIND_HEADS[] = "KIND TYPE HANDTYPE CATEGORY CLASS GROUP SECTION TABLE";
static const char *const FLAG_HEADS[HAND_KINDS] = {
    [HARD] = "HARD ISHARD",
    [SOFT] = "SOFT ISSOFT ACE HASACE USABLE USABLEACE",
    [PAIR] = "PAIR PAIRED ISPAIR SPLITTABLE CANSPLIT"};
static const char YES[] = "TRUE T YES Y 1 1.0 X", NO[] = "FALSE F NO N 0 0.0 -";

bool rf_add_kind_column(struct kind_columns *columns, const struct word *words, int count)
{
    unsigned kinds = 0;
    for (int kind = HARD; kind < HAND_KINDS; kind++)
        kinds |= (unsigned)rf_name_has(words, count, FLAG_HEADS[kind]) << kind;
    if (rf_name_has(words, count, "CAN") && rf_name_has(words, count, "SPLIT"))
        kinds |= 1U << PAIR;
    if (rf_name_has(words, count, KIND_HEADS) || __builtin_popcount(kinds) > 1)
        columns->named = columns->named ? columns->named : words->cell + 1;
    else if (kinds && !rf_name_has(words, count, UP_HEADS))
        columns->flag[__builtin_ctz(kinds)] = words->cell + 1;
    else
        return false;
    return true;
}

/* Where the words of a column start, or -1. */
static int find_column(const struct words_of_line *words, int column)
{
    for (int i = 0; column && i < words->count; i++)
        if (words->word[i].cell == column - 1)
            return i;
    return -1;
}

static bool read_named(int column, struct words_of_line *words, enum hand_kind *kind)
{
    static const char LETTERS[] = "HSP";
    const int first = find_column(words, column),
              count = first < 0 ? 0 : rf_end_of_cell(words, first) - first;
    if (!count || count == words->count)
        return false;
    const struct word *word = &words->word[first];
    const char *letter =
        count == 1 && is_one_letter(word->text) ? strchr(LETTERS, *word->text) : NULL;
    if (letter)
        *kind = (enum hand_kind)(letter - LETTERS);
    else if (rf_rows_in_words(word, count, HARD, &(struct row_range){0}) ||
             !rf_kind_in_name(word, count, kind))
        return false;
    rf_drop_words(words, first, count);
    return true;
}

struct stated_kind rf_read_kind_cells(const struct kind_columns *columns,
                                      struct words_of_line *words, enum hand_kind bare)
{
    struct stated_kind stated = {.kind = bare};
    if (words->separator == ' ')
        return stated;
    stated.is_stated = stated.is_named = read_named(columns->named, words, &stated.kind);
    for (enum hand_kind kind = HARD; kind < HAND_KINDS && words->count > 1; kind++) {
        const int at = find_column(words, columns->flag[kind]);
        if (at < 0)
            continue;
        enum hand_kind said = stated.is_stated ? stated.kind : HARD;
        if (rf_is_one_of(words->word[at].text, YES)) {
            said = kind;
        } else if (rf_is_one_of(words->word[at].text, NO)) {
            said = kind == HARD ? SOFT : said;
        } else if (!rf_kind_named(words->word[at].text, &said)) {
            stated.unclear = words->word[at];
            continue;
        }
        stated.is_soft |= said == SOFT;
        stated.kind = stated.is_named && stated.kind == PAIR ? PAIR : said;
        stated.is_stated = true;
        rf_drop_words(words, at, 1);
    }
    return stated;
}
