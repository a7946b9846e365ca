/* Any rules, chart, count, indices and guesses, over seeded or stacked shoes: every kernel against
 * the reference. */
#include "casino/trials.h"
#include "fuzz.h"
#include "reference/casino_judge.h"

struct picker {
    struct input input;
    uint64_t random;
};

/* Runs are too slow for mutation to grow a long list of plays, so a short input is continued. */
static int pick(void *source, int limit)
{
    struct picker *picker = source;
    return picker->input.size ? take_between(&picker->input, 0, limit - 1)
                              : (int)random_below(&picker->random, (uint32_t)limit);
}

/* Once the input runs out, the lowest cards come first, which makes the longest rounds. */
static void take_stack(struct input *input, int decks, int stack[MAX_SHOE])
{
    struct cards left = full_shoe(decks);
    for (int t = 0; left.count; left = without(left, stack[t++]))
        for (stack[t] = take_between(input, ACE, TEN); !left.of[stack[t]];)
            stack[t] = stack[t] % TEN + 1;
}

/* Telling a shoe and trying its choices both ways must leave its rounds as they are. */
static void require_same_rounds(const struct casino_strategy *strategy, uint64_t seed)
{
    static struct shoes shoes;
    static struct tried_decisions decisions;
    struct capture transcript;
    struct output output;
    shoes.system = strategy->system;
    rf_start_shoes(&shoes, strategy->rules->decks, seed, 0);
    REQUIRE(rf_open_output(&output, open_capture(&transcript), NULL));
    rf_explain_shoe(strategy, (struct shoe){.shoes = &shoes}, &output);
    REQUIRE(rf_finish_output(&output, NULL));
    int told = 0;
    for (const char *at = close_capture(&transcript); (at = strstr(at, "Player ")); at++)
        told++;
    free(transcript.bytes);
    if (!strategy->system)
        return;
    rf_list_tried_decisions(strategy->rules, &decisions);
    static int64_t by_shoe[DECISIONS * SHOE_SUMS], raw[DECISIONS * SHOE_SUMS];
    int64_t *sums = calloc((size_t)decisions.count * MAX_COUNTS * TRIAL_SUMS, sizeof *sums);
    REQUIRE(rf_try_shoe(strategy, &decisions, rf_shoe_at(&shoes, 0, 0),
                        (struct trial_sums){sums, by_shoe, raw}) == told);
    free(sums);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct casino_table table;
    const uint64_t seed = hash_of(data, size);
    struct picker picker = {{data, size}, seed};
    int stack[MAX_SHOE], shoes = 1 + pick(&picker, SHOE_LANES);
    pick_table(&table, pick, &picker);
    take_stack(&picker.input, table.rules.decks, stack);
    struct guesses *guesses = NULL;
    if (table.has_count && seed % 2) {
        const struct casino_strategy strategy = strategy_at(&table);
        table.guesses = guesses =
            seed / 2 % 16 ? nonsense_guesses(&table.rules, seed) : rf_make_guesses(&strategy, NULL);
        table.pools_counts = seed / 32 % 2;
    }
    const struct casino_strategy strategy = strategy_at(&table);
    REQUIRE(shoes_agree(&table, seed, 0, shoes, stack));
    require_same_rounds(&strategy, seed);
    free(guesses);
    return 0;
}
