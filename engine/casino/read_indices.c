/* Reads a file of index plays. */
#include "casino/indices.h"
#include "hands/chart_words.h"
#include "text/fields.h"
#include "text/lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct index_reader {
    struct indices *indices;
    int plays;
    enum hand_kind section;        /* of the last heading */
    bool is_past_title, is_result; /* the last is the long CSV table of `casino indices` */
    const struct line *line;
    riffle_error *error;
};

#define REFUSE(reader, word, ...)                                                                  \
    rf_refuse((reader)->error, (reader)->line, (word)->source.start, __VA_ARGS__)

static bool read_answer(const char *word, enum question *question, bool *answer)
{
    static const char *const SHORT[QUESTIONS][2] = {
        {"", "INSURANCE TAKE"}, {"", "R SR"}, {"", "P SP"}, {"", "D"}, {"H", "S"}};
    for (int i = 0; i < 2 * QUESTIONS; i++) {
        *question = (enum question)(i / 2);
        *answer = i % 2;
        if (strcasecmp(word, ANSWER_NAMES[i / 2][i % 2]) == 0 ||
            rf_is_one_of(word, SHORT[i / 2][i % 2]))
            return true;
    }
    return false;
}

/* A spreadsheet may write 3 as 3.0, and a book's minus sign is not a hyphen. */
static bool read_count(const char *word, int16_t *count)
{
    static const char MINUS[] = "−";
    size_t minus = strncmp(word, MINUS, strlen(MINUS)) == 0 ? strlen(MINUS) : *word == '-';
    const char *digits = word + (minus ? minus : *word == '+');
    char *end;
    long size = strtol(digits, &end, 10);
    end += *end == '.' ? 1 + strspn(end + 1, "0") : 0;
    if (!is_digit(*digits) || *end || size > MOST_INDEX)
        return false;
    *count = (int16_t)(minus ? -size : size);
    return true;
}

static bool set_index(struct index_reader *reader, struct decision decision, struct index index,
                      const struct word *word)
{
    struct index *place = &reader->indices->at[decision_number(decision)];
    if (place->is_set && (place->answer != index.answer || place->count != index.count))
        return REFUSE(reader, word,
                      "this disagrees with the earlier play %s, of this set or one before it",
                      rf_index_line(decision, *place).text);
    *place = index;
    reader->plays++;
    return true;
}

static bool take_hand(struct index_reader *reader, const struct word *word, int count,
                      struct decision decision, struct index index)
{
    char label[2 * WORD_SIZE];
    struct row_range rows, by_heading;
    const struct word whole = {.source = {word->source.start, word[count - 1].source.end}};
    snprintf(label, sizeof label, "%s%s%s", word->text, count > 1 ? "," : "",
             count > 1 ? word[1].text : "");
    if (rf_is_one_of(label, "INSURANCE INS") != (decision.question == ASK_INSURE) ||
        (decision.question == ASK_INSURE && decision.up != ACE))
        return REFUSE(reader, word, "insurance is written as insurance,A,insure,3");
    if (decision.question == ASK_INSURE)
        return set_index(reader, INSURANCE, index, word);
    if (!rf_rows_named(label, HARD, &rows) || (rows.kind != PAIR && rows.first == BEST_TOTAL))
        return REFUSE(reader, word,
                      "'%.*s' is not a hand with a choice: write 16, H16, S18, A7, P10 or TT",
                      QUOTED(&whole));
    /* Unlike a chart, a list of plays often runs on past the hands that its heading names. */
    if (rf_rows_named(label, reader->section, &by_heading) && by_heading.kind != rows.kind)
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

/* The hand may be two words, as "A,7" and "soft 18" are. */
static bool take_play(struct index_reader *reader, const struct word *word, int count)
{
    struct decision decision = {0};
    struct index index = {.is_set = true};
    for (int i = 1; i < count; i++)
        if (word[i].follows_gap)
            return REFUSE(reader, &word[i], "the cell before this one is empty");
    if (count < 4 || count > 5)
        return REFUSE(reader, word,
                      "a play is a hand, an up card, an action and an index, such as "
                      "16,10,stand,0");
    const struct word *up = &word[count - 3], *action = up + 1, *number = up + 2;
    if (!read_answer(action->text, &decision.question, &index.answer))
        return REFUSE(reader, action,
                      "'%.*s' is no action: write stand, hit, double, split, surrender or insure, "
                      "or one of the last four after no-; the index ends the line, and is whole",
                      QUOTED(action));
    if (!(decision.up = rf_card_named(up->text)))
        return REFUSE(reader, up, "'%.*s' is no up card: write 2 to 10 or A", QUOTED(up));
    if (!read_count(number->text, &index.count))
        return REFUSE(reader, number, "'%.*s' is no index: write a whole number within ±%d",
                      QUOTED(number), MOST_INDEX);
    return take_hand(reader, word, count - 3, decision, index);
}

/* A header is only checked, since another order of columns or "below" would change every play. */
static bool take_header(struct index_reader *reader, const struct words_of_line *words)
{
    const struct word *word = words->word;
    bool is_usual = rf_is_one_of(word->text, "HAND PLAYER") &&
                    rf_is_one_of(word[words->count - 1].text, "INDEX");
    for (int i = 0; i < words->count; i++)
        is_usual &= !strstr(word[i].text, "BELOW");
    reader->is_past_title = true;
    return is_usual || REFUSE(reader, word, "the columns must be " INDICES_HEADER);
}

static bool has_word(const struct words_of_line *words, const char *choices)
{
    for (int i = 0; i < words->count; i++)
        if (rf_is_one_of(words->word[i].text, choices))
            return true;
    return false;
}

/* A title is taken for a play if it starts with a hand and an up card, or has an action and ends in
 * a number, or is laid out as a play with a mistyped index. */
static bool is_like_a_play(const struct words_of_line *words)
{
    struct row_range rows;
    enum question question;
    bool answer;
    const struct word *word = words->word;
    const char *last = word[words->count - 1].text;
    const bool ends_in_number = !strpbrk(last, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
               has_a_plays_length = words->count > 3 && words->count < 6;
    bool has_action = false;
    for (int i = 0; i + 1 < words->count; i++)
        has_action |= (ends_in_number || (has_a_plays_length && i == words->count - 2)) &&
                      read_answer(word[i].text, &question, &answer);
    return (words->count > 1 && rf_card_named(word[1].text) &&
            (rf_rows_named(word->text, HARD, &rows) ||
             rf_is_one_of(word->text, "INSURANCE INS"))) ||
           (has_action && strpbrk(last, "0123456789"));
}

static bool take_first_play(struct index_reader *reader, const struct words_of_line *words)
{
    riffle_error *error = reader->error;
    reader->is_past_title = true;
    if (take_play(reader, words->word, words->count))
        return true;
    if (error)
        strncat(error->message, "; if this line is a title, start it with #",
                sizeof error->message - strlen(error->message) - 1);
    return false;
}

static bool take_line(void *context, const struct line *line, riffle_error *error)
{
    struct index_reader *reader = context;
    struct words_of_line words;
    struct word *word = words.word;
    reader->line = line;
    if (!rf_split_words(line, &words, error))
        return false;
    reader->section = words.is_comment ? HARD : reader->section;
    if (rf_section_named(word, words.count, &reader->section) || words.is_comment || !words.count)
        return true;
    reader->is_result |=
        !reader->is_past_title && has_word(&words, "METRIC") && strcmp(word->text, "TABLE") == 0;
    if (reader->is_result) {
        if (words.count != 6 || !rf_is_one_of(word->text, "INDICES") ||
            !rf_is_one_of(word[4].text, "INDEX"))
            return true;
        word[4] = word[5];
        return take_play(reader, word + 1, 4);
    }
    if (has_word(&words, "HAND PLAYER") && has_word(&words, "INDEX") &&
        has_word(&words, "UP UPCARD UP_CARD DEALER"))
        return take_header(reader, &words);
    if (reader->is_past_title)
        return take_play(reader, word, words.count);
    return !is_like_a_play(&words) || take_first_play(reader, &words);
}

bool rf_read_indices(const char *text, size_t size, struct indices *indices, riffle_error *error)
{
    struct index_reader reader = {indices, .error = error};
    if (size > MAX_INDICES_BYTES)
        return rf_fail(error, RIFFLE_BAD_INPUT, "the file is over the limit of 1 MiB for indices");
    if (size && *text == '{')
        return rf_fail(
            error, RIFFLE_BAD_INPUT,
            "it is JSON; riffle merge with --output plays.csv turns a result into a file of plays");
    return rf_each_line((struct text){text, text + size}, take_line, &reader, error) &&
           (reader.plays || rf_fail(error, RIFFLE_BAD_INPUT,
                                    "it has no index play: the columns are " INDICES_HEADER
                                    ", as in 16,10,stand,0"));
}
