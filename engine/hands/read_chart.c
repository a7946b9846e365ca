/* Reads a chart's lines: titles, headers and rows. */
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
    reader->doubtful_line = 0;
    return true;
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
                      rf_row_name(row).text, UP_CARD_NAMES[up], PLAY_CODES[play], PLAY_CODES[*cell],
                      reader->line_of[row.kind][row.total]);
    *cell = (uint8_t)play;
    if (!reader->line_of[row.kind][row.total])
        reader->line_of[row.kind][row.total] = reader->line->number;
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
    for (int total = rows.first; total <= rows.last; total++)
        for (int column = 0; column < cells; column++)
            if (!take_cell(reader, (struct chart_row){rows.kind, total}, reader->up_card[column],
                           &word[first + column]))
                return false;
    reader->is_past_title = true;
    return true;
}

static bool is_play(const struct word *word)
{
    return rf_play_named(word->text, (struct chart_row){0}) != NO_PLAY;
}

/* A label may have been split at its commas or spaces. Returns how many words it has. */
static int join_label(const struct words_of_line *words, char label[4 * WORD_SIZE])
{
    int count = 0, used = 0;
    for (; count < words->count && count < 4; count++) {
        const char *text = words->word[count].text;
        if (count && !is_digit(*text) && !rf_is_one_of(text, "A T J Q K - +") && *text != 'A')
            break;
        used +=
            snprintf(label + used, (size_t)(4 * WORD_SIZE - used), "%s%s", count ? "," : "", text);
    }
    return count;
}

/* A title may start like a row, as "H17 no surrender" does. */
static bool is_title(const struct chart_reader *reader, bool is_hand, int first)
{
    const struct words_of_line *words = &reader->words;
    int plays = 0;
    for (int i = 0; i < words->count; i++)
        plays += is_play(&words->word[i]);
    const struct word *next = &words->word[first < words->count ? first : 0];
    bool has_code =
        is_hand && is_play(next) && strlen(next->text) <= 2 && strcmp(next->text, "NO") != 0;
    return !reader->is_past_title && plays < TEN - 2 && !has_code;
}

static bool take_row(struct chart_reader *reader)
{
    const struct words_of_line *words = &reader->words;
    char label[4 * WORD_SIZE];
    struct row_range rows;
    int first = join_label(words, label);
    bool is_hand = rf_rows_named(label, reader->section, &rows);
    if (is_title(reader, is_hand, first)) {
        if (words->count >= TEN && words->count <= TEN + 4)
            reader->doubtful_line = reader->line->number;
        return true;
    }
    if (reader->doubtful_line)
        return rf_refuse(reader->error, &(struct line){reader->line->text, reader->doubtful_line},
                         reader->line->text.start,
                         "this line is as long as a row, but is neither a row nor a header of 2 to "
                         "10 and A; if it is a title, start it with #");

    int label_words = words->count - reader->columns;
    bool runs_on = label_words > first && !is_play(&words->word[first]);
    if (is_hand && !runs_on)
        return take_cells(reader, rows, first);
    struct word whole = {.source = {words->word[0].source.start,
                                    words->word[(runs_on ? label_words : first) - 1].source.end}};
    return REFUSE(
        reader, &whole,
        "'%.*s' is not a hand: write 16, H16, S18, A7, P8, 8,8, 13-16 or 17+; hard totals "
        "run from 4 and soft from 12, and a comment starts with #",
        QUOTED(&whole));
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
    if (rf_section_named(words->word, words->count, &reader->section) || words->is_comment ||
        !words->count)
        return true;
    if (longest >= TEN - 2)
        return REFUSE(reader, &words->word[end], "'%.*s' is no up card: a header has 2 to 10 and A",
                      QUOTED(&words->word[end]));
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
    if (is_read &&
        memcmp(chart->play[HARD], (struct chart){0}.play[HARD], sizeof *chart->play) == 0)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "the chart has no row for a hard total, such as 16,S,S,S,S,S,H,H,H,H,H");
    for (int kind = HARD; is_read && kind < HAND_KINDS; kind++)
        is_read = fill_in(&reader, (enum hand_kind)kind, &assumed);
    if (has_assumed)
        *has_assumed = assumed;
    return is_read;
}
