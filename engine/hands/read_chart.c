/* Reads a chart's lines: titles, headers and rows. */
#include "hands/cell_list.h"
#include "hands/chart_plays.h"
#include "hands/chart_words.h"
#include "text/fields.h"
#include "text/lines.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct chart_reader {
    struct chart *chart;
    uint64_t line_of[HAND_KINDS][BEST_TOTAL + 1]; /* 0 for a row that has not been read */
    int up_card[MAX_WORDS], columns;
    enum hand_kind section; /* what a bare number means */
    bool is_past_title, has_plain_header;
    struct cell_list list;
    uint64_t note_line;     /* a note since the last header or heading */
    uint64_t doubtful_line; /* a title that may really be a header or a row */
    const struct line *line;
    struct words_of_line words;
    riffle_error *error;
};

#define REFUSE(reader, word, ...)                                                                  \
    rf_refuse((reader)->error, (reader)->line, (word)->source.start, __VA_ARGS__)

static bool take_header(struct chart_reader *reader, int first, int columns)
{
    const struct word *word = reader->words.word;
    bool has[TEN + 1] = {false}, differs = columns != reader->columns;
    if (first == 1 && strcmp(word->text, "0") == 0)
        return REFUSE(reader, word, "these look like the numbers of the columns, not up cards");
    reader->columns = columns;
    for (int column = 0; column < columns; column++) {
        differs |= reader->up_card[column] != rf_card_named(word[first + column].text);
        reader->up_card[column] = rf_card_named(word[first + column].text);
        has[reader->up_card[column]] = true;
    }
    for (int up = ACE; up <= TEN; up++)
        if (!has[up])
            return REFUSE(reader, &word[first], "the header has no column for the up card %s",
                          UP_CARD_NAMES[up]);
    if (differs && reader->words.is_comment && reader->has_plain_header)
        return REFUSE(
            reader, &word[first],
            "this comment lists the up cards in another order than the header above: remove one");
    rf_section_named(word, first, &reader->section);
    reader->has_plain_header |= !reader->words.is_comment;
    reader->is_past_title = true;
    reader->doubtful_line = reader->note_line = 0;
    reader->list = (struct cell_list){0};
    return true;
}

static const char *code_of(enum play play)
{
    return play == SPLIT_OR_BY_TOTAL ? "Y/N" : PLAY_CODES[play];
}

static bool take_cell(struct chart_reader *reader, struct chart_row row, int up,
                      const struct word *word)
{
    enum play play = rf_play_named(word->text, row);
    if (!play || (play >= NO_SPLIT && row.kind != PAIR))
        return REFUSE(reader, word,
                      "'%.*s' is no play for %s against %s: write H, S, D, Dh, Ds, R, Rh or Rs%s",
                      QUOTED(word), rf_row_name(row).text, UP_CARD_NAMES[up],
                      row.kind == PAIR ? ", or P, Ph, Pd, Ps, Rp, Y or N" : "");
    uint8_t *cell = &reader->chart->play[row.kind][row.total][up];
    if (*cell && *cell != play)
        return REFUSE(reader, word, "%s against %s is %s here, but already %s on line %" PRIu64,
                      rf_row_name(row).text, UP_CARD_NAMES[up], code_of(play), code_of(*cell),
                      reader->line_of[row.kind][row.total]);
    *cell = (uint8_t)play;
    if (!reader->line_of[row.kind][row.total])
        reader->line_of[row.kind][row.total] = reader->line->number;
    return true;
}

static bool refuse_line(struct chart_reader *reader, uint64_t number, const char *message)
{
    const struct line at = {.text = {"", ""}, .number = number};
    return rf_refuse(reader->error, &at, at.text.start, "%s", message);
}

static bool take_range(struct chart_reader *reader, struct row_range rows, int up,
                       const struct word *word)
{
    if (reader->note_line)
        return refuse_line(reader, reader->note_line,
                           "this line stands among the rows, but is neither a row nor a heading "
                           "such as 'Soft totals'; a comment starts with #");
    reader->is_past_title = true;
    for (struct chart_row row = {rows.kind, rows.first}; row.total <= rows.last; row.total++)
        if (!take_cell(reader, row, up, word))
            return false;
    return true;
}

static bool take_cells(struct chart_reader *reader, struct row_range rows, int first)
{
    const struct word *word = reader->words.word;
    int cells = reader->words.count - first;
    for (int i = first + 1; i < reader->words.count; i++)
        if (word[i].follows_gap)
            return REFUSE(reader, &word[i], "the cell before this one is empty: each needs a play");
    if (cells != reader->columns)
        return REFUSE(reader, word, "this row has %d play%s, but there are %d up cards", cells,
                      cells == 1 ? "" : "s", reader->columns);
    for (int column = 0; column < cells; column++)
        if (!take_range(reader, rows, reader->up_card[column], &word[first + column]))
            return false;
    return true;
}

static bool is_play(const struct word *word)
{
    return rf_play_named(word->text, (struct chart_row){0}) != NO_PLAY;
}

/* A label may have been split at its commas or spaces. Returns how many words it has, or 0. */
static int read_label(const struct words_of_line *words, enum hand_kind bare,
                      struct row_range *rows)
{
    int count = 1;
    while (count < words->count && !is_play(&words->word[count]))
        count++;
    while (count && !rf_rows_in_words(words->word, count, bare, rows))
        count--;
    return count;
}

/* Takes out a cell that gives the hand's kind. At the start it is otherwise part of the label. */
static bool take_kind(struct words_of_line *words, bool even_at_start, enum hand_kind *kind)
{
    for (int i = 0; i < words->count && words->count > 1; i++) {
        if ((i ? words->word[i].cell != words->word[i - 1].cell : even_at_start) &&
            rf_end_of_cell(words, i) == i + 1 && rf_kind_named(words->word[i].text, kind)) {
            rf_drop_words(words, i, 1);
            return true;
        }
    }
    return false;
}

/* "hard,16,10,H". Under a header of such lines, one of three cells or more is taken for one. */
static bool is_one_cell(const struct chart_reader *reader, enum hand_kind bare)
{
    const struct words_of_line *words = &reader->words;
    const int label = words->count - 2;
    if (label < 1 || words->count >= TEN)
        return false;
    if (reader->list.has_header && words->separator != ' ' &&
        words->word[label - 1].cell != words->word[label].cell &&
        rf_end_of_cell(words, label) == label + 1)
        return true;
    const bool has_versus = label > 1 && rf_is_one_of(words->word[label - 1].text, VERSUS);
    return is_play(&words->word[label + 1]) && rf_card_named(words->word[label].text) &&
           rf_rows_in_words(words->word, label - has_versus, bare, &(struct row_range){0});
}

/* A title above the chart, or a note below. It may start like a row, as "H17 no surrender" does. */
static bool is_prose(const struct chart_reader *reader, const struct row_range *rows, int label)
{
    const struct words_of_line *words = &reader->words;
    const struct word *next = &words->word[label < words->count ? label : 0];
    const bool names_a_rule = label && rows->first == 17 && rows->last == 17;
    if (label && ((is_play(next) && strlen(next->text) <= 2 && strcmp(next->text, "NO") != 0) ||
                  (!names_a_rule && rf_is_one_of(next->text, "HIT STAND ALWAYS NEVER"))))
        return false;
    int plays = 0;
    for (int i = 0; i < words->count; i++)
        plays += is_play(&words->word[i]);
    const int last_cell = words->word[words->count - 1].cell;
    const bool is_legend = !label && rf_has_word(words, "="), has_cells = words->separator != ' ';
    if (!reader->is_past_title || is_legend)
        return plays < TEN - 2 || is_legend;
    return !(label && (plays || label == words->count || words->count >= TEN)) &&
           !(has_cells && (last_cell >= TEN - 2 ||
                           (plays && last_cell > 1 && is_play(&words->word[words->count - 1])))) &&
           (plays < TEN - 2 || 2 * plays < words->count);
}

static bool take_prose(struct chart_reader *reader)
{
    const struct words_of_line *words = &reader->words;
    const struct word *word = words->word;
    for (int i = 1; i + 1 < words->count; i++)
        if (strcmp(word[i].text, "=") == 0 && rf_plays_differ(word[i - 1].text, word[i + 1].text))
            return REFUSE(reader, &word[i - 1],
                          "this gives '%.*s' another meaning than riffle's: write H, S, D, P and R "
                          "for hit, stand, double, split and surrender",
                          QUOTED(&word[i - 1]));
    if (reader->is_past_title)
        reader->note_line = reader->line->number;
    else if (words->count >= TEN && words->count <= TEN + 4 && !rf_has_word(words, "="))
        reader->doubtful_line = reader->line->number;
    return true;
}

static bool refuse_label(struct chart_reader *reader, int count, const char *cause)
{
    const struct word *word = reader->words.word;
    const struct word whole = {.source = {word->source.start, word[count - 1].source.end}};
    return REFUSE(reader, &whole, "'%.*s' is %s", QUOTED(&whole), cause);
}

static const char NO_HAND[] = "not a hand: write 16, H16, S18, A7, P8, 8,8, 13-16 or 17+; hard "
                              "totals run to 21 and soft from 12, and a comment starts with #",
                  OTHER_KIND[] = "not of the kind that its row gives";

static bool take_one_cell(struct chart_reader *reader, enum hand_kind bare, bool has_kind)
{
    const struct word *word = reader->words.word, *up = word + reader->words.count - 2;
    const int label = (int)(up - word) - (up > word + 1 && rf_is_one_of(up[-1].text, VERSUS));
    struct row_range rows;
    if (reader->list.has_flag)
        return REFUSE(reader, word,
                      "a column of yes and no for soft hands or pairs is not read: write the hands "
                      "as S18 or P8, or have a column of hard, soft and pair");
    if (!rf_rows_in_words(word, label, bare, &rows))
        return refuse_label(reader, label, NO_HAND);
    if (has_kind && rows.kind != bare)
        return refuse_label(reader, label, OTHER_KIND);
    if (!rf_card_named(up->text))
        return REFUSE(reader, up, "'%.*s' is no up card: write 2 to 10 or A", QUOTED(up));
    return take_range(reader, rows, rf_card_named(up->text), up + 1);
}

static bool take_row(struct chart_reader *reader)
{
    struct words_of_line *words = &reader->words;
    struct row_range rows;
    enum hand_kind bare = reader->section;
    if (rf_read_list_header(words, &reader->list))
        return true;
    rf_join_plays(words);
    const bool has_kind = take_kind(words, reader->list.needs_ordering, &bare);
    if (words->count < TEN && !rf_order_cell(&reader->list, words))
        return REFUSE(
            reader, &words->word[words->count - 1],
            "this line has more cells than the header: put a hand such as \"A,7\" in quotes");
    if (is_one_cell(reader, bare))
        return take_one_cell(reader, bare, has_kind);
    const int label = read_label(words, bare, &rows);
    if (is_prose(reader, &rows, label))
        return take_prose(reader);
    if (reader->doubtful_line)
        return refuse_line(reader, reader->doubtful_line,
                           "this line is as long as a row, but is neither a row nor a header of 2 "
                           "to 10 and A; if it is a title, start it with #");

    const int before_plays = words->count - reader->columns;
    if (before_plays > label && !is_play(&words->word[label]))
        return refuse_label(reader, before_plays, NO_HAND);
    if (!label)
        return refuse_label(reader, 1, NO_HAND);
    if (has_kind && rows.kind != bare)
        return refuse_label(reader, label, OTHER_KIND);
    return take_cells(reader, rows, label);
}

static bool take_line(void *context, const struct line *line, riffle_error *error)
{
    struct chart_reader *reader = context;
    const struct words_of_line *words = &reader->words;
    reader->line = line;
    if (!rf_split_words(line, &reader->words, error))
        return false;
    int run = 0, longest = 0, end = 0;
    for (int i = 0; i < words->count; i++) {
        run = rf_card_named(words->word[i].text) ? run + 1 : 0;
        end = run > longest ? i + 1 : end;
        longest = run > longest ? run : longest;
    }
    /* Some files keep their header in a comment. */
    if (longest >= TEN || (longest >= TEN - 2 && !words->is_comment && end == words->count))
        return take_header(reader, end - longest, longest);
    const bool lists_cards = longest >= TEN - 2 && !words->is_comment;
    /* A sentence may list the up cards, if a header follows to settle their order. */
    if (lists_cards && words->separator == ' ' && end - longest > 1)
        reader->doubtful_line = line->number;
    else if (lists_cards)
        return REFUSE(reader, &words->word[end], "'%.*s' is no up card: a header has 2 to 10 and A",
                      QUOTED(&words->word[end]));
    const bool is_heading = rf_section_named(words->word, words->count, &reader->section);
    reader->note_line = is_heading ? 0 : reader->note_line;
    if (is_heading || lists_cards || words->is_comment || !words->count)
        return true;
    return take_row(reader);
}

/* No chart splits fives or tens, so many leave them out. */
static bool may_be_a_gap(struct chart_row row)
{
    return row.kind == PAIR && (row.total == 5 || row.total == TEN);
}

static bool fill_in(struct chart_reader *reader, enum hand_kind kind, bool *has_assumed)
{
    const uint64_t *line_of = reader->line_of[kind];
    int first = LEAST_TOTAL[kind], last = MOST_TOTAL[kind];
    while (first <= last && !line_of[first])
        first++;
    while (first <= last && !line_of[last])
        last--;
    for (struct chart_row row = {kind, LEAST_TOTAL[kind]}; row.total <= MOST_TOTAL[kind];
         row.total++) {
        if (line_of[row.total])
            continue;
        if (row.total > first && row.total < last && !may_be_a_gap(row)) {
            struct line at = {.text = {"", ""}, .number = line_of[first]};
            for (int before = first; before < row.total; before++)
                at.number = line_of[before] ? line_of[before] : at.number;
            return rf_refuse(reader->error, &at, at.text.start,
                             "there is no row for %s, which should follow this one",
                             rf_row_name(row).text);
        }
        bool draws = first > last ? usually_draws(row) : row.total < first;
        memset(&reader->chart->play[kind][row.total][ACE],
               kind == PAIR ? NO_SPLIT
               : draws      ? HIT
                            : STAND,
               TEN);
        if (kind != PAIR)
            *has_assumed |=
                draws ? row.total > 11 + (kind == SOFT) : row.total < 17 + 2 * (kind == SOFT);
    }
    return true;
}

/* Only a chart of one cell a line can leave a row unfinished. */
static bool finish_row(struct chart_reader *reader, struct chart_row row)
{
    const struct line at = {.text = {"", ""}, .number = reader->line_of[row.kind][row.total]};
    for (int up = ACE; at.number && up <= TEN; up++) {
        uint8_t *cell = &reader->chart->play[row.kind][row.total][up];
        if (*cell == SPLIT_OR_BY_TOTAL) {
            const bool is_aces = row.total > TEN;
            *cell = (uint8_t)rf_split_or(
                reader->chart->play[is_aces][is_aces ? LEAST_TOTAL[SOFT] : 2 * row.total][up]);
            if (!*cell)
                return refuse_line(reader, at.number,
                                   "Y/N cannot fall back on this pair's total: write Ph, Pd or Ps");
        }
        if (!*cell)
            return rf_refuse(reader->error, &at, at.text.start, "%s has no play against %s",
                             rf_row_name(row).text, UP_CARD_NAMES[up]);
    }
    return true;
}

bool rf_read_chart(const char *text, size_t size, struct chart *chart, bool *has_assumed,
                   riffle_error *error)
{
    if (size > MAX_CHART_BYTES)
        return rf_fail(error, RIFFLE_BAD_INPUT, "the file is over the limit of 1 MiB for a chart");
    struct chart_reader reader = {.chart = chart, .columns = TEN, .error = error};
    for (int column = 0; column < TEN; column++)
        reader.up_card[column] = up_card_of_column(column);
    *chart = (struct chart){0};

    bool is_read = rf_each_line((struct text){text, text + size}, take_line, &reader, error),
         assumed = false;
    /* No hand has a hard total of 2 or 3. */
    memset(chart->play[HARD], 0, (size_t)LEAST_TOTAL[HARD] * sizeof **chart->play);
    if (is_read &&
        memcmp(chart->play[HARD], (struct chart){0}.play[HARD], sizeof *chart->play) == 0)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "the chart has no row for a hard total, such as 16,S,S,S,S,S,H,H,H,H,H");
    for (int kind = HARD; is_read && kind < HAND_KINDS; kind++) {
        is_read = fill_in(&reader, (enum hand_kind)kind, &assumed);
        for (int total = LEAST_TOTAL[kind]; is_read && total <= MOST_TOTAL[kind]; total++)
            is_read = finish_row(&reader, (struct chart_row){(enum hand_kind)kind, total});
    }
    if (has_assumed)
        *has_assumed = assumed;
    return is_read;
}
