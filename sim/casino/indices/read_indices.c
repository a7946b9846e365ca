/* Reads a file of index plays. */
#include "casino/indices/index_columns.h"
#include "hands/chart_words.h"
#include "text/lines.h"
#include "text/other_formats.h"

#include <string.h>

struct index_reader {
    struct indices *indices;
    int plays;
    enum hand_kind section; /* of the last heading */
    bool is_result;         /* the long CSV table of `casino indices` */
    struct index_columns columns;
    struct index_origin origin;
    const struct line *line;
    riffle_error *error;
};

#define REFUSE(reader, word, ...)                                                                  \
    rf_refuse((reader)->error, (reader)->line, (word)->source.start, __VA_ARGS__)

#define FORM "a play is a hand, an up card, an action and an index, such as 16,10,stand,0"

static bool set_index(struct index_reader *reader, struct decision decision, struct index index,
                      const struct word *word)
{
    struct index *stored = &reader->indices->at[decision_number(decision)];
    if (stored->is_set && (stored->answer != index.answer || stored->count != index.count))
        return REFUSE(reader, word,
                      "this disagrees with the earlier play %s, of this set or one before it",
                      rf_index_line(decision, *stored).text);
    *stored = index;
    reader->indices->origin[decision_number(decision)] = reader->origin;
    reader->plays++;
    return true;
}

static bool read_hand(struct index_reader *reader, const struct word *word, int count,
                      struct decision decision, struct index index)
{
    struct row_range rows, by_heading;
    const struct word whole = {.source = {word[count - 1].source.start < word->source.start
                                              ? word[count - 1].source.start
                                              : word->source.start,
                                          word[count - 1].source.end}};
    if (!rf_rows_in_words(word, count, HARD, &rows) || rows.cards ||
        rows.first < LEAST_TOTAL[rows.kind] || (rows.kind != PAIR && rows.first == BEST_TOTAL))
        return REFUSE(reader, word,
                      "'%.*s' is not a hand with a choice: write 16, H16, S18, A7, P10 or TT",
                      QUOTED(&whole));
    /* Unlike a chart, a list of plays often runs on past the hands that its heading names. */
    if (rf_rows_in_words(word, count, reader->section, &by_heading) && by_heading.kind != rows.kind)
        return REFUSE(
            reader, word,
            "under this heading '%.*s' could be either of two hands: write H or %s before it",
            QUOTED(&whole), reader->section == SOFT ? "S" : "P");
    if (decision.question == ASK_SPLIT && rows.kind != PAIR)
        return REFUSE(reader, word,
                      "only a pair can be split: write P10 or TT, and then the up card");
    /* A range such as 17+ stops short of 21, which has no choice. */
    rows.last -= rows.kind != PAIR && rows.last == BEST_TOTAL;
    for (decision.row = (struct chart_row){rows.kind, rows.first}; decision.row.total <= rows.last;
         decision.row.total++)
        if (!set_index(reader, decision, index, word))
            return false;
    return true;
}

/* What a line says after its hand and up card. */
struct ruling {
    struct answer action, usual;
    bool has_action, has_usual, has_count;
    int16_t count;
    unsigned side;
};

static bool read_ruling(struct index_reader *reader, const struct word *word, int count,
                        struct ruling *ruling)
{
    for (const struct word *end = word + count; word < end; word++) {
        struct answer answer;
        if (rf_is_one_of(word->text, "ELSE (ELSE OTHERWISE (OTHERWISE") && word + 1 < end &&
            rf_read_answer(word + 1, 1, &ruling->usual)) {
            ruling->has_usual = true;
            word++;
            continue;
        }
        int used = ruling->has_action ? 0 : rf_read_answer(word, (int)(end - word), &answer);
        if (used) {
            ruling->action = answer;
            ruling->has_action = true;
            word += used - 1;
        } else if (!ruling->has_count && rf_read_count(word->text, &ruling->count, &ruling->side)) {
            ruling->has_count = true;
        } else if (!rf_read_side(word->text, &ruling->side)) {
            const bool has_digits = strpbrk(word->text, "0123456789");
            if (!ruling->has_action && !has_digits)
                return REFUSE(reader, word,
                              "'%.*s' is no action: write stand, hit, double, split, surrender or "
                              "insure, or one of the last four after no-",
                              QUOTED(word));
            if (ruling->has_count || !has_digits)
                return REFUSE(reader, word, "'%.*s' is more than a play needs: " FORM,
                              QUOTED(word));
            return REFUSE(reader, word, "'%.*s' is no index: write a whole number within ±%d",
                          QUOTED(word), MOST_INDEX);
        }
    }
    return true;
}

/* Turns a ruling into the answer at or above a count. */
static bool settle(struct index_reader *reader, const struct word *word, struct ruling ruling,
                   struct decision *decision, struct index *index)
{
    if (!ruling.has_action || !ruling.has_count)
        return REFUSE(reader, word, "this has no %s: " FORM, ruling.has_count ? "action" : "index");
    /* To hit where one usually doubles is an answer about doubling. */
    if (ruling.has_usual && ruling.usual.is_yes && ruling.usual.question < ruling.action.question &&
        ruling.usual.question != ASK_INSURE)
        ruling.action = (struct answer){ruling.usual.question, false};
    unsigned side = ruling.side & (ABOVE | BELOW) ? ruling.side : reader->columns.side;
    const unsigned counted =
        ruling.side & (TRUE_COUNT | RUNNING_COUNT) ? ruling.side : reader->columns.side;
    reader->origin = (struct index_origin){
        .line = (unsigned)reader->line->number & 0x7FFFFFF,
        .is_foreign = reader->columns.is_foreign,
        .has_header = reader->columns.count || reader->is_result,
        .is_running = (counted & (TRUE_COUNT | RUNNING_COUNT)) == RUNNING_COUNT,
        .is_true = (counted & (TRUE_COUNT | RUNNING_COUNT)) == TRUE_COUNT,
        .says_side = (side & (ABOVE | BELOW)) != 0};
    /* A deviation is made as the count moves away from zero. */
    if (!reader->origin.says_side)
        side = reader->columns.has_deviations && !ruling.action.is_yes && ruling.count <= 0
                   ? BELOW
                   : ABOVE | INCLUSIVE;
    if (side & ABOVE && side & BELOW)
        return REFUSE(reader, word, "this says both above and below: " FORM);
    int count = ruling.count + (!(side & ABOVE) == !!(side & INCLUSIVE));
    decision->question = ruling.action.question;
    *index = (struct index){true, ruling.action.is_yes == !(side & BELOW),
                            (int16_t)(count < MOST_INDEX ? count : MOST_INDEX)};
    return true;
}

static bool read_insurance(struct index_reader *reader, const struct word *word, int count)
{
    struct ruling ruling = {0};
    struct decision decision;
    struct index index;
    int first = 1 + (count > 1 && rf_is_one_of(word[1].text, VERSUS)), numbers = 0;
    for (int i = first + 1; i < count; i++)
        numbers += strpbrk(word[i].text, "0123456789") != NULL;
    const int up = numbers ? rf_card_named(word[first].text) : 0;
    first += up || (numbers && rf_is_one_of(word[first].text, "- ANY"));
    if (!read_ruling(reader, word + first, count - first, &ruling))
        return false;
    if (!ruling.has_action)
        ruling.action = (struct answer){ASK_INSURE, ruling.has_action = true};
    if (up > ACE || ruling.action.question != ASK_INSURE)
        return REFUSE(reader, word, "insurance is written as insurance,A,insure,3");
    return settle(reader, word, ruling, &decision, &index) &&
           set_index(reader, INSURANCE, index, word);
}

/* The hand may be several words, as "A,7" and "soft 18" are. The up card follows "vs"; or else it
 * comes before the action. A mistyped action is the last unknown word that follows a card, or
 * failing that the last word but one. */
static int position_of_up_card(const struct word *word, int count)
{
    for (int i = 1; i + 1 < count; i++)
        if (rf_is_one_of(word[i].text, VERSUS))
            return i + 1;
    for (int i = 2; i < count; i++)
        if (rf_read_answer(word + i, count - i, &(struct answer){0}))
            return i - 1;
    for (int i = count - 1; i >= 2; i--)
        if (rf_card_named(word[i - 1].text) && !rf_card_named(word[i].text) &&
            !strpbrk(word[i].text, "0123456789") && !rf_read_side(word[i].text, &(unsigned){0}))
            return i - 1;
    return count - 3;
}

static bool read_play(struct index_reader *reader, const struct words_of_line *words,
                      const struct answer *usual)
{
    const struct word *word = words->word;
    if (rf_is_one_of(word->text, INSURANCE_NAMES))
        return read_insurance(reader, word, words->count);
    for (int i = 1; i < words->count; i++)
        if (word[i].follows_gap)
            return REFUSE(reader, &word[i], "the cell before this one is empty");
    const int up = position_of_up_card(word, words->count);
    if (up < 1)
        return REFUSE(reader, word, FORM);
    struct ruling ruling = {.has_usual = usual != NULL,
                            .usual = usual ? *usual : (struct answer){0}};
    struct decision decision = {.up = rf_card_named(word[up].text)};
    struct index index;
    if (!read_ruling(reader, word + up + 1, words->count - up - 1, &ruling) ||
        !settle(reader, word, ruling, &decision, &index))
        return false;
    if (!decision.up)
        return REFUSE(reader, &word[up], "'%.*s' is no up card: write 2 to 10 or A",
                      QUOTED(&word[up]));
    if (decision.question == ASK_INSURE)
        return REFUSE(reader, word, "insurance is written as insurance,A,insure,3");
    return read_hand(reader, word, up - (up > 1 && rf_is_one_of(word[up - 1].text, VERSUS)),
                     decision, index);
}

/* Whether the word has an up card's or an action's place in a play. */
static bool is_placed_as_in_a_play(const struct words_of_line *words, int i)
{
    const struct word *word = words->word;
    const int count = words->count,
              action = rf_read_answer(word + i, count - i, &(struct answer){0});
    struct row_range rows;
    if (action && words->separator != ' ' && word[count - 1].cell - word->cell >= 3 &&
        (!i || word[i - 1].cell < word[i].cell) && rf_end_of_cell(words, i) == i + action)
        return true;
    const char *next = action && i + action < count ? word[i + action].text : "";
    const bool has_index = *next && (rf_read_count(next, &(int16_t){0}, &(unsigned){0}) ||
                                     rf_read_side(next, &(unsigned){0}));
    return i && ((has_index && i == 2 && rf_card_named(word[1].text)) ||
                 (has_index && i > 1 && rf_rows_in_words(word, i - 1, HARD, &rows)) ||
                 (rf_card_named(word[i].text) && rf_rows_in_words(word, i, HARD, &rows)) ||
                 (i + 1 < count && rf_is_one_of(word[i].text, VERSUS) &&
                  rf_card_named(word[i + 1].text) && rf_rows_named(word[i - 1].text, HARD, &rows)));
}

/* To skip a play would be silent, so a title or a note must not resemble one. */
static bool is_like_a_play(const struct words_of_line *words, bool is_in_table)
{
    const struct word *word = words->word;
    const int count = words->count;
    const char *last = word[count - 1].text;
    const bool ends_in_digits = strpbrk(last, "0123456789"),
               ends_in_number = ends_in_digits && !strpbrk(last, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    struct row_range rows;
    bool has_action = false, has_number = false, has_index = false;
    for (int i = 0; i < count; i++) {
        const bool is_action = rf_read_answer(word + i, 1, &(struct answer){0});
        unsigned side = 0;
        const bool is_number = rf_read_count(word[i].text, &(int16_t){0}, &side);
        has_action |= is_action;
        has_number |= is_number;
        has_index |= is_number && (!is_digit(*word[i].text) || side || *word[i].text == '0');
        if ((is_action && i == count - 2 && count > 3 && count < 6 && ends_in_digits) ||
            is_placed_as_in_a_play(words, i))
            return true;
    }
    const bool starts_with_hand = rf_rows_named(word->text, HARD, &rows);
    const bool has_cells = words->separator != ' ' && word[count - 1].cell > 1;
    return (has_action && ends_in_number) || (has_index && (has_action || has_cells)) ||
           (has_number && rf_is_one_of(word->text, INSURANCE_NAMES " INSURE TAKE")) ||

           (is_in_table &&
            (rf_is_one_of(word->text, INSURANCE_NAMES) || (starts_with_hand && count < 3) ||
             (has_number && has_cells && (ends_in_number || words->separator == '|'))));
}

static bool read_result_line(struct index_reader *reader, struct words_of_line *words)
{
    if (words->count != 6 || !rf_is_one_of(words->word->text, "INDICES") ||
        !rf_is_one_of(words->word[4].text, "INDEX"))
        return true;
    rf_drop_words(words, 4, 1);
    rf_drop_words(words, 0, 1);
    return read_play(reader, words, NULL);
}

static void add_to_error(riffle_error *error, const char *advice)
{
    if (error)
        strncat(error->message, advice, sizeof error->message - strlen(error->message) - 1);
}

static bool read_line(void *context, const struct line *line, riffle_error *error)
{
    struct index_reader *reader = context;
    struct words_of_line words;
    struct answer usual = {0};
    reader->line = line;
    if (!rf_split_words(line, &words, error))
        return false;
    reader->section = words.is_comment ? HARD : reader->section;
    if (rf_section_named(words.word, words.count, &reader->section) || !words.count)
        return true;
    const bool is_in_table = reader->plays || reader->columns.count;
    reader->is_result |= !is_in_table && !words.is_comment && rf_has_word(&words, "METRIC") &&
                         strcmp(words.word->text, "TABLE") == 0;
    if (reader->is_result)
        return words.is_comment || read_result_line(reader, &words);
    if (rf_is_index_header(&words))
        return rf_read_index_header(line, &words, &reader->columns, error);
    if (words.is_comment)
        return true;
    rf_part_at_versus(&words);
    if (!is_like_a_play(&words, is_in_table) && !rf_fills_columns(&reader->columns, &words))
        return true;
    if (rf_order_by_columns(line, &reader->columns, &words, &usual, error) &&
        read_play(reader, &words, usual.is_yes ? &usual : NULL))
        return true;
    if (!reader->columns.count)
        add_to_error(error, "; columns in another order than hand, up card, action and index need "
                            "a header");
    if (!is_in_table)
        add_to_error(error, "; if this line is a title, start it with #");
    return false;
}

bool rf_read_indices(const char *text, size_t size, struct indices *indices, riffle_error *error)
{
    struct index_reader reader = {indices, .error = error};
    if (!rf_check_format((struct text){text, text + size},
                         "save the plays as CSV; for a result, riffle merge with --output "
                         "plays.csv does that",
                         error))
        return false;
    if (size > MAX_INDICES_BYTES)
        return rf_fail(error, RIFFLE_BAD_INPUT, "the file is over the limit of 1 MiB for indices");
    return rf_each_line((struct text){text, text + size}, read_line, &reader, error) &&
           (reader.plays || rf_fail(error, RIFFLE_BAD_INPUT,
                                    "it has no index play: the columns are " INDICES_HEADER
                                    ", as in 16,10,stand,0"));
}

bool rf_read_index_line(const char *text, struct indices *indices, riffle_error *error)
{
    const struct line line = {.text = {text, text + strlen(text)}};
    struct index_reader reader = {indices, .line = &line, .error = error};
    struct words_of_line words;
    return rf_split_words(&line, &words, error) && read_play(&reader, &words, NULL);
}
