/* The header of a table of index plays, and the order into which it puts a line's words. */
#include "casino/indices/index_columns.h"

#include "hands/chart_words.h"

#include <string.h>

#define DEVIATION_HEADS "DEVIATION DEVIATIONS DEVIATE DEPARTURE INSTEAD"

/* The first that has a word of a column's name gives its role. */
static const struct {
    const char *words;
    enum column_role role;
} HEADS[] = {
    {"NOTE NOTES COMMENT DESCRIPTION RANK GAIN EV SE KIND TYPE", OF_NOTHING},
    {"USUAL BASIC NORMAL DEFAULT BS OTHERWISE ELSE", OF_USUAL},
    {"ACTION DECISION MOVE", OF_ACTION},
    {"INDEX TC COUNT THRESHOLD TRUECOUNT RC RUNNINGCOUNT", OF_INDEX},
    {DEVIATION_HEADS, OF_ACTION},
    {HAND_HEADS, OF_HAND},
    {UP_HEADS, OF_UP},
};

struct column {
    enum column_role role;
    unsigned side;
    bool is_play, is_deviation;
    bool yields_index; /* it has another job, or none, if a second column could be the index */
    int words;
    const struct word *word;
};

static struct column column_named(const struct word *words, int count, bool may_be_index)
{
    struct column column = {OF_NOTHING, .word = words, .words = count};
    int best = COUNT_OF(HEADS);
    bool has_index = false;
    for (int i = 0; i < count; i++) {
        struct word word = words[i];
        char *rest = word.text;
        /* "Deviation (from this index)" and "below index" only speak of the index. */
        column.yields_index |= !has_index && i && strchr("([", *word.text);
        for (const char *part; (part = strsep(&rest, "_-/()[]'.:"));) {
            for (int head = 0; head < COUNT_OF(HEADS); head++) {
                const bool is_index = HEADS[head].role == OF_INDEX;
                if ((is_index && !may_be_index) || !rf_is_one_of(part, HEADS[head].words))
                    continue;
                best = head < best ? head : best;
                has_index |= is_index;
            }
            column.yields_index |=
                !has_index && (column.side & (ABOVE | BELOW) ||
                               rf_is_one_of(part, "AT FROM IF WHEN PAST BEYOND"));
            rf_read_side(part, &column.side);
            column.is_play |= rf_is_one_of(part, "PLAY");
            column.is_deviation |= rf_is_one_of(part, DEVIATION_HEADS);
        }
    }
    column.yields_index |= (column.side & RUNNING_COUNT) != 0;
    /* An index is where a play starts, so "above" in a header is taken to include it. */
    column.side |= column.side & ABOVE && *words[count - 1].text != '>' ? INCLUSIVE : 0;
    column.role = best < COUNT_OF(HEADS)          ? HEADS[best].role
                  : column.side & (ABOVE | BELOW) ? OF_ACTION
                                                  : OF_NOTHING;
    return column;
}

/* Returns the count of columns that have a name, and in `roles` a bit for each role found. */
static int name_columns(const struct words_of_line *words, struct column *column, unsigned *roles)
{
    int count = 0, above = 0;
    bool has_sure_index = false;
    *roles = 0;
    for (int i = 0, end; i < words->count; i = end) {
        end = rf_end_of_cell(words, i);
        column[count] = column_named(words->word + i, end - i, true);
        has_sure_index |= column[count].role == OF_INDEX && !column[count].yields_index;
        count++;
    }
    for (struct column *at = column; at < column + count; at++) {
        if (has_sure_index && at->role == OF_INDEX && at->yields_index)
            *at = column_named(at->word, at->words, false);
        /* In the table of `casino indices`, "total" is a running sum of the gains. */
        if (*roles & 1U << OF_INDEX && rf_has_word(words, "VARIANCE_RATIO"))
            at->role = OF_NOTHING;
        above += at->role == OF_ACTION && at->side & ABOVE;
        *roles |= 1U << at->role;
    }
    for (struct column *at = column; at < column + count; at++) {
        if (at->role == OF_NOTHING && at->is_play)
            at->role = *roles & 1U << OF_HAND ? OF_ACTION : OF_HAND;
        if (at->role == OF_ACTION && at->side & BELOW && above)
            at->role = OF_USUAL;
        *roles |= 1U << at->role;
    }
    return count;
}

bool rf_is_index_header(const struct words_of_line *words)
{
    const unsigned needed = 1U << OF_HAND | 1U << OF_INDEX;
    struct column column[MAX_WORDS];
    unsigned roles;
    const bool is_prose = words->separator == ' ';
    /* A first cell of "#" heads the plays' numbers, and starts no comment. */
    if (words->is_comment && (is_prose || !words->word->cell))
        return false;
    for (int i = 0; i < words->count; i++)
        if (rf_read_count(words->word[i].text, &(int16_t){0}, &(unsigned){0}))
            return false;
    name_columns(words, column, &roles);
    return (roles & needed) == needed && (roles & 1U << OF_UP || words->separator == '|' ||
                                          (!is_prose && roles & 1U << OF_ACTION));
}

bool rf_read_index_header(const struct line *line, const struct words_of_line *words,
                          struct index_columns *columns, riffle_error *error)
{
    struct column column[MAX_WORDS];
    unsigned roles, seen = 0;
    const int count = name_columns(words, column, &roles);
    const bool is_prose = words->separator == ' ';
    *columns = (struct index_columns){.is_foreign = !rf_has_word(words, "ACTION_AT_OR_ABOVE"),
                                      .has_deviations = roles & 1U << OF_USUAL};
    for (const struct column *at = column; at < column + count; at++) {
        const struct word *word = at->word;
        if (word->cell >= MAX_WORDS)
            return rf_refuse(error, line, word->source.start, "there are too many columns");
        if (at->role == OF_NOTHING && rf_add_kind_column(&columns->kinds, word, at->words) &&
            is_prose && !columns->kinds.named)
            return rf_refuse(error, line, word->source.start,
                             "a column of yes and no for '%.*s' needs commas or tabs between the "
                             "columns; or write the hands as S18 or P10",
                             QUOTED(word));
        if (at->role < OF_USUAL && seen & 1U << at->role && !is_prose)
            return rf_refuse(error, line, word->source.start,
                             "the column '%.*s' has the same job as one before it: keep one",
                             QUOTED(word));
        /* Where spaces part the columns, a word without a role may be the rest of a name. */
        if (at->role != OF_NOTHING || !is_prose)
            columns->needs_ordering |= at->role >= OF_USUAL || seen >> at->role > 1;
        if (at->role != OF_NOTHING)
            seen |= 1U << at->role;
        while (columns->count < word->cell)
            columns->role[columns->count++] = OF_NOTHING;
        columns->role[columns->count++] = at->role;
        columns->side |= at->role == OF_ACTION || at->role == OF_INDEX || is_prose ? at->side : 0;
        columns->has_deviations |= at->is_deviation;
    }
    columns->needs_ordering |= !is_prose && words->word->cell > (words->separator == '|');
    return true;
}

static enum column_role role_of(const struct index_columns *columns, int cell)
{
    return cell < columns->count ? columns->role[cell] : OF_NOTHING;
}

bool rf_fills_columns(const struct index_columns *columns, const struct words_of_line *words)
{
    if (!columns->needs_ordering || words->word[words->count - 1].cell == words->word->cell)
        return false;
    for (const struct word *word = words->word; word < words->word + words->count; word++) {
        const enum column_role role = role_of(columns, word->cell);
        if ((role == OF_INDEX && rf_read_count(word->text, &(int16_t){0}, &(unsigned){0})) ||
            (role == OF_HAND && (rf_is_one_of(word->text, INSURANCE_NAMES) ||
                                 rf_rows_named(word->text, HARD, &(struct row_range){0}))))
            return true;
    }
    return false;
}

/* An unquoted "A,7" or "10,10" takes two cells for the hand's one. */
static void join_hand(const struct index_columns *columns, struct words_of_line *words)
{
    bool is_joined = false;
    if (words->word[words->count - 1].cell < columns->count)
        return;
    for (struct word *word = words->word + 1; word < words->word + words->count; word++) {
        is_joined |= role_of(columns, word[-1].cell) == OF_HAND && word->cell > word[-1].cell &&
                     word->cell == word[-1].cell + 1 && rf_card_named(word->text) &&
                     rf_rows_in_words(word - 1, 2, HARD, &(struct row_range){0});
        word->cell -= is_joined;
    }
}

/* Leaves a word for the kind that the line's cells give, unless its hand says as much. */
static bool start_with_kind(const struct line *line, const struct index_columns *columns,
                            struct words_of_line *given, struct words_of_line *words,
                            riffle_error *error)
{
    const struct stated_kind stated = rf_read_kind_cells(&columns->kinds, given, HARD);
    int first = 0;
    while (first < given->count && role_of(columns, given->word[first].cell) != OF_HAND)
        first++;
    words->count = 0;
    if (first == given->count || rf_is_one_of(given->word[first].text, INSURANCE_NAMES))
        return true;
    if (*stated.unclear.text)
        return rf_refuse(error, line, stated.unclear.source.start, UNCLEAR_FLAG,
                         QUOTED(&stated.unclear));
    const struct word *hand = &given->word[first];
    struct row_range rows;
    const bool is_a_hand =
        rf_rows_in_words(hand, rf_end_of_cell(given, first) - first, HARD, &rows);
    if (!stated.is_stated || (is_a_hand && rows.kind == stated.kind) ||
        (!stated.is_named && (stated.kind == HARD || (is_a_hand && rows.kind == PAIR))))
        return true;
    if (stated.kind == PAIR && !stated.is_named && is_a_hand && rows.first % 2 == 0)
        return rf_refuse(error, line, hand->source.start,
                         "'%.*s' could be a pair's card or its total: write P8 or 8,8",
                         QUOTED(hand));
    static const struct word KINDS[HAND_KINDS] = {
        {.text = "HARD"}, {.text = "SOFT"}, {.text = "PAIR"}};
    *words->word = KINDS[stated.kind];
    words->word[words->count++].source = hand->source;
    return true;
}

bool rf_order_by_columns(const struct line *line, const struct index_columns *columns,
                         struct words_of_line *words, struct answer *usual, riffle_error *error)
{
    if (!columns->needs_ordering)
        return true;
    join_hand(columns, words);
    struct words_of_line given = *words;
    if (!start_with_kind(line, columns, &given, words, error))
        return false;
    for (enum column_role wanted = OF_KIND; wanted <= OF_USUAL; wanted++) {
        for (int i = 0, end; i < given.count; i = end) {
            end = rf_end_of_cell(&given, i);
            enum column_role role = role_of(columns, given.word[i].cell);
            unsigned side = 0;
            /* Whatever its column is called, a lone "soft" or "<" changes the play. */
            if (role == OF_NOTHING && end == i + 1 &&
                rf_kind_named(given.word[i].text, &(enum hand_kind){0}))
                role = OF_KIND;
            else if (role == OF_NOTHING && end <= i + 3 && rf_read_side(given.word[i].text, &side))
                role = rf_read_side(given.word[end - 1].text, &side) ? OF_INDEX : role;
            if (role == wanted && role == OF_USUAL)
                rf_read_answer(given.word + i, end - i, usual);
            for (int at = i; at < end && role == wanted && role != OF_USUAL; at++) {
                words->word[words->count] = given.word[at];
                words->word[words->count++].follows_gap = false;
            }
        }
    }
    return words->count ||
           rf_refuse(error, line, line->text.start, "this play is not in the header's columns");
}
