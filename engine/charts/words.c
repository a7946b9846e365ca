/* The words of a chart: up cards, hands and plays. */
#include "charts/words.h"

#include <string.h>

int rf_card_named(const char *word)
{
    if (rf_is_one_of(word, "A ACE 1 11"))
        return ACE;
    if (rf_is_one_of(word, "10 T J Q K TEN"))
        return TEN;
    return word[0] >= '2' && word[0] <= '9' && !word[1] ? word[0] - '0' : 0;
}

static bool take_prefix(const char **text, const char *prefix)
{
    bool has_it = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += has_it ? strlen(prefix) : 0;
    return has_it;
}

/* Within a hand, an ace is 11, and is only ever written A. */
static int take_card(const char **text)
{
    if (take_prefix(text, "10"))
        return TEN;
    int card = **text == '1' ? 0 : rf_card_named((const char[]){**text, '\0'});
    *text += card > 0;
    return card == ACE ? ACE + ACE_BONUS : card;
}

/* "A7", "A,7", "A-7", "88", "8,8", "TT" or "AA" */
static bool take_two_cards(const char **text, struct chart_row *row)
{
    const char *rest = *text;
    int first = take_card(&rest);
    rest += *rest == ',' || *rest == '-';
    int second = take_card(&rest);
    bool is_soft = first == ACE + ACE_BONUS;
    if (!first || !second || (first != second && !is_soft) || is_digit(*rest))
        return false;
    *row = first == second ? (struct chart_row){PAIR, first}
                           : (struct chart_row){SOFT, first + second};
    *text = rest;
    return true;
}

static bool take_row(const char **text, enum hand_kind bare, struct chart_row *row)
{
    if (take_two_cards(text, row))
        return true;
    *row = (struct chart_row){bare, 0};
    if (take_prefix(text, "HARD") || take_prefix(text, "H"))
        row->kind = HARD;
    else if (take_prefix(text, "SOFT") || take_prefix(text, "S"))
        row->kind = SOFT;
    else if (take_prefix(text, "PAIR") || take_prefix(text, "P"))
        row->kind = PAIR;
    take_prefix(text, ",");
    if (row->kind == PAIR)
        row->total = take_card(text);
    while (row->kind != PAIR && is_digit(**text) && row->total <= BEST_TOTAL)
        row->total = 10 * row->total + *(*text)++ - '0';
    return row->total >= LEAST_TOTAL[row->kind] && row->total <= MOST_TOTAL[row->kind];
}

bool rf_rows_named(const char *label, enum hand_kind bare, struct row_range *rows)
{
    struct chart_row first, last;
    if (!take_row(&label, bare, &first))
        return false;
    last = first;
    if (take_prefix(&label, "+") || take_prefix(&label, ",+")) {
        last.total = MOST_TOTAL[first.kind];
    } else if (take_prefix(&label, "-") || take_prefix(&label, ",-,") || take_prefix(&label, "–")) {
        if (!take_row(&label, first.kind, &last))
            return false;
    }
    bool rises = first.total < last.total;
    *rows = (struct row_range){first.kind, rises ? first.total : last.total,
                               rises ? last.total : first.total};
    return !*label && last.kind == first.kind;
}

bool rf_rows_in_words(const struct word *words, int count, enum hand_kind bare,
                      struct row_range *rows)
{
    enum { MOST_WORDS = 8 };
    char label[MOST_WORDS * WORD_SIZE] = "", *end = label;
    for (int i = 0; i < count && count <= MOST_WORDS; i++)
        end = stpcpy(stpcpy(end, i ? "," : ""), words[i].text);
    return rf_rows_named(label, bare, rows);
}

bool rf_kind_named(const char *word, enum hand_kind *kind)
{
    static const char *const KINDS[] = {[HARD] = "HARD", [SOFT] = "SOFT", [PAIR] = "PAIR PAIRS"};
    for (int i = HARD; i < HAND_KINDS; i++) {
        if (rf_is_one_of(word, KINDS[i])) {
            *kind = (enum hand_kind)i;
            return true;
        }
    }
    return false;
}

bool rf_section_named(const struct word *words, int count, enum hand_kind *section)
{
    static const char *const KINDS[] = {
        [HARD] = "HARD", [SOFT] = "SOFT", [PAIR] = "PAIR PAIRS SPLIT SPLITS SPLITTING"};
    unsigned named = 0;
    for (int i = 0; i < count; i++) {
        struct word word = words[i];
        char *rest = word.text;
        for (const char *part; (part = strsep(&rest, ":/\\'()-=*"));) {
            unsigned kinds = 0;
            for (int kind = HARD; kind < HAND_KINDS; kind++)
                kinds |= (unsigned)rf_is_one_of(part, KINDS[kind]) << kind;
            if (*part && !kinds &&
                !rf_is_one_of(
                    part, "TOTAL TOTALS HAND HANDS ROWS PLAYER S YOUR DEALER VS UP CARD STRATEGY"))
                return false;
            named |= kinds;
        }
    }
    if (__builtin_popcount(named) == 1)
        *section = (enum hand_kind)__builtin_ctz(named);
    return __builtin_popcount(named) == 1;
}

enum play rf_play_named(const char *word, struct chart_row row)
{
    static const char *const SPELLINGS[PLAY_COUNT] = {
        [NO_PLAY] = "",
        [HIT] = "H HIT",
        [STAND] = "S STAND STICK",
        [DOUBLE_OR_HIT] = "DH D/H",
        [DOUBLE_OR_STAND] = "DS D/S B",
        [SURRENDER_OR_HIT] = "RH R/H UH",
        [SURRENDER_OR_STAND] = "RS R/S US",
        [NO_SPLIT] = "N NO",
        [SPLIT] = "P SP Y SPLIT YES",
        [SURRENDER_OR_SPLIT] = "RP R/P",
        [SPLIT_OR_HIT] = "PH P/H",
        [SPLIT_OR_DOUBLE] = "PD P/D",
        [SPLIT_OR_STAND] = "PS P/S",
    };
    for (int play = HIT; play < PLAY_COUNT; play++)
        if (rf_is_one_of(word, SPELLINGS[play]))
            return (enum play)play;
    if (rf_is_one_of(word, "D DOUBLE"))
        return usually_draws(row) ? DOUBLE_OR_HIT : DOUBLE_OR_STAND;
    if (rf_is_one_of(word, "R SR U X SURRENDER"))
        return usually_draws(row) ? SURRENDER_OR_HIT : SURRENDER_OR_STAND;
    return NO_PLAY;
}
