/* The header of a table of plays, which has up cards or, in a transposed table, hands. */
#include "hands/chart_header.h"

#include <string.h>

void rf_start_header(struct chart_header *header, enum hand_kind section)
{
    *header = (struct chart_header){.columns = TEN, .order = NO_HEADER, .section = section};
    for (int column = 0; column < TEN; column++)
        header->up_card[column] = up_card_of_column(column);
}

/* A lone name before the up cards is that of the hands. */
static void find_kind_columns(const struct words_of_line *words, int first,
                              struct kind_columns *kinds)
{
    *kinds = (struct kind_columns){0};
    for (int i = 0, end; i < first && words->word->cell != words->word[first - 1].cell; i = end) {
        end = rf_end_of_cell(words, i);
        rf_add_kind_column(kinds, &words->word[i], end - i);
    }
}

static bool read_up_cards(const struct line *line, const struct words_of_line *words, int first,
                          int columns, struct chart_header *header, riffle_error *error)
{
    const struct word *word = words->word;
    bool has[TEN + 1] = {false}, differs = columns != header->columns, counts_up = columns == TEN;
    if (first == 1 && strcmp(word->text, "0") == 0)
        return rf_refuse(error, line, word->source.start,
                         "these look like the numbers of the columns, not up cards");
    header->columns = columns;
    for (int column = 0; column < columns; column++) {
        const int up = rf_card_named(word[first + column].text);
        differs |= header->up_card[column] != up;
        counts_up &= up == column + 1 && is_digit(*word[first + column].text);
        header->up_card[column] = up;
        has[up] = true;
    }
    for (int up = ACE; up <= TEN; up++)
        if (!has[up])
            return rf_refuse(error, line, word[first].source.start,
                             "the header has no column for the up card %s", UP_CARD_NAMES[up]);
    if (differs && words->is_comment && header->is_plain)
        return rf_refuse(
            error, line, word[first].source.start,
            "this comment lists the up cards in another order than the header above: remove one");
    rf_section_named(word, first, &header->section);
    find_kind_columns(words, first, &header->kinds);
    header->is_plain |= !words->is_comment;
    header->is_transposed = header->follows_transposed = false;
    header->order = counts_up ? NUMBERED_FROM_ONE : STATED_ORDER;
    return true;
}

/* Where the cell in the table's corner ends. */
static int end_of_corner(const struct words_of_line *words, enum hand_kind bare)
{
    int first = 0;
    while (first < words->count && !is_digit(*words->word[first].text)) {
        const int end = rf_end_of_cell(words, first);
        if (rf_rows_in_words(&words->word[first], end - first, bare, &(struct row_range){0}))
            break;
        first = end;
    }
    return first;
}

/* Whether the line is the header of a transposed table. */
static bool read_hands(const struct words_of_line *words, struct chart_header *header)
{
    enum { LONGEST_CORNER = 6, LEAST_COLUMNS = 3 };
    enum hand_kind section = header->section;
    const int first = words->is_comment ? words->count : end_of_corner(words, bare_kind(section));
    if (first > LONGEST_CORNER || first == words->count ||
        !strpbrk(words->word[words->count - 1].text, "0123456789AT"))
        return false;
    rf_section_named(words->word, first, &section);
    struct row_range hands[MAX_WORDS];
    int columns = 0, not_cards = 0;
    bool is_bare = true;
    for (int i = first, end; i < words->count; i = end, columns++) {
        const struct word *word = &words->word[i];
        end = rf_end_of_cell(words, i);
        if (!rf_rows_in_words(word, end - i, bare_kind(section), &hands[columns]))
            return false;
        not_cards += end > i + 1 || !rf_card_named(word->text);
        is_bare &= end == i + 1 && rf_is_number(word->text);
    }
    /* A table of pairs by their cards looks the same either way, so it goes as the last one did. */
    if (columns < LEAST_COLUMNS ||
        (not_cards < 2 && !(section == PAIR && header->follows_transposed)))
        return false;
    memcpy(header->hands, hands, (size_t)columns * sizeof *hands);
    header->columns = columns;
    header->section = section;
    header->has_bare_hands = is_bare;
    header->is_transposed = header->follows_transposed = header->is_plain = true;
    header->order = STATED_ORDER;
    return true;
}

/* A row of numbers would pass for up cards, but it repeats them or has fractions. */
static bool has_numbers_for_plays(const struct words_of_line *words)
{
    enum { MOST_CODES = 6 };
    const int first = words->count - TEN;
    if (first < 0 || words->is_comment)
        return false;
    int kinds = 0, fractions = 0;
    for (int i = words->count - 1; i >= first; i--) {
        const char *text = words->word[i].text, *point = strchr(text, '.');
        bool is_new = true;
        if (!rf_is_number(text))
            return false;
        for (int later = i + 1; later < words->count; later++)
            is_new &= strcmp(text, words->word[later].text) != 0;
        kinds += is_new;
        fractions += point && strpbrk(point, "123456789");
    }
    return (kinds <= MOST_CODES || fractions) &&
           (rf_is_number(words->word->text) || rf_card_named(words->word->text) ||
            rf_rows_in_words(words->word, first, HARD, &(struct row_range){0}));
}

enum header_status rf_read_chart_header(const struct line *line, const struct words_of_line *words,
                                        bool is_in_list, struct chart_header *header,
                                        riffle_error *error)
{
    if (has_numbers_for_plays(words)) {
        rf_set_refusal(error, line, words->word[words->count - TEN].source.start,
                       NUMBERS_FOR_PLAYS);
        return HEADER_REFUSED;
    }
    if (!is_in_list && read_hands(words, header))
        return HEADER_READ;
    int run = 0, longest = 0, end = 0;
    for (int i = 0; i < words->count; i++) {
        run = rf_card_named(words->word[i].text) ? run + 1 : 0;
        end = run > longest ? i + 1 : end;
        longest = run > longest ? run : longest;
    }
    const bool lists_cards = longest >= TEN - 2 && !words->is_comment;
    /* Some files keep their header in a comment. */
    if (longest >= TEN || (lists_cards && end == words->count))
        return read_up_cards(line, words, end - longest, longest, header, error) ? HEADER_READ
                                                                                 : HEADER_REFUSED;
    if (!lists_cards)
        return NO_HEADER_HERE;
    if (words->separator == ' ' && end - longest > 1)
        return LISTS_UP_CARDS;
    rf_set_refusal(error, line, words->word[end].source.start,
                   "'%.*s' is no up card: a header has 2 to 10 and A", QUOTED(&words->word[end]));
    return HEADER_REFUSED;
}
