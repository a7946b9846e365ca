/* Rows that have a phrase in place of their cells. */
#include "hands/row_phrases.h"

#include "hands/chart_plays.h"

#include <string.h>

static const char DENIALS[] = "NEVER DON'T DON’T DONT NOT";
static const char FILLERS[] = "SAME AS LIKE SEE USE TREAT TREATED PLAY PLAYED FOLLOW IT THEM A THE "
                              "AND DO HARD TOTAL OF ROW ABOVE = - -> →";

const struct word *rf_play_throughout(const struct words_of_line *words, struct row_range rows,
                                      int first)
{
    const struct word *word = &words->word[first];
    const int count = words->count - first;
    if (count == 1 && rows.last > rows.first && strlen(word->text) > 2 && rf_is_play(word))
        return word;
    for (int i = 0; i < 2 && count == 2; i++)
        if (rf_is_one_of(word[i].text, "ALWAYS ALL") && rf_is_play(&word[1 - i]))
            return &word[1 - i];
    return NULL;
}

bool rf_says_by_total(const struct words_of_line *words, struct row_range rows, int first)
{
    bool denies = false, splits = false, names_total = false;
    for (int i = first; i < words->count && rows.kind == PAIR; i++) {
        struct word word = words->word[i];
        char *rest = word.text;
        for (const char *part; (part = strsep(&rest, "()*_.:"));) {
            struct row_range same;
            if (rf_is_one_of(part, DENIALS))
                denies = true;
            else if (strcmp(part, "SPLIT") == 0)
                splits = true;
            else if (rf_rows_named(part, HARD, &same) && same.kind == HARD &&
                     same.first == 2 * rows.first && same.last == 2 * rows.last)
                names_total = true;
            else if (*part && !rf_is_one_of(part, FILLERS))
                return false;
        }
    }
    return denies == splits && (denies || names_total);
}
