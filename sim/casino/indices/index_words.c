/* The words of an index play: actions, counts, and sides of a count. */
#include "casino/indices/index_words.h"

#include "hands/chart_words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool answer_named(struct word word, struct answer *answer)
{
    static const char *const SPELLINGS[QUESTIONS][2] = {
        {"NO-INSURANCE DECLINE", "INSURANCE TAKE BUY"},
        {"", "R SR SU SUR SURR"},
        {"", "P SP SPL"},
        {"", "D DB DD DBL"},
        {"H", "S STAY STICK"}};
    char *name = word.text + (*word.text == '(');
    size_t size = strlen(name);
    if (size && name[size - 1] == ')')
        name[size - 1] = '\0';
    for (int i = 0; i < 2 * QUESTIONS; i++) {
        if (strcasecmp(name, ANSWER_NAMES[i / 2][i % 2]) == 0 ||
            rf_is_one_of(name, SPELLINGS[i / 2][i % 2])) {
            *answer = (struct answer){(enum question)(i / 2), i % 2};
            return true;
        }
    }
    return false;
}

int rf_read_answer(const struct word *words, int count, struct answer *answer)
{
    static const char *const ENDINGS[QUESTIONS] = {"INSURANCE", "", "TENS", "DOWN", ""};
    int used = count > 1 && rf_is_one_of(words->text, "NO DON'T DON’T DONT");
    if (!answer_named(words[used], answer) || (used && answer->question == ASK_STAND))
        return 0;
    answer->is_yes &= !used++;
    return used + (used < count && rf_is_one_of(words[used].text, ENDINGS[answer->question]));
}

static const struct {
    const char *words;
    unsigned side;
} SIDES[] = {
    {">= ≥ GE GTE", ABOVE | INCLUSIVE},
    {"<= ≤ LE LTE", BELOW | INCLUSIVE},
    {"> ABOVE OVER HIGHER MORE GREATER GT", ABOVE},
    {"< BELOW UNDER LOWER LESS LT", BELOW},
    {"AT OR AND", INCLUSIVE},
    {"TC TRUE TRUECOUNT", TRUE_COUNT},
    {"RC RUNNING RUNNINGCOUNT", RUNNING_COUNT},
    {"COUNT INDEX IF WHEN THAN @", 0},
};

bool rf_read_side(const char *word, unsigned *side)
{
    /* "TC>=" is two words. */
    const unsigned count = strlen(word) < 3              ? 0
                           : strncmp(word, "TC", 2) == 0 ? TRUE_COUNT
                           : strncmp(word, "RC", 2) == 0 ? RUNNING_COUNT
                                                         : 0;
    word += count ? 2 : 0;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        if (rf_is_one_of(word, SIDES[i].words)) {
            *side |= SIDES[i].side | count;
            return true;
        }
    }
    return false;
}

/* A spreadsheet may write 3 as 3.0. */
static bool read_number(const char *word, int16_t *count, unsigned *side)
{
    const bool minus = *word == '-';
    const char *digits = word + (minus || *word == '+');
    char *end;
    long size = strtol(digits, &end, 10);
    end += *end == '.' ? 1 + strspn(end + 1, "0") : 0;
    if (!is_digit(*digits) || (*end && !rf_is_one_of(end, "+ -")) || size > MOST_INDEX)
        return false;
    *count = (int16_t)(minus ? -size : size);
    *side |= !*end ? 0 : INCLUSIVE | (*end == '+' ? ABOVE : BELOW);
    return true;
}

bool rf_read_count(const char *word, int16_t *count, unsigned *side)
{
    char before[WORD_SIZE] = "";
    for (size_t size = 0; word[size]; size++) {
        unsigned found = 0;
        if ((!size || rf_read_side(before, &found)) && read_number(word + size, count, &found)) {
            *side |= found;
            return true;
        }
        before[size] = word[size];
    }
    return false;
}

void rf_part_at_versus(struct words_of_line *words)
{
    for (int i = 0; i < words->count && words->count + 2 <= MAX_WORDS; i++) {
        struct word *word = &words->word[i];
        char *versus = strchr(word->text, 'V'), *colon = strchr(word->text, ':');
        if (colon && !colon[1] && colon > word->text)
            *colon = '\0';
        const char *up = versus ? versus + 1 + (versus[1] == 'S') : "";
        if (!versus || versus == word->text || !rf_card_named(up))
            continue;
        memmove(word + 2, word, (size_t)(words->count - i) * sizeof *word);
        words->count += 2;
        word[1] = (struct word){"VS", word->source, word->cell, false};
        word[2].follows_gap = false;
        memcpy(word[2].text, up, strlen(up) + 1);
        *versus = '\0';
    }
}
