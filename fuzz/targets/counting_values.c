/* A line as tags, and the rest as a ramp, a spread, a set's name, a payout or cards; and such texts
 * near their limits. What is taken and what is refused are both as a grammar says. */
#include "casino/bets/best_ramp.h"
#include "casino/indices/index_text.h"
#include "casino/solve/shoe.h"
#include "typed.h"

#include <limits.h>
#include <math.h>

#define BLANKS "[ \t]*"
#define WHOLE "[[:space:]]*[-+]?[0-9]+"
#define MONEY "(" BLANKS "(\\$|€|£))?"
#define STEP WHOLE BLANKS "\\+?:(" WHOLE BLANKS "x)?" MONEY WHOLE
#define TAG "[-+]?([0-9]+(\\.[05]0*)?|\\.[05]0*)"
#define TAGS(mark) "^" BLANKS TAG "(" mark TAG "){9}(" mark ")?" BLANKS "$"

/* The next number of a text that fits its grammar. */
static double next_number(const char **text)
{
    char *end;
    const char *start = *text + strcspn(*text, "+-.0123456789");
    char *digits = strndup(start, strcspn(start, "xX")); /* or 0x2 would be hexadecimal */
    const double number = strtod(digits, &end);
    *text = start + (end - digits);
    free(digits);
    return number;
}

static bool check_tags(const char *typed, int tag[TEN + 1])
{
    static struct pattern named = {.text = "^(hi-lo|ko|hi-opt-[12]|omega-2|zen|halves)$"};
    static struct pattern listed = {
        .text = TAGS(BLANKS "," BLANKS) "|" TAGS(BLANKS ";" BLANKS) "|" TAGS("[ \t]+")};
    const bool is_read = rf_parse_tags(typed, tag, NULL);
    char *text = with_hyphens(typed);
    bool is_list = matches(&listed, text);
    const char *at = text;
    for (int value = ACE; is_list && value <= TEN; value++) {
        const double wanted = next_number(&at);
        is_list = fabs(wanted) <= MOST_TAG;
        REQUIRE_FOR(text, !is_read || tag[value] == 2 * wanted);
    }
    /* check_named_tags judges those. */
    REQUIRE_FOR(text, strchr(text, '=') || is_read == (is_list || matches(&named, text)));
    free(text);
    if (!is_read)
        return false;
    int again[TEN + 1];
    double effect[TEN + 1];
    REQUIRE(rf_parse_tags(rf_count_name(tag).text, again, NULL));
    REQUIRE(memcmp(tag, again, sizeof again) == 0);
    REQUIRE(rf_parse_tags(rf_named_tags(tag).text, again, NULL));
    REQUIRE(memcmp(tag, again, sizeof again) == 0);
    REQUIRE(rf_check_tag_order(rf_named_tags(tag).text, tag, NULL));
    for (int value = 0; value <= TEN; value++)
        effect[value] = 3 * tag[value] + 1;
    REQUIRE(!(fabs(rf_betting_correlation(tag, effect, full_shoe(1)) - 1) > 1e-9));
    return true;
}

static void check_named_tags(struct picker *picker)
{
    struct typed typed = {""};
    int tag[TEN + 1], wanted[TEN + 1] = {0};
    bool is_given[TEN + 1] = {false}, is_sound = true;
    for (int i = 0, items = 1 + pick(picker, 4); i < items; i++) {
        const int first = pick_between(picker, ACE, TEN),
                  last = pick(picker, 2) ? first : pick_between(picker, first, TEN),
                  halves = pick_near(picker, -2 * MOST_TAG, 2 * MOST_TAG, 40);
        type(&typed, "%s%c", i ? PICK(picker, ",", "; ", " ") : "", RANK_LETTERS[first - ACE]);
        if (last > first)
            type(&typed, "-%d", last);
        type(&typed, "%s%s%g", PICK(picker, "=", " = "),
             halves < 0 ? PICK(picker, "-", "−") : PICK(picker, "", "+"), abs(halves) / 2.0);
        for (int value = first; value <= last; value++) {
            is_sound &=
                abs(halves) <= 2 * MOST_TAG && (!is_given[value] || wanted[value] == halves);
            is_given[value] = true;
            wanted[value] = halves;
        }
    }
    REQUIRE_FOR(typed.text, rf_parse_tags(typed.text, tag, NULL) == is_sound);
    REQUIRE_FOR(typed.text, !is_sound || memcmp(tag, wanted, sizeof tag) == 0);
}

static bool plain_ramp(const char *text, const struct count_system *system, struct ramp *ramp)
{
    static struct pattern grammar = {.text = "^" STEP "((" BLANKS "[,;]|[ \t]+)" STEP ")*" BLANKS
                                             "[,;]?$"};
    uint64_t given = 0;
    bool stakes = false;
    if (!matches(&grammar, text))
        return false;
    while (strchr(text, ':')) {
        const double bucket = next_number(&text) - system->least;
        text = strchr(text, ':');
        const double first = next_number(&text);
        const bool has_hands = strspn(text, " \txX") > strspn(text, " \t");
        const double hands = has_hands ? first : 1, bet = has_hands ? next_number(&text) : first;
        if (bucket < 0 || bucket >= system->counts || given >> (int)bucket & 1 || bet < has_hands ||
            bet > MOST_BET || hands < 1 || hands > 7)
            return false;
        given |= 1ULL << (int)bucket;
        ramp->bet[(int)bucket] = (int)bet;
        ramp->more_hands[(int)bucket] = (uint8_t)(hands - 1);
        stakes |= bet > 0;
    }
    for (int bucket = 0, from = __builtin_ctzll(given); bucket < system->counts; bucket++) {
        from = given >> bucket & 1 ? bucket : from;
        ramp->bet[bucket] = ramp->bet[from];
        ramp->more_hands[bucket] = ramp->more_hands[from];
    }
    return stakes;
}

static void check_ramp(const char *text, const struct count_system *system)
{
    struct ramp ramp, wanted = {0};
    const bool is_read = rf_parse_ramp(text, system, MOST_BET, &ramp, NULL);
    char *plain = with_hyphens(text);
    REQUIRE_FOR(text, is_read == plain_ramp(plain, system, &wanted));
    free(plain);
    if (!is_read)
        return;
    REQUIRE_FOR(text, memcmp(&ramp, &wanted, sizeof ramp) == 0);
    REQUIRE(rf_parse_ramp(rf_ramp_text(&wanted, system).text, system, MOST_BET, &ramp, NULL));
    REQUIRE(memcmp(&ramp, &wanted, sizeof ramp) == 0);

    /* A ramp in money may not bet less than the table's least, which is here 10. */
    int least = INT_MAX;
    for (int bucket = 0; bucket < system->counts; bucket++)
        least = ramp.bet[bucket] && ramp.bet[bucket] < least ? ramp.bet[bucket] : least;
    const bool is_money = strchr(text, '$') || strstr(text, "€") || strstr(text, "£");
    REQUIRE_FOR(text, rf_parse_ramp(text, system, 10 * MOST_BET, &ramp, NULL) ==
                          (!is_money || least >= 10));
}

static void check_stake(struct picker *picker)
{
    const int hands = pick_near(picker, 1, 7, 4), bet = pick_near(picker, 1, MOST_BET, 4);
    const char *sign = PICK(picker, "", "", "$"), *rest = PICK(picker, "", "", ",");
    struct typed typed = {""};
    struct ramp ramp;
    type(&typed, "%dx%s%d%s", hands, sign, bet, rest);
    const bool is_sound = hands >= 1 && hands <= 7 && bet >= 1 && !*sign && !*rest;
    REQUIRE_FOR(typed.text, rf_parse_stake(typed.text, 3, &ramp) == is_sound);
    REQUIRE(!is_sound || (ramp.bet[3] == bet && ramp.more_hands[3] == hands - 1));
}

/* A published system is taken by its name or its tags, and refused with the ace's tag last. */
static void check_system(const char *name)
{
    struct count_system system;
    struct typed first = {""}, last = {""};
    int shifted[TEN + 1];
    REQUIRE(rf_parse_system(name, &system, NULL) && !strcmp(rf_system_name(&system).text, name));
    for (int value = ACE; value <= TEN; value++) {
        type(&first, "%g ", system.tag[value] / 2.0);
        type(&last, "%g ", system.tag[value % TEN + 1] / 2.0);
    }
    REQUIRE(rf_check_tag_order(first.text, system.tag, NULL));
    REQUIRE(rf_parse_tags(last.text, shifted, NULL) &&
            !rf_check_tag_order(last.text, shifted, NULL));
}

static void check_spread(const char *text, uint64_t random)
{
    struct spread spread;
    struct ramp ramp;
    struct by_count sums = {.counts = 9};
    static struct pattern grammar = {.text = "^" WHOLE BLANKS "[-:]" WHOLE BLANKS "$"};
    char *plain = with_hyphens(text);
    const char *at = plain;
    const bool is_read = rf_parse_spread(text, &spread, NULL), fits = matches(&grammar, plain);
    const double least = fits ? next_number(&at) : -1;
    at += fits ? strcspn(at, "-:") + 1 : 0;
    const double most = fits ? next_number(&at) : 0;
    free(plain);
    REQUIRE_FOR(text, is_read == (least >= 0 && least <= most && most >= 1 && most <= MOST_SPREAD));
    REQUIRE_FOR(text, !is_read || (spread.least == least && spread.most == most));
    /* The search takes time in proportion to the spread. */
    if (!is_read || (most > 20 && random_below(&random, (uint32_t)most) != 0))
        return;
    for (int bucket = 0; bucket < sums.counts; bucket++) {
        sums.squares[bucket] = random_below(&random, 5);
        sums.net[bucket] = sums.squares[bucket] * (random_below(&random, 9) - 4.0) / 10;
    }
    REQUIRE(rf_best_ramp(&sums, spread, &ramp, NULL));
    for (int bucket = 0; bucket < sums.counts; bucket++)
        REQUIRE(ramp.bet[bucket] >= (bucket ? ramp.bet[bucket - 1] : spread.least) &&
                ramp.bet[bucket] <= spread.most);
}

static void check_table(const char *text)
{
    struct casino_rules rules;
    struct cards cards = {0};
    riffle_settings *settings = riffle_settings_new("casino sim", NULL);
    if (riffle_set(settings, "pays", text, NULL) && rf_read_house_rules(settings, &rules, NULL))
        REQUIRE(natural_units(&rules) * rules.per == units_a_bet(&rules) * rules.pays &&
                rules.pays <= 3 * rules.per);
    riffle_settings_free(settings);
    if (rf_read_cards(text, "a hand", &cards, NULL))
        REQUIRE((size_t)cards.count <= strlen(text) && !cards.of[0]);
    if (rf_parse_shoe(text, &cards, NULL)) {
        const char *rest = text;
        for (int value = ACE; value <= TEN; value++)
            REQUIRE(strtol(strpbrk(rest, "0123456789"), (char **)&rest, 10) == cards.of[value] &&
                    cards.of[value] <= (value == TEN ? 128 : 32));
        REQUIRE(!text[strspn(text, "0123456789,; \t")] && !strpbrk(rest, "0123456789"));
    }
    const char *set = rf_published_indices(text, strlen(text));
    REQUIRE(!set || rf_read_indices(set, strlen(set), &(struct indices){0}, NULL));
}

static struct typed pick_tags(struct picker *picker)
{
    struct typed typed = {""};
    const char *mark = PICK(picker, ",", ", ", ";", " ", "\t", " ; ");
    for (int i = 0, tags = pick_near(picker, TEN, TEN, 8); i < tags; i++)
        type(&typed, pick(picker, 4) ? "%s%g" : "%s%+.2f", i ? mark : PICK(picker, "", " "),
             pick_near(picker, -2 * MOST_TAG, 2 * MOST_TAG, 40) / 2.0);
    slip(&typed, picker, "0159.,; +-/:");
    return typed;
}

static struct typed pick_ramp(struct picker *picker, const struct count_system *system)
{
    struct typed typed = {""};
    for (int i = 0, steps = 1 + pick(picker, 4); i < steps; i++) {
        type(&typed, "%s", i ? PICK(picker, ",", ", ", ";", " ") : "");
        type(&typed, "%d", pick_near(picker, system->least, most_count(system), 12));
        type(&typed, "%s:", PICK(picker, "", "", "+"));
        if (pick(picker, 4) == 3)
            type(&typed, "%d%s", pick_near(picker, 1, 7, 4), PICK(picker, "x", "X", " x "));
        type(&typed, "%s", PICK(picker, "", "", "$"));
        type(&typed, "%d", pick_near(picker, 0, pick(picker, 2) ? 2 : MOST_BET, 12));
    }
    slip(&typed, picker, "01:,; +-x$");
    return typed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct count_system system = {.card_step = 1};
    struct picker picker = {.random = hash_of(data, size)};
    char *text = copy_as_string(data, size), *rest = text;
    const char *tags = strsep(&rest, "\n"), *others = rest ? rest : "";
    if (check_tags(tags, system.tag) || check_tags(pick_tags(&picker).text, system.tag)) {
        rf_prepare_count(&system, &(struct casino_rules){.decks = 6});
        check_ramp(others, &system);
        check_ramp(pick_ramp(&picker, &system).text, &system);
    }
    struct typed spread = {""};
    for (int i = 0; i < 2; i++)
        type(&spread, i ? "-%d" : "%d",
             pick_near(&picker, 0, pick(&picker, 2) ? 2 : MOST_SPREAD, 4));
    slip(&spread, &picker, "01:- ");
    check_spread(spread.text, picker.random);
    check_spread(others, picker.random);
    check_table(others);
    check_named_tags(&picker);
    check_stake(&picker);
    check_system(PICK(&picker, "hi-lo", "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves",
                      "red-seven", "perfect"));
    free(text);
    return 0;
}
