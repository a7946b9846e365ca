/* The header of a chart that has one cell a line, and the order into which it puts a line's words.
 */
#include "hands/cell_list.h"

#include "hands/chart_words.h"

#include <stdio.h>

static const char *const HEADS[CELL_PARTS] = {HAND_HEADS, UP_HEADS, "PLAY ACTION DECISION MOVE"};

/* These may mean something else, so they count only where no column has one of the words above. */
static const char *const VAGUE_HEADS[CELL_PARTS] = {
    "SCORE SUM VALUE POINTS COUNT CARDS PLAYERSUM PLAYERSCORE PLAYERVALUE HANDVALUE",
    "HOUSE SHOWING SHOWS DEALERUP DEALERSCORE DEALERVALUE DEALERHAND",
    "STRATEGY ADVICE RECOMMENDATION CHOICE BEST OPTIMAL POLICY BESTACTION BESTMOVE"};

/* "Dealer's hand" is the up card, so the later parts have the first choice. -1 for none. */
static int part_named(const struct word *words, int count, const char *const heads[CELL_PARTS])
{
    int part = CELL_PARTS - 1;
    while (part >= 0 && !rf_name_has(words, count, heads[part]))
        part--;
    return part;
}

bool rf_read_list_header(const struct words_of_line *words, struct cell_list *list,
                         struct kind_columns *kinds)
{
    if (words->separator == ' ' ||
        (!rf_name_has(words->word, words->count, HEADS[CELL_PARTS - 1]) &&
         !rf_name_has(words->word, words->count, VAGUE_HEADS[CELL_PARTS - 1])))
        return false;
    struct cell_list found = {true, .column = {-1, -1, -1}, words->word[words->count - 1].cell};
    struct kind_columns found_kinds = {0};
    int card_column[2], cards = 0;
    for (int i = 0, end; i < words->count; i = end) {
        const struct word *word = &words->word[i];
        end = rf_end_of_cell(words, i);
        const int part = part_named(word, end - i, HEADS),
                  vague = part_named(word, end - i, VAGUE_HEADS);
        /* "Hard total" may head the hands, but "is soft hand" and "hand type" do not. */
        const bool may_be_kind = part < 0 || (part == 0 && found.column[0] >= 0) ||
                                 rf_name_has(word, end - i, "IS HAS KIND TYPE CATEGORY");
        if (may_be_kind && rf_add_kind_column(&found_kinds, word, end - i))
            continue;
        if (part <= 0 && cards < 2 && rf_name_has(word, end - i, "CARD PLAYERCARD"))
            card_column[cards++] = word->cell;
        if (part >= 0)
            found.column[part] = word->cell;
        else if (vague >= 0 && found.column[vague] < 0)
            found.column[vague] = word->cell;
    }
    if (cards == 2) {
        found.column[0] = card_column[0];
        found.other_card = card_column[1];
    }
    const int *column = found.column;
    if (column[0] < 0 || column[1] < 0 || column[2] < 0)
        return false;
    /* In the plain order the words are left alone, so that "A,7" needs no quotes. */
    found.needs_ordering =
        found.other_card || column[0] != words->word->cell || column[1] != column[0] + 1 ||
        column[2] != words->word[words->count - 1].cell || column[2] != column[1] + 1;
    *list = found;
    *kinds = found_kinds;
    return true;
}

/* Makes the first card's word that of the hand. If either is no card, it names no hand. */
static void add_other_card(const struct words_of_line *words, int column, struct word *hand)
{
    int other = 0;
    for (int i = 0; i < words->count; i++)
        other = words->word[i].cell == column ? rf_card_named(words->word[i].text) : other;
    const int first = rf_card_named(hand->text);
    const struct hand both = hand_with(hand_with((struct hand){0}, first), other);
    const struct chart_row row =
        first == other ? (struct chart_row){PAIR, first == ACE ? MOST_TOTAL[PAIR] : first}
                       : (struct chart_row){hand_is_soft(both) ? SOFT : HARD, hand_value(both)};
    snprintf(hand->text, sizeof hand->text, "%s", first && other ? rf_row_name(row).text : "?");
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
    if (list->other_card)
        add_other_card(words, list->other_card, ordered.word);
    *words = ordered;
    return true;
}
