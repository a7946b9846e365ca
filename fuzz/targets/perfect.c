/* Perfect play's values and choices on small shoes, against trying every order of the cards; and
 * now and then a whole shoe's rounds, or any shoe's quick expectation. */
#include "fuzz.h"
#include "reference/judges/perfect_judge.h"

/* An analyser takes long to make, so there are few sets of rules, which have every rule between
 * them. */
static const struct casino_rules RULES[] = {
    {1, 1, 4, 52, .pays = 3, 2, .peeks = true, .doubles_after_split = true},
    {1, 3, 2, 48, .pays = 6, 5, DOUBLE_9_TO_11, LATE_SURRENDER, .hits_soft_17 = true, .burn = 2,
     .peeks = true},
    {1, 2, 8, 30, .pays = 2, 1, DOUBLE_ANY_CARDS, EARLY_SURRENDER, .doubles_after_split = true,
     .resplits_aces = true, .hits_split_aces = true, .pushes_22 = true, .charlie = 5},
    {1, 7, 1, 40, .pays = 3, 2, DOUBLE_10_TO_11, EARLY_BUT_FOR_ACE, .takes_first_bet_only = true},
    {1, 1, 2, 30, .pays = 3, 2, .peeks = true, .rescues = true, .has_long_bonus = true},
    {1, 2, 3, 30, .pays = 3, 2, .has_free_doubles = true, .has_free_splits = true}};

static struct analyser *analyser_for(int number, bool finds_expectations)
{
    static struct analyser *analysers[COUNT_OF(RULES)][2];
    struct analyser **its = &analysers[number][finds_expectations];
    enum kernel kernel;
    REQUIRE(rf_choose_kernel(NULL, &kernel, NULL));
    if (!*its)
        REQUIRE((*its = rf_new_analyser(&RULES[number], kernel, finds_expectations, NULL, NULL)));
    return *its;
}

static const struct table_plan *plan_under(int number)
{
    static struct table_plan plans[COUNT_OF(RULES)];
    static struct chart chart;
    if (!*plans[number].moves) {
        chart = rf_threshold_chart(17, 18);
        const struct seating seating =
            seating_of((struct casino_strategy){&RULES[number], &chart, .is_perfect = true});
        REQUIRE(rf_plan_table(&seating, (struct plan_options){0}, &plans[number], NULL));
    }
    return &plans[number];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    const uint64_t seed = picker.random;
    const struct chooser chooser = {pick, &picker};
    const int rules = pick(&picker, COUNT_OF(RULES));
    const char *fault;
    if (is_large_case(seed, 1024)) {
        const struct cards shoe = pick_shoe(chooser, pick(&picker, 100), pick(&picker, 2));
        fault = expectations_fault(analyser_for(rules, true), &shoe, 1);
    } else if (is_large_case(seed, 16)) {
        fault = round_value_fault(analyser_for(rules, false)->valuer, chooser);
    } else if (is_large_case(seed, 8)) {
        fault = pick(&picker, 4) ? contest_game_fault(chooser, 34 + pick(&picker, 16))
                                 : perfect_count_fault(analyser_for(rules, false), chooser);
    } else if (is_large_case(seed, 4)) {
        fault = perfect_rounds_fault(plan_under(rules), analyser_for(rules, false), seed, 1,
                                     &(struct perfect_record){0});
    } else {
        fault = pick(&picker, 2) ? hand_values_fault(analyser_for(rules, false)->valuer, chooser)
                                 : contest_choice_fault(chooser);
    }
    if (fault)
        property_broken(fault, __FILE__, __LINE__);
    return 0;
}
