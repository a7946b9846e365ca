/* Systems of counting cards: their names, their ranges and their quality. */
#include "casino/count/count.h"

#include "hands/chart_words.h"
#include "hands/dealer.h"
#include "text/minus.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    int tag[TEN + 1];
} SYSTEMS[] = {
    {"hi-lo", {0, -2, 2, 2, 2, 2, 2, 0, 0, 0, -2}},
    {"ko", {0, -2, 2, 2, 2, 2, 2, 2, 0, 0, -2}},
    {"hi-opt-1", {0, 0, 0, 2, 2, 2, 2, 0, 0, 0, -2}},
    {"hi-opt-2", {0, 0, 2, 2, 4, 4, 2, 2, 0, 0, -4}},
    {"omega-2", {0, 0, 2, 2, 4, 4, 4, 2, 0, -2, -4}},
    {"zen", {0, -2, 2, 2, 4, 4, 4, 2, 0, 0, -4}},
    {"halves", {0, -2, 1, 2, 2, 3, 2, 1, 0, -1, -2}},
};

static bool read_tag(const char **text, int *halves)
{
    const bool is_negative = rf_skip_minus(text);
    const char *digits = *text + (!is_negative && **text == '+'), *at = digits;
    for (*halves = 0; is_digit(*at) && *halves <= 2 * MOST_TAG; at++)
        *halves = 10 * *halves + 2 * (*at - '0');
    if (*at == '.' && (at[1] == '5' || at[1] == '0')) {
        *halves += at[1] == '5';
        at += 2 + strspn(at + 2, "0");
    }
    *halves *= is_negative ? -1 : 1;
    *text = at;
    return at > digits && abs(*halves) <= 2 * MOST_TAG;
}

/* From 1, the ace, to 10; or 0. It passes over the blanks on both sides. */
static int read_card(const char **text)
{
    char name[WORD_SIZE] = "";
    *text += strspn(*text, " \t");
    for (size_t size = 0; size < sizeof name - 1; size++, ++*text) {
        const char letter = upper_case(**text);
        if (!is_digit(letter) && (letter < 'A' || letter > 'Z'))
            break;
        name[size] = letter;
    }
    *text += strspn(*text, " \t");
    return rf_card_named(name);
}

/* "A=-1,2-6=1,T=-1" */
static bool parse_named_tags(const char *text, int tag[TEN + 1], riffle_error *error)
{
    bool is_given[TEN + 1] = {false};
    memset(tag, 0, (TEN + 1) * sizeof *tag);
    for (const char *at = text; *at; at += strspn(at, ",; \t")) {
        const int first = read_card(&at), last = rf_skip_minus(&at) ? read_card(&at) : first;
        /* An ace may end a range, as in T-A. */
        const int end = last == ACE && first > ACE ? TEN + 1 : last;
        const bool has_cards = first && end >= first && *at == '=';
        int halves;
        at += has_cards ? 1 + strspn(at + 1, " \t") : 0;
        if (!has_cards || !read_tag(&at, &halves) || !strchr(",; \t", *at))
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "named tags are cards with their tags, such as A=-1,2-6=1,T=-1, each a "
                           "multiple of 0.5 within ±%d; not '%.64s'",
                           MOST_TAG, text);
        for (int card = first; card <= end; card++) {
            const int value = card > TEN ? ACE : card;
            if (is_given[value] && tag[value] != halves)
                return rf_fail(error, RIFFLE_BAD_SETTING, "the count gives the card %s two tags%s",
                               UP_CARD_NAMES[value],
                               value == TEN ? "; T, J, Q and K are all tens" : "");
            is_given[value] = true;
            tag[value] = halves;
        }
    }
    return true;
}

bool rf_parse_tags(const char *text, int tag[TEN + 1], riffle_error *error)
{
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++) {
        if (strcasecmp(text, SYSTEMS[i].name) == 0) {
            memcpy(tag, SYSTEMS[i].tag, sizeof SYSTEMS[i].tag);
            return true;
        }
    }
    if (strchr(text, '='))
        return parse_named_tags(text, tag, error);
    /* Where semicolons or blanks part the tags, a comma within one would be a decimal point. */
    int separator = strchr(text, ';') ? ';' : strchr(text, ',') ? ',' : ' ';
    const char *at = text + strspn(text, " \t");
    int value = ACE;
    for (tag[0] = 0; value <= TEN && read_tag(&at, &tag[value]); value++) {
        size_t blanks = strspn(at, " \t");
        at += blanks;
        if (*at && (separator == ' ' ? !blanks : *at++ != separator))
            break;
        at += strspn(at, " \t");
    }
    return (value > TEN && !*at) ||
           rf_fail(
               error, RIFFLE_BAD_SETTING,
               "a count is hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, red-seven, "
               "perfect, named tags such as A=-1,5=1, or ten tags for the ace and 2 to 10, each a "
               "multiple of 0.5 within ±%d; not '%.64s'",
               MOST_TAG, text);
}

bool rf_parse_system(const char *text, struct count_system *system, riffle_error *error)
{
    /* Each of Zen's true counts is worth about as much as each of a perfect one's. */
    system->is_perfect = strcasecmp(text, "perfect") == 0;
    system->has_red_sevens = strcasecmp(text, "red-seven") == 0;
    return rf_parse_tags(system->is_perfect       ? "zen"
                         : system->has_red_sevens ? "A=-1,2-6=1,7=0.5,T=-1"
                                                  : text,
                         system->tag, error);
}

static struct count_name list_tags(const int tag[TEN + 1], bool names_cards)
{
    struct count_name name;
    int used = 0;
    for (int value = ACE; value <= TEN; value++)
        used += snprintf(
            name.text + used, sizeof name.text - (size_t)used, "%s%.*s%s%d%s", used ? "," : "",
            names_cards ? 2 : 0, (const char[]){RANK_LETTERS[value - ACE], '=', '\0'},
            tag[value] < 0 ? "-" : "", abs(tag[value]) / 2, tag[value] % 2 ? ".5" : "");
    return name;
}

struct count_name rf_named_tags(const int tag[TEN + 1])
{
    return list_tags(tag, true);
}

struct count_name rf_count_name(const int tag[TEN + 1])
{
    struct count_name name = list_tags(tag, false);
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++)
        if (memcmp(tag, SYSTEMS[i].tag, sizeof SYSTEMS[i].tag) == 0)
            snprintf(name.text, sizeof name.text, "%s", SYSTEMS[i].name);
    return name;
}

struct count_name rf_system_name(const struct count_system *system)
{
    return system->is_perfect       ? (struct count_name){"perfect"}
           : system->has_red_sevens ? (struct count_name){"red-seven"}
                                    : rf_count_name(system->tag);
}

int rf_sum_of_tags(const int tag[TEN + 1], struct cards cards)
{
    int sum = 0;
    for (int value = ACE; value <= TEN; value++)
        sum += cards.of[value] * tag[value];
    return sum;
}

/* Rounding up the reciprocal is exact for 15 bits: Granlund and Montgomery, "Division by Invariant
 * Integers using Multiplication". It needs a divisor above 1. */
static struct bucketing bucketing_for(const struct count_system *system, int divisor, int left)
{
    /* The usual aces among the cards left are worth `aces` / `size`. */
    const int size = system->deck.count,
              aces = side_count_weight(system) * system->deck.of[ACE] * left;
    int scale = divisor > 1 ? size / 2 : size, bits = 1;
    divisor += divisor == 1;
    while (1 << bits < divisor)
        bits++;
    int if_positive = system->rounding == ROUNDED ? divisor / 2 : 0;
    int if_negative =
        system->rounding == FLOORED ? 0 : (divisor - 1) / (system->rounding == ROUNDED ? 2 : 1);
    return (struct bucketing){
        (int16_t)scale,
        (int16_t)(if_positive - system->least * divisor - scale * (aces % size) / size),
        (int16_t)(if_negative - if_positive),
        (int16_t)(system->counts * divisor - 1),
        (uint16_t)(((1 << (15 + bits)) + divisor - 1) / divisor),
        (uint16_t)(bits - 1),
        (int16_t)(aces / size),
        (int16_t)(aces % size != 0)};
}

void rf_prepare_count(struct count_system *system, const struct casino_rules *rules)
{
    enum { NARROW_COUNTS = 41, BEYOND_PIVOT = 20 };
    system->deck = deck_of(rules);
    system->pivot = rf_sum_of_tags(system->tag, system->deck);
    system->start = system->offset - system->pivot * (rules->decks - 1);

    bool is_narrow = !system->pivot;
    for (int value = ACE; value <= TEN; value++)
        is_narrow &= abs(system->tag[value]) <= 2;
    system->counts = is_narrow ? NARROW_COUNTS : MAX_COUNTS;
    /* An unbalanced count drifts from its start to its pivot, near which the bets change. */
    int lean = !system->pivot ? 0 : system->counts / 2 - BEYOND_PIVOT;
    system->least = (system->offset + system->pivot) / 2 - system->counts / 2 +
                    (system->pivot > 0 ? -lean : lean);

    for (int unseen = 0, step = system->card_step; unseen < COUNT_OF(system->divisor); unseen++) {
        const int steps = (unseen + rules->burn + step / 2) / step,
                  left = step * (steps ? steps : 1);
        system->divisor[unseen] = (uint16_t)(system->pivot ? system->deck.count : left);
        system->bucketing[unseen] = bucketing_for(system, system->divisor[unseen], left);
    }
    system->fresh =
        system->least +
        count_bucket(system,
                     whole_count(system, exact_count(system, system->start, shoe_of(rules).count)));
    int a_count = 2 * (system->pivot ? 1 : MAX_DECKS); /* in halves, at most */
    system->least_running = (system->least - 1) * a_count;
    system->most_running = (most_count(system) + 1) * a_count;
}

/* `tags` is what the tags' squares have beyond those of each value's mean tag. */
static double correlation(const int tag[TEN + 1], double tags, const double effect[TEN + 1],
                          struct cards deck)
{
    double mean_effect = 0, both = 0, effects = 0;
    for (int value = ACE; value <= TEN; value++)
        mean_effect += deck.of[value] * effect[value] / deck.count;
    for (int value = ACE; value <= TEN; value++) {
        double x = tag[value] - (double)rf_sum_of_tags(tag, deck) / deck.count,
               y = effect[value] - mean_effect;
        both += deck.of[value] * x * y;
        tags += deck.of[value] * x * x;
        effects += deck.of[value] * y * y;
    }
    return tags > 0 && effects > 0 ? both / sqrt(tags * effects) : NAN;
}

double rf_betting_correlation(const int tag[TEN + 1], const double effect[TEN + 1],
                              struct cards deck)
{
    return correlation(tag, 0, effect, deck);
}

double rf_correlation_with(const struct count_system *system, const double effect[TEN + 1],
                           struct cards deck)
{
    const int *tag = system->tag;
    return correlation(tag, system->has_red_sevens * deck.of[7] * tag[7] * tag[7], effect, deck);
}

bool rf_check_tag_order(const char *text, const int tag[TEN + 1], riffle_error *error)
{
    /* Every published system is above 0.85, and loses more than 0.15 when it is shifted. */
    static const double GOOD_FIT = 0.8, FAR_BETTER = 0.1;
    int halves[TEN + 1], meant[TEN + 1] = {0};
    double effect[TEN + 1] = {0};
    /* Its tags are close to the effects of removal under any rules. */
    rf_parse_tags("halves", halves, NULL);
    for (int column = 0; column < TEN; column++) {
        effect[ACE + column] = halves[ACE + column];
        meant[up_card_of_column(column)] = tag[ACE + column];
    }
    const double fit = rf_betting_correlation(meant, effect, full_shoe(1));
    if (strchr(text, '=') ||
        !(fit > GOOD_FIT && fit > rf_betting_correlation(tag, effect, full_shoe(1)) + FAR_BETTER))
        return true;
    return rf_fail(error, RIFFLE_BAD_SETTING,
                   "tags are read with the ace first, but these make sense only with the ace last: "
                   "write --count %s, or name the cards to keep them as they are: --count %s",
                   rf_count_name(meant).text, rf_named_tags(tag).text);
}
