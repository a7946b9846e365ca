/* Reads a chart's lines: titles, headings, rows and notes. */
#include "hands/read_chart.h"

#include "hands/cell_list.h"
#include "hands/chart_header.h"
#include "hands/chart_plays.h"
#include "hands/row_phrases.h"
#include "text/lines.h"
#include "text/other_formats.h"

#include <stdlib.h>
#include <string.h>

struct chart_reader {
    struct chart_draft *draft;
    struct chart_header header;
    struct cell_list list;
    bool is_past_title;
    bool has_pair_total, reads_pair_totals; /* such as 16 for 8,8 */
    struct stated_kind stated;              /* by this line */
    struct {
        int cell;
        enum hand_kind kind;
    } group;                 /* a kind that a merged cell gives the rows from this cell on; or 0 */
    uint64_t note_line;      /* a note since the last header or heading */
    uint64_t surrender_line; /* what seems to head a table of surrenders */
    uint64_t doubtful_line;  /* a title that may really be a header or a row */
    const struct line *line;
    struct words_of_line words;
    riffle_error *error;
};

#define REFUSE(reader, word, ...)                                                                  \
    rf_refuse((reader)->error, (reader)->line, (word)->source.start, __VA_ARGS__)

static bool refuse_line(struct chart_reader *reader, uint64_t number, const char *message)
{
    const struct line at = {.text = {"", ""}, .number = number};
    return rf_refuse(reader->error, &at, at.text.start, "%s", message);
}

static bool add_range(struct chart_reader *reader, struct row_range rows, int up,
                      const struct word *word)
{
    const struct chart_header *header = &reader->header;
    if (reader->note_line)
        return refuse_line(reader, reader->note_line,
                           "this line stands among the rows, but is neither a row nor a heading "
                           "such as 'Soft totals'; a comment starts with #");
    reader->is_past_title = true;
    const struct row_origin origin = {
        reader->line->number, reader->draft->file,
        .is_guessed_hard = rows.kind == HARD && header->section == HAND_KINDS &&
                           !reader->stated.is_stated &&
                           (header->is_transposed ? header->has_bare_hands
                                                  : rf_is_number(reader->words.word->text)),
        .is_under_soft_heading = header->section == SOFT,
        .order = reader->words.count > TEN ? header->order : STATED_ORDER};
    return rf_draft_cells(reader->draft, rows, up, origin, reader->line, word, reader->error);
}

/* The first words of the line as a hand. Among pairs, a number is the card in most charts and the
 * total in some. */
static bool read_hand(struct chart_reader *reader, int count, struct row_range *rows)
{
    const struct word *word = reader->words.word;
    const int aces = MOST_TOTAL[PAIR];
    char *end;
    const long total = strtol(word->text, &end, 10);
    if (reader->stated.kind != PAIR || count != 1 || *end || total < 2 || total > 2L * aces)
        return rf_rows_in_words(word, count, reader->stated.kind, rows);
    reader->has_pair_total |= total > aces && total < 2L * aces && total % 2 == 0;
    if (!reader->reads_pair_totals)
        return rf_rows_in_words(word, count, PAIR, rows);
    const int card = total == 2 || (reader->stated.is_soft && total == 12) ? aces : (int)total / 2;
    *rows = (struct row_range){PAIR, card, card, 0};
    return total % 2 == 0;
}

static bool check_cells(struct chart_reader *reader, int first)
{
    const struct word *word = reader->words.word;
    const int cells = reader->words.count - first;
    for (int i = first + 1; i < reader->words.count; i++)
        if (word[i].follows_gap)
            return REFUSE(reader, &word[i], "the cell before this one is empty: each needs a play");
    return cells == reader->header.columns ||
           REFUSE(reader, word, "this row has %d play%s, but there are %d %s", cells,
                  cells == 1 ? "" : "s", reader->header.columns,
                  reader->header.is_transposed ? "hands" : "up cards");
}

static bool add_cells(struct chart_reader *reader, struct row_range rows, int first)
{
    const struct word *only = rf_play_throughout(&reader->words, rows, first);
    if (!only && !check_cells(reader, first))
        return false;
    for (int column = 0; column < reader->header.columns; column++)
        if (!add_range(reader, rows, reader->header.up_card[column],
                       only ? only : &reader->words.word[first + column]))
            return false;
    return true;
}

/* A label may have been split at its commas or spaces. Returns how many words it has, or 0. */
static int read_label(struct chart_reader *reader, struct row_range *rows)
{
    const struct words_of_line *words = &reader->words;
    int count = 1;
    /* "Split aces" starts a note as well as a row. */
    if (strcmp(words->word->text, "SPLIT") == 0 && rf_count_plays(words) < TEN - 2)
        return 0;
    while (count < words->count && !rf_is_play(&words->word[count]))
        count++;
    while (count && !read_hand(reader, count, rows))
        count--;
    return count;
}

/* Takes out the cells that give the hand's kind. At the start, one is otherwise part of the label.
 */
static void extract_kind(struct chart_reader *reader)
{
    struct words_of_line *words = &reader->words;
    const struct word *word = words->word;
    enum hand_kind kind = bare_kind(reader->header.section);
    const int second = rf_end_of_cell(words, 0);
    if (word->cell && word->cell == reader->group.cell)
        kind = reader->group.kind;
    else if (words->separator != ' ' && second < words->count)
        reader->group.cell =
            rf_section_named(word, second, &reader->group.kind) ? word->cell + 1 : 0;
    reader->stated = rf_read_kind_cells(&reader->header.kinds, words, kind);
    for (int i = 0; i < words->count && words->count > 1 && !reader->stated.is_named; i++) {
        if ((i ? word[i].cell != word[i - 1].cell : reader->list.needs_ordering) &&
            rf_end_of_cell(words, i) == i + 1 &&
            rf_kind_named(word[i].text, &reader->stated.kind)) {
            rf_drop_words(words, i, 1);
            reader->stated.is_stated = reader->stated.is_named = true;
        }
    }
}

/* "hard,16,10,H". Under a header of such lines, one of three cells or more is taken for one. */
static bool is_one_cell(struct chart_reader *reader)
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
    return rf_is_play(&words->word[label + 1]) && rf_card_named(words->word[label].text) &&
           read_hand(reader, label - has_versus, &(struct row_range){0});
}

/* A title above the chart, or a note below. It may start like a row, as "H17 no surrender" does. */
static bool is_prose(const struct chart_reader *reader, const struct row_range *rows, int label)
{
    const struct words_of_line *words = &reader->words;
    const struct word *next = &words->word[label < words->count ? label : 0];
    const bool names_a_rule = label && rows->first == 17 && rows->last == 17;
    if (label && ((rf_is_play(next) && strlen(next->text) <= 2 && strcmp(next->text, "NO") != 0) ||
                  (!names_a_rule && rf_is_one_of(next->text, "HIT STAND ALWAYS NEVER"))))
        return false;
    if (label && rows->cards && rf_is_one_of(next->text, PLAY_CODES[NO_PLAY]) && words->count > TEN)
        return false;
    const int plays = rf_count_plays(words);
    const int last_cell = words->word[words->count - 1].cell;
    const bool is_legend = !label && rf_has_word(words, "="), has_cells = words->separator != ' ';
    if (!reader->is_past_title || is_legend)
        return plays < TEN - 2 || is_legend;
    return !(label && (plays || label == words->count || words->count >= TEN)) &&
           !(has_cells && (last_cell >= TEN - 2 || (plays && last_cell > 1 &&
                                                    rf_is_play(&words->word[words->count - 1])))) &&
           (plays < TEN - 2 || 2 * plays < words->count);
}

static bool pass_over_prose(struct chart_reader *reader)
{
    const struct words_of_line *words = &reader->words;
    const struct word *word = words->word;
    for (int i = 1; i + 1 < words->count; i++)
        if (strcmp(word[i].text, "=") == 0 && rf_plays_differ(word[i - 1].text, word[i + 1].text))
            return REFUSE(reader, &word[i - 1],
                          "this gives '%.*s' another meaning than riffle's: write H, S, D, P and R "
                          "for hit, stand, double, split and surrender",
                          QUOTED(&word[i - 1]));
    /* Between tables, a heading may run on: "Soft totals, with the ace as 11". */
    if (reader->is_past_title && words->count > 2)
        rf_section_named(word, 2, &reader->header.section);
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

static const char NO_HAND[] =
    "not a hand: write 16, H16, S18, A7, P8, 8,8, 13-16, 17+ or H16/4+; hard "
    "totals run to 21 and soft from 12, and a comment starts with #",
                  OTHER_KIND[] = "not of the kind that its row gives";

static const char NO_UP_CARD[] = "no up card: write 2 to 10 or A";

static bool read_one_cell(struct chart_reader *reader)
{
    const struct word *word = reader->words.word, *up = word + reader->words.count - 2;
    const int label = (int)(up - word) - (up > word + 1 && rf_is_one_of(up[-1].text, VERSUS));
    const struct stated_kind *stated = &reader->stated;
    struct row_range rows;
    if (*stated->unclear.text)
        return REFUSE(reader, &stated->unclear, UNCLEAR_FLAG, QUOTED(&stated->unclear));
    if (!read_hand(reader, label, &rows))
        return refuse_label(reader, label, NO_HAND);
    if (stated->is_named && rows.kind != stated->kind)
        return refuse_label(reader, label, OTHER_KIND);
    if (!rf_card_named(up->text))
        return REFUSE(reader, up, "'%.*s' is %s", QUOTED(up), NO_UP_CARD);
    return add_range(reader, rows, rf_card_named(up->text), up + 1);
}

/* A row that is passed over as a note leaves its up card without plays, which is refused. */
static bool read_transposed_row(struct chart_reader *reader)
{
    const struct words_of_line *words = &reader->words;
    const int first =
                  1 + (words->count > 1 && rf_is_one_of(words->word->text, UP_HEADS " " VERSUS)),
              up = rf_card_named(words->word[first - 1].text);
    const bool is_full = words->count - first == reader->header.columns;
    if ((2 * rf_count_plays(words) <= words->count &&
         !(up && is_full && words->separator != ' ')) ||
        rf_has_word(words, "="))
        return pass_over_prose(reader);
    if (!up)
        return refuse_label(reader, first, NO_UP_CARD);
    if (!check_cells(reader, first))
        return false;
    for (int column = 0; column < reader->header.columns; column++)
        if (!add_range(reader, reader->header.hands[column], up, &words->word[first + column]))
            return false;
    return true;
}

static bool read_row(struct chart_reader *reader)
{
    struct words_of_line *words = &reader->words;
    struct row_range rows = {0};
    extract_kind(reader);
    if (reader->list.needs_ordering && (words->count < TEN || rf_count_plays(words) < TEN - 2) &&
        !rf_order_cell(&reader->list, words))
        return REFUSE(
            reader, &words->word[words->count - 1],
            "this line has more cells than the header: put a hand such as \"A,7\" in quotes");
    if (is_one_cell(reader))
        return read_one_cell(reader);
    const int label = read_label(reader, &rows);
    if (label && rf_says_by_total(words, rows, label)) {
        for (int card = rows.first; card <= rows.last; card++)
            reader->draft->origin[PAIR][card].is_by_total = true;
        return true;
    }
    if (is_prose(reader, &rows, label))
        return pass_over_prose(reader);
    if (reader->doubtful_line)
        return refuse_line(reader, reader->doubtful_line,
                           "this line is as long as a row, but is neither a row nor a header of 2 "
                           "to 10 and A; if it is a title, start it with #");

    const int before_plays = words->count - reader->header.columns;
    if (before_plays > label && !rf_is_play(&words->word[label]))
        return refuse_label(reader, before_plays, NO_HAND);
    if (!label)
        return refuse_label(reader, 1, NO_HAND);
    if (reader->stated.is_named && rows.kind != reader->stated.kind)
        return refuse_label(reader, label, OTHER_KIND);
    return add_cells(reader, rows, label);
}

/* As a heading, or in the corner of a header. */
static bool heads_surrenders(const struct words_of_line *words)
{
    int count = 0;
    while (count < words->count && !rf_card_named(words->word[count].text))
        count++;
    return count <= 2 && (count == words->count || words->count >= count + TEN) &&
           rf_name_has(words->word, count, "SURRENDER SURRENDERS") &&
           !rf_name_has(words->word, count, "NO WITH WITHOUT ALLOWED");
}

static bool read_line(void *context, const struct line *line, riffle_error *error)
{
    struct chart_reader *reader = context;
    struct words_of_line *words = &reader->words;
    struct chart_header *header = &reader->header;
    reader->line = line;
    if (!rf_split_words(line, words, error))
        return false;
    if (reader->is_past_title && heads_surrenders(words))
        reader->surrender_line = line->number;
    const enum header_status status =
        rf_read_chart_header(line, words, reader->list.has_header, header, error);
    if (status == HEADER_READ) {
        reader->is_past_title = true;
        reader->doubtful_line = reader->note_line = 0;
        reader->list = (struct cell_list){0};
        reader->stated = (struct stated_kind){0};
        reader->group.cell = 0;
    }
    if (status == LISTS_UP_CARDS)
        reader->doubtful_line = line->number;
    if (status == HEADER_READ || status == HEADER_REFUSED)
        return status == HEADER_READ;
    const bool is_heading = rf_section_named(words->word, words->count, &header->section);
    if (is_heading)
        reader->note_line = reader->surrender_line = 0;
    if (is_heading || status == LISTS_UP_CARDS || words->is_comment || !words->count)
        return true;
    if (rf_read_list_header(words, &reader->list, &header->kinds)) {
        if (header->is_transposed)
            rf_start_header(header, header->section);
        return true;
    }
    rf_join_plays(words);
    return (header->is_transposed ? read_transposed_row(reader) : read_row(reader)) ||
           (reader->surrender_line &&
            refuse_line(reader, reader->surrender_line, SURRENDERS_APART));
}

bool rf_read_chart_files(const struct chart_file files[], int count, struct chart_draft *draft,
                         riffle_error *error)
{
    bool is_read = false;
    /* A first reading finds out whether pairs go by their totals. */
    for (bool by_totals = false, reads_again = true; reads_again; by_totals = true) {
        bool was_transposed = false;
        *draft = (struct chart_draft){0};
        reads_again = false;
        is_read = true;
        for (int i = 0; is_read && i < count; i++) {
            struct chart_reader reader = {draft, .reads_pair_totals = by_totals, .error = error};
            rf_start_header(&reader.header, files[i].kind);
            reader.header.follows_transposed = was_transposed;
            draft->file = i;
            is_read = text_size(files[i].text) > MAX_CHART_BYTES
                          ? rf_fail(error, RIFFLE_BAD_INPUT,
                                    "the file is over the limit of 1 MiB for a chart")
                          : rf_each_line(files[i].text, read_line, &reader, error);
            was_transposed = reader.header.is_transposed;
            reads_again = !is_read && reader.has_pair_total && !by_totals &&
                          (!error || error->cause == RIFFLE_BAD_INPUT);
        }
    }
    if (is_read && rf_finish_draft(draft, error))
        return true;
    /* Whatever its lines seemed to lack, another format is the cause to name. */
    rf_check_format(files[draft->file].text, "save the chart as CSV, with a row for each hand",
                    error);
    return false;
}

bool rf_read_chart(const char *text, size_t size, struct chart *chart, bool *has_assumed,
                   riffle_error *error)
{
    struct chart_draft draft;
    const bool is_read = rf_read_chart_files(&(struct chart_file){{text, text + size}, HAND_KINDS},
                                             1, &draft, error);
    *chart = draft.chart;
    if (has_assumed)
        *has_assumed = draft.has_assumed;
    return is_read;
}
