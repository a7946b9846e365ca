/* Seeded and stacked shoes at tables of every kind: every kernel against the reference. */
#include "casino/luck/count_luck.h"
#include "casino/play/explain.h"
#include "casino/play/trials.h"
#include "fuzz.h"
#include "reference/judges/luck_judge.h"
#include "reference/judges/trial_judge.h"

/* Laying a table out takes far longer than playing at it, so most inputs play at one of these. */
enum { ANY_TABLES = 64, KEPT_TABLES = ANY_TABLES + 2 * SIDE_KINDS };

struct laid_table {
    struct casino_table table;
    struct casino_judge judge;
    struct tried_decisions decisions;
};

static void lay_table(struct laid_table *laid, struct picker *picker)
{
    struct casino_table *table = &laid->table;
    pick_table(table, pick, picker);
    if (table->has_count && pick(picker, 2)) {
        table->guesses = pick(picker, 4) ? NONSENSE_GUESSES : REAL_GUESSES;
        table->pools_counts = pick(picker, 2);
    }
    REQUIRE(start_judge(&laid->judge, table));
    rf_list_tried_decisions(&table->rules, &laid->decisions);
}

static bool has_side_bet(struct picker picker, int number)
{
    static struct casino_table table;
    pick_table(&table, pick, &picker);
    return table.side_bets && table.side->kind == &SIDE_KIND[number / 2] &&
           table.rules.peeks == number % 2;
}

/* The last tables have each side bet, with a hole card and without.
 * The first choice is of decks. Most tables have one or two, where a shoe ends soonest. */
static void lay_kept_table(struct laid_table *laid, int number)
{
    const uint8_t decks = (uint8_t)(number < MAX_DECKS ? number : number % 4 == 0);
    struct picker picker = {{&decks, 1}, (uint64_t)number};
    while (number >= ANY_TABLES && !has_side_bet(picker, number - ANY_TABLES))
        picker.random += KEPT_TABLES;
    lay_table(laid, &picker);
}

/* Once the input runs out, the lowest cards come first, which makes the longest rounds. */
static void read_stack(struct input *input, const struct casino_rules *rules, int stack[MAX_SHOE])
{
    struct cards left = shoe_of(rules);
    for (int t = 0; left.count; left = without(left, stack[t++]))
        for (stack[t] = read_between(input, ACE, TEN); !left.of[stack[t]];)
            stack[t] = stack[t] % TEN + 1;
}

struct told {
    int hands, rounds;
};

static struct told told_of(const struct table_plan *plan, struct shoes *shoes)
{
    struct capture transcript;
    struct output output;
    REQUIRE(rf_open_output(&output, open_capture(&transcript), NULL));
    rf_explain_shoe(plan, shoes, shoes->system, &output);
    REQUIRE(rf_finish_output(&output, NULL));
    struct told told = {0};
    const char *text = close_capture(&transcript);
    for (const char *at = text; (at = strstr(at, "Player ")); at++)
        told.hands += at[strlen("Player 1")] == ':';
    for (const char *at = text; (at = strstr(at, "Dealer: ")); at++)
        told.rounds++;
    free(transcript.bytes);
    return told;
}

/* Every kernel finds the reference's luck of the count, and the same sums of it. */
static void require_same_count_luck(const struct shoes *shoes, const struct casino_rules *rules)
{
    enum { SUMS = COUNT_POWERS * (1 + 1 + COUNT_POWERS) };
    const struct wide_column three = {{3}};
    int64_t first[SUMS] = {0};
    int kernels = 0;
    REQUIRE(count_luck_agrees(shoes->kernel, shoes, 1, rules));
    FOR_EACH_KERNEL (kernel) {
        struct wide_column powers[COUNT_POWERS] = {0};
        int64_t sums[SUMS] = {0};
        KERNEL_PICK(kernel, rf_find_count_luck)(shoes, 1, rules, powers, 0);
        const int64_t luck = powers->of[0];
        KERNEL_PICK(kernel, rf_add_controls)(powers, COUNT_POWERS, &three, 1, sums);
        REQUIRE(sums[0] == 3 * luck && sums[1] == luck && sums[2] == luck * luck);
        if (!kernels++)
            memcpy(first, sums, sizeof first);
        REQUIRE(memcmp(first, sums, sizeof first) == 0);
    }
}

/* Telling a shoe and trying its choices both ways must leave its rounds as they are. */
static void require_same_rounds(const struct laid_table *laid, uint64_t seed)
{
    static struct shoes shoes;
    static struct reference_rounds played;
    const struct casino_strategy strategy = strategy_at(&laid->table);
    int cards[MAX_SHOE], hands = 0;
    reference_shoe(seed, 0, strategy.rules->decks, laid->judge.plain->tens_removed, cards);
    reference_play_shoe(laid->judge.plain, cards, seed, 0, &played);
    for (int round = 0; round < played.rounds; round++)
        hands += played.round[round].spots;
    start_for(&laid->judge.plan, &shoes, seed, 0);
    REQUIRE(told_of(&laid->judge.plan, &shoes).hands == hands);
    if (!strategy.system)
        return;
    require_same_count_luck(&shoes, strategy.rules);

    /* With the same stake at every count, the staked gains are that times the gains. */
    enum { STAKE = 3 };
    static int64_t by_shoe[3][DECISIONS * SHOE_SUMS];
    static struct trier trier;
    struct trial_stakes stakes = {.most = STAKE};
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
        stakes.weight[bucket] = STAKE;
    struct seating alike = seating_of(strategy);
    struct table_plan plan;
    if (strategy.rules->players == 1)
        memcpy(alike.studied.more_hands, laid->judge.plan.seating.studied.more_hands, MAX_COUNTS);
    REQUIRE(rf_plan_table(
        &alike, (struct plan_options){shoes.keeps_cards_left, laid->decisions.slot}, &plan, NULL));
    memset(by_shoe, 0, sizeof by_shoe);
    const size_t cells = (size_t)laid->decisions.count * MAX_COUNTS;
    int64_t *sums = calloc(cells * TRIAL_SUMS, sizeof *sums),
            *staked = calloc(cells * STAKED_SUMS, sizeof *staked);
    REQUIRE(rf_try_shoes(
                &trier, &plan, &laid->decisions, &shoes, 1,
                &(struct trial_sums){sums, by_shoe[0], by_shoe[1], &stakes, staked, by_shoe[2]}) ==
            strategy.rules->players * told_of(&plan, &shoes).rounds);
    rf_free_plan(&plan);
    for (size_t cell = 0; cell < cells; cell++)
        REQUIRE(staked[cell * STAKED_SUMS + STAKED_GAINS] ==
                STAKE * sums[cell * TRIAL_SUMS + GAINS]);
    /* A shoe's staked gains are in parts of the largest stake. */
    for (int at = 0; at < laid->decisions.count * SHOE_SUMS; at += SHOE_SUMS)
        REQUIRE(by_shoe[1][at + SHOE_TIMES] ==
                    shoes.keeps_cards_left * by_shoe[0][at + SHOE_TIMES] &&
                by_shoe[2][at + SHOE_GAINS] == by_shoe[0][at + SHOE_GAINS]);
    free(sums);
    free(staked);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct laid_table kept[KEPT_TABLES], own;
    struct picker picker = start_picking(data, size);
    const uint64_t seed = picker.random;
    const int number = pick(&picker, KEPT_TABLES);
    struct laid_table *laid = random_below(&picker.random, 256) ? &kept[number] : &own;
    if (laid == &own)
        lay_table(laid, &picker);
    else if (!laid->judge.table)
        lay_kept_table(laid, number);

    int stack[MAX_SHOE];
    read_stack(&picker.input, &laid->table.rules, stack);
    const int shoes = random_below(&picker.random, 32) ? 1 + (pick(&picker, 4) == 3)
                                                       : pick_between(&picker, 1, SHOE_LANES);
    REQUIRE(judge_shoes(&laid->judge, seed, 0, shoes, stack));
    if (sometimes(&picker.random, 32))
        require_same_rounds(laid, seed);
    if (sometimes(&picker.random, 32))
        REQUIRE(trials_agree(&laid->table, seed, &(int){0}));
    if (laid == &own)
        end_judge(&own.judge);
    return 0;
}
