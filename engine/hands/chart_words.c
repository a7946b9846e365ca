/* The words of a chart: up cards, hands and headings. */
#include "hands/chart_words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 8, MOST_LABEL = MOST_WORDS * WORD_SIZE };

/* Skips the first of some choices, parted by spaces, with which the text starts. */
static bool skip_prefix(const char **text, const char *choices)
{
    while (**text && *choices) {
        const char *at = *text;
        for (; *choices != ' ' && *choices && *choices == *at; choices++)
            at++;
        if (*choices == ' ' || !*choices) {
            *text = at;
            return true;
        }
        while (*choices && *choices++ != ' ')
            continue;
    }
    return false;
}

/* A card by its one letter or digit, or 0. */
static int card_of_letter(char letter)
{
    if (is_digit(letter))
        return letter - '0';
    return letter == 'A' ? ACE : letter && strchr("TJQK", letter) ? TEN : 0;
}

int rf_card_named(const char *word)
{
    static const char *const NAMES[TEN + 1] = {
        "",
        "ACE 11 1.0 11.0 A/1 A/11 1/11 A(1) A(11)",
        "TWO 2.0",
        "THREE 3.0",
        "FOUR 4.0",
        "FIVE 5.0",
        "SIX 6.0",
        "SEVEN 7.0",
        "EIGHT 8.0",
        "NINE 9.0",
        "10 TEN JACK QUEEN KING 10.0 10/J/Q/K T/J/Q/K 10-K T-K 10JQK TJQK 10/FACE"};
    if (!is_one_letter(word))
        skip_prefix(&word, "DEALER_ DEALER- DEALER UPCARD_ UP_ VS_ VS");
    if (is_one_letter(word))
        return card_of_letter(*word);
    for (int card = ACE; card <= TEN; card++)
        if (rf_is_one_of(word, NAMES[card]))
            return card;
    return 0;
}

/* Within a hand, an ace is 11. */
static int read_card(const char **text)
{
    if (skip_prefix(text, "10 TEN"))
        return TEN;
    if (skip_prefix(text, "ACE A 11"))
        return ACE + ACE_BONUS;
    int card = **text == '1' ? 0 : card_of_letter(**text);
    *text += card > 0;
    return card;
}

/* "A7", "7,A", "88", "8-8", "8s", "TT", "1111" or "aces" */
static bool read_two_cards(const char **text, enum hand_kind expected, struct chart_row *row)
{
    const char *rest = *text;
    const bool starts_with_digit = is_digit(*rest);
    int first = read_card(&rest), second = first;
    /* "11S" could be a soft total, and "11-12" and "9-11" are ranges. */
    bool has_eleven = starts_with_digit && first > TEN;
    if (has_eleven || !skip_prefix(&rest, "S 'S")) {
        skip_prefix(&rest, ",+, , - / + _ &");
        has_eleven |= is_digit(*rest) && rest[0] == '1' && rest[1] == '1';
        second = read_card(&rest);
    }
    /* Among pairs, "9-A" is a range. */
    const bool is_soft = (first > TEN || (second > TEN && expected != PAIR)) && !has_eleven;
    /* In "10 to 12" and "9 and 10", the T and the A are no cards. */
    const bool runs_on = is_digit(*rest) || (*rest >= 'A' && *rest <= 'Z');
    if (!first || !second || (first != second && !is_soft) || runs_on)
        return false;
    *row = first == second ? (struct chart_row){PAIR, first}
                           : (struct chart_row){SOFT, first + second};
    *text = rest;
    return true;
}

static bool read_row(const char **text, enum hand_kind bare, struct chart_row *row)
{
    static const char *const PREFIXES[] = {"HARD H", "SOFT S",
                                           "PAIRS PAIR,OF PAIR_OF PAIR SPLITS SPLIT P"};
    static const char *const SUFFIXES[] = {",(HARD) ,HARD _HARD H", ",(SOFT) ,SOFT _SOFT S"};
    /* From the last, so that "split" is not taken for the S of a soft hand. */
    int named = PAIR;
    while (named >= HARD && !skip_prefix(text, PREFIXES[named]))
        named--;
    named = named < HARD ? HAND_KINDS : named;
    /* A column of kinds may stand before a hand that gives its own: "soft,S18". */
    if (named < HAND_KINDS && skip_prefix(text, ":, , _ - :") && skip_prefix(text, PREFIXES[named]))
        skip_prefix(text, ", _ -");
    *row = (struct chart_row){named < HAND_KINDS ? (enum hand_kind)named : bare, 0};
    if (read_two_cards(text, row->kind, row))
        return named == HAND_KINDS || named == (int)row->kind;
    if (row->kind == PAIR)
        row->total = read_card(text);
    while (row->kind != PAIR && is_digit(**text) && row->total <= BEST_TOTAL)
        row->total = 10 * row->total + *(*text)++ - '0';
    skip_prefix(text, ".0");
    for (int kind = HARD; named == HAND_KINDS && row->kind != PAIR && kind < PAIR; kind++)
        if (skip_prefix(text, SUFFIXES[kind]))
            row->kind = (enum hand_kind)(named = kind);
    return row->total >= (row->kind == HARD ? 2 : LEAST_TOTAL[row->kind]) &&
           row->total <= MOST_TOTAL[row->kind];
}

static bool read_rows(const char **text, enum hand_kind bare, struct row_range *rows)
{
    struct chart_row first, last;
    bool goes_down = skip_prefix(text, "<=, <= ≤, ≤"), goes_up = skip_prefix(text, ">=, >= ≥, ≥");
    const int step = skip_prefix(text, ">, >") ? 1 : -skip_prefix(text, "<, <");
    if (!read_row(text, bare, &first))
        return false;
    first.total += step;
    if (step && (first.total < LEAST_TOTAL[first.kind] || first.total > MOST_TOTAL[first.kind]))
        return false;
    goes_up |= step > 0;
    goes_down |= step < 0;
    last = first;
    goes_up |= skip_prefix(text, "+ ,+ ,OR,MORE ,OR,HIGHER ,OR,ABOVE ,AND,UP ,AND,ABOVE ,AND,OVER "
                                 ",AND,HIGHER ,OR,OVER ,OR,GREATER ,PLUS");
    goes_down |= skip_prefix(text, ",OR,LESS ,OR,UNDER ,OR,FEWER ,AND,LOWER ,OR,LOWER ,OR,BELOW "
                                   ",AND,UNDER ,AND,BELOW ,AND,LESS") ||
                 (strcmp(*text, "-") == 0 && skip_prefix(text, "-"));
    if (goes_up || goes_down) {
        last.total = goes_up ? MOST_TOTAL[first.kind] : LEAST_TOTAL[first.kind];
    } else if (skip_prefix(text, ",-, -, - ,TO, _TO_ TO .. ~")) {
        if (!read_row(text, first.kind, &last))
            return false;
    } else if (skip_prefix(text, ",AND, ,OR, ,/, /") ||
               (first.kind != HARD && (*text)[0] == ',' && (*text)[1] != '(' &&
                skip_prefix(text, ","))) {
        /* A list is read only if it is also a range. */
        if (!read_row(text, first.kind, &last) || abs(last.total - first.total) != 1)
            return false;
    }
    bool rises = first.total < last.total;
    *rows = (struct row_range){first.kind, rises ? first.total : last.total,
                               rises ? last.total : first.total, 0};
    return last.kind == first.kind && !(goes_up && goes_down);
}

static bool read_hands(const char *label, enum hand_kind bare, struct row_range *rows)
{
    struct row_range again;
    const bool is_in_brackets = skip_prefix(&label, "( [");
    if (!read_rows(&label, bare, rows) || (is_in_brackets && !skip_prefix(&label, ") ]")))
        return false;
    /* "A,7 (18)" names its hand twice. */
    if (skip_prefix(&label, ",( (") &&
        !(read_rows(&label, rows->kind, &again) && skip_prefix(&label, ")") &&
          !memcmp(&again, rows, sizeof again)))
        return false;
    skip_prefix(&label, ":");
    return !*label;
}

/* "/4+", ",4+,CARDS", ",(4,OR,MORE,CARDS)", ",WITH,≥4,CARDS", "/FREE" or "/DOUBLED". Returns 0 for
 * anything else. */
static int cards_named(const char *text)
{
    static const char OR_MORE[] = "+ ,+ ,OR,MORE ,AND,UP ,PLUS";
    const bool has_slash = skip_prefix(&text, ",/, ,/ /, /"),
               is_in_brackets = !has_slash && skip_prefix(&text, ",( (");
    if (!has_slash && !is_in_brackets && !skip_prefix(&text, ",WITH, ,OF, , _"))
        return 0;
    const int special = skip_prefix(&text, "FREE")      ? FREE_HANDS
                        : skip_prefix(&text, "DOUBLED") ? DOUBLED_HANDS
                                                        : 0;
    if (special)
        return (!is_in_brackets || skip_prefix(&text, ")")) && !text[*text == ':'] ? special : 0;
    bool goes_up = skip_prefix(&text, ">=, >= ≥, ≥");
    const size_t digits = strspn(text, "0123456789");
    if (digits < 1 || digits > 2)
        return 0;
    const int cards = (int)strtol(text, NULL, 10);
    text += digits;
    goes_up |= skip_prefix(&text, OR_MORE);
    const bool says_cards = skip_prefix(&text, ",CARDS _CARDS -CARDS CARDS ,CARD -CARD");
    goes_up |= skip_prefix(&text, OR_MORE);
    if (is_in_brackets && !skip_prefix(&text, ")"))
        return 0;
    skip_prefix(&text, ":");
    if (*text || !(says_cards || (goes_up && (has_slash || is_in_brackets))))
        return 0;
    return goes_up && cards && cards <= MOST_CHART_CARDS ? cards : ONE_NUMBER_OF_CARDS;
}

/* "A/4+" is a range of soft hands, so a label names cards only if it can be read in no other way.
 */
bool rf_rows_named(const char *label, enum hand_kind bare, struct row_range *rows)
{
    if (read_hands(label, bare, rows))
        return true;
    char hands[MOST_LABEL];
    for (size_t size = 1; *label && label[size] && size < sizeof hands; size++) {
        const int cards = strchr(",/(_", label[size]) ? cards_named(&label[size]) : 0;
        hands[size - 1] = label[size - 1];
        hands[size] = '\0';
        if (cards && read_hands(hands, bare, rows)) {
            rows->cards = cards;
            return true;
        }
    }
    return false;
}

bool rf_rows_in_words(const struct word *words, int count, enum hand_kind bare,
                      struct row_range *rows)
{
    char label[MOST_LABEL] = "", *end = label;
    for (int i = 0; i < count && count <= MOST_WORDS; i++)
        end = stpcpy(stpcpy(end, i ? "," : ""), words[i].text);
    return rf_rows_named(label, bare, rows);
}

bool rf_kind_named(const char *word, enum hand_kind *kind)
{
    static const char *const KINDS[] = {[HARD] = "HARD", [SOFT] = "SOFT", [PAIR] = "PAIR PAIRS"};
    for (int i = HARD; i < HAND_KINDS && !is_one_letter(word); i++) {
        if (rf_is_one_of(word, KINDS[i])) {
            *kind = (enum hand_kind)i;
            return true;
        }
    }
    return false;
}

static const char *const KIND_WORDS[HAND_KINDS] = {
    [HARD] = "HARD", [SOFT] = "SOFT", [PAIR] = "PAIRS PAIR SPLITTING SPLITS SPLIT"};

static bool is_the_only_kind(unsigned kinds, enum hand_kind *kind)
{
    if (__builtin_popcount(kinds) == 1)
        *kind = (enum hand_kind)__builtin_ctz(kinds);
    return __builtin_popcount(kinds) == 1;
}

bool rf_kind_in_name(const struct word *words, int count, enum hand_kind *kind)
{
    unsigned kinds = 0;
    for (int i = HARD; i < HAND_KINDS; i++)
        kinds |= (unsigned)rf_name_has(words, count, KIND_WORDS[i]) << i;
    return is_the_only_kind(kinds, kind);
}

bool rf_section_named(const struct word *words, int count, enum hand_kind *section)
{
    static const char FILLERS[] =
        "TOTAL TOTALS HAND HANDS ROWS PLAYER PLAYERS S YOUR DEALER VS UP CARD CARDS UPCARD "
        "STRATEGY "
        "TABLE CHART VALUE VALUES SUM SCORE SECTION BASIC MATRIX DECISIONS";
    unsigned named = 0;
    /* What follows in brackets is a gloss: "Soft totals (the ace counts 11)". */
    for (int i = 0; i < count && !(named && *words[i].text == '('); i++) {
        struct word word = words[i];
        char *rest = word.text;
        for (const char *part; (part = strsep(&rest, ":/\\'()[]{}<>-=*#_.~%!+"));) {
            /* "2. Soft" and "Table 2: Soft" are numbered, but "soft 7" and "7 soft" are hands. */
            if (!named && is_one_letter(part) && is_digit(*part) && rest && (i || !*rest))
                continue;
            for (int kind = HARD; kind < HAND_KINDS; kind++) {
                const char *after = part;
                if (skip_prefix(&after, KIND_WORDS[kind]) && !is_one_letter(after)) {
                    named |= 1U << kind;
                    part = after;
                }
            }
            if (*part && !rf_is_one_of(part, FILLERS))
                return false;
        }
    }
    return is_the_only_kind(named, section);
}
