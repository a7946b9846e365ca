/* The plays in a chart's cells, as people spell them. */
#include "hands/chart_plays.h"

#include <string.h>

/* Each is shortened to the first letter, so that "double/stand" is looked up as "DS". */
static const char *const ACTIONS_SPELT[] = {"H HIT TWIST",
                                            "S ST STAND STICK STAY",
                                            "D DB DD DBL DOUBLE DOUBLEDOWN",
                                            "R SR SU SUR SURR U X SURRENDER",
                                            "P SP SPL SPLIT Y YES TRUE",
                                            "N NO NOSPLIT FALSE"};

/* A play may have a second code. */
static const char CODES[PLAY_COUNT + 1][2][3] = {
    [NO_PLAY] = {""},
    [HIT] = {"H"},
    [STAND] = {"S"},
    [DOUBLE_OR_HIT] = {"DH"},
    [DOUBLE_OR_STAND] = {"DS", "B"},
    [SURRENDER_OR_HIT] = {"RH", "UH"},
    [SURRENDER_OR_STAND] = {"RS", "US"},
    [NO_SPLIT] = {"N"},
    [SPLIT] = {"P"},
    [SURRENDER_OR_SPLIT] = {"RP"},
    [SPLIT_OR_HIT] = {"PH"},
    [SPLIT_OR_DOUBLE] = {"PD"},
    [SPLIT_OR_STAND] = {"PS"},
    [SPLIT_OR_BY_TOTAL] = {"PN", "YN"},
};

/* Rarer codes, and words that are run together. */
static const char *const OTHER_CODES[PLAY_COUNT] = {
    [DOUBLE_OR_HIT] = "HD DBH DDH DBLH DOUBLEHIT DOUBLEORHIT",
    [DOUBLE_OR_STAND] = "SD DST DBS DDS DBLS DOUBLESTAND DOUBLEORSTAND",
    [SURRENDER_OR_HIT] = "HR XH SRH SUH SURH SURRENDERHIT SURRENDERORHIT",
    [SURRENDER_OR_STAND] = "XS SRS SUS SURS SURRENDERSTAND SURRENDERORSTAND",
    [NO_SPLIT] = "NP",
    [SURRENDER_OR_SPLIT] = "USP RSP XP XSP SRP SUP SURP SRSP SURRENDERSPLIT SURRENDERORSPLIT",
    [SPLIT_OR_HIT] = "HP QH SPH SPLITHIT",
    [SPLIT_OR_DOUBLE] = "QD SPD SPLITDOUBLE",
    [SPLIT_OR_STAND] = "QS SPS SPLITSTAND",
};

/* What may part the actions within a word. */
static const char JOINTS[] = "/_-()";

/* Adds a letter for each action in a word, to at most three. `*joins` counts the other parts. */
static bool add_letters(const char *text, char code[4], int *joins)
{
    char copy[WORD_SIZE] = "", *rest = strncat(copy, text, WORD_SIZE - 1);
    *joins += strpbrk(text, JOINTS) != NULL;
    for (const char *part; (part = strsep(&rest, JOINTS));) {
        int i = 0;
        while (i < COUNT_OF(ACTIONS_SPELT) && !rf_is_one_of(part, ACTIONS_SPELT[i]))
            i++;
        /* "Split if allowed" is not Ph, which turns on doubling. */
        if (i < COUNT_OF(ACTIONS_SPELT))
            strncat(code, ACTIONS_SPELT[i], strlen(code) < 3 ? 1 : 0);
        else if (*code && *code != 'P' &&
                 rf_is_one_of(part, "DOWN OR ELSE OTHERWISE IF ALLOWED POSSIBLE"))
            ++*joins;
        else if (*part || !*code)
            return false;
    }
    return true;
}

static enum play play_of_code(const char *code, struct chart_row row)
{
    if (is_one_letter(code) && *code == 'D')
        return usually_draws(row) ? DOUBLE_OR_HIT : DOUBLE_OR_STAND;
    if (is_one_letter(code) && *code == 'R')
        return usually_draws(row) ? SURRENDER_OR_HIT : SURRENDER_OR_STAND;
    for (int play = HIT; play < COUNT_OF(CODES); play++)
        for (int i = 0; i < 2 && *code; i++)
            if (*CODES[play][i] == *code && strcmp(CODES[play][i], code) == 0)
                return (enum play)play;
    for (int play = HIT; play<PLAY_COUNT && * code> '9' && code[1]; play++)
        if (OTHER_CODES[play] && rf_is_one_of(code, OTHER_CODES[play]))
            return (enum play)play;
    return NO_PLAY;
}

enum play rf_play_named(const char *word, struct chart_row row)
{
    char letters[4] = "";
    const enum play play = play_of_code(word, row);
    /* "D/" has lost the half that says whether to hit or stand. */
    const bool is_cut = *word && strchr("/_-(", word[strlen(word) - 1]);
    if (play || is_cut || !add_letters(word, letters, &(int){0}) || letters[2])
        return play;
    return play_of_code(letters, row);
}

bool rf_is_play(const struct word *word)
{
    return rf_play_named(word->text, (struct chart_row){0}) != NO_PLAY;
}

int rf_count_plays(const struct words_of_line *words)
{
    int plays = 0;
    for (int i = 0; i < words->count; i++)
        plays += rf_is_play(&words->word[i]);
    return plays;
}

enum play rf_play_in_cell(const char *word, struct chart_row row)
{
    static const char *const ONLY_FOR_PAIRS[PLAY_COUNT] = {
        [NO_SPLIT] = "-", [SURRENDER_OR_SPLIT] = "UP"};
    for (int play = NO_SPLIT; play < PLAY_COUNT && row.kind == PAIR; play++)
        if (ONLY_FOR_PAIRS[play] && rf_is_one_of(word, ONLY_FOR_PAIRS[play]))
            return (enum play)play;
    return rf_play_named(word, row);
}

enum play rf_split_or(enum play by_total)
{
    static const uint8_t WITH_SPLIT[PLAY_COUNT] = {
        [HIT] = SPLIT_OR_HIT, [DOUBLE_OR_HIT] = SPLIT_OR_DOUBLE, [STAND] = SPLIT_OR_STAND};
    return WITH_SPLIT[by_total];
}

void rf_join_plays(struct words_of_line *words)
{
    for (int first = 0; first < words->count; first++) {
        struct word *word = &words->word[first];
        const int end = rf_end_of_cell(words, first);
        char code[4] = "";
        int joins = 0, at = first;
        if (end == first + 1)
            continue;
        while (at < end && add_letters(words->word[at].text, code, &joins))
            at++;
        /* Without a joining word, "D H" is two plays; but "no split" is one, except at the end of a
         * run of plays. */
        joins += words->separator != ' ' && end == first + 2 && strcmp(code, "NP") == 0 &&
                 !is_one_letter(word->text) &&
                 !(first && word[-1].cell == word->cell && rf_is_play(word - 1));
        if (at < end || !joins || code[2] || !rf_play_named(code, (struct chart_row){0}))
            continue;
        memcpy(word->text, code, sizeof code);
        word->source.end = words->word[end - 1].source.end;
        rf_drop_words(words, first + 1, end - first - 1);
    }
}

bool rf_plays_differ(const char *one, const char *other)
{
    const enum play first = rf_play_named(one, (struct chart_row){0}),
                    second = rf_play_named(other, (struct chart_row){0});
    return first && second && CODES[first][0][0] != CODES[second][0][0];
}
